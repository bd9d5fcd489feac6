"""The COM objects, called in this process as Windows would call them."""

import ctypes
import gc

import pytest

from tests.support.driver import running

pytestmark = [pytest.mark.only_on("win32"), pytest.mark.usefixtures("screen")]


def test_objects_go_with_their_last_reference_and_wrong_questions_get_codes():
    from tests.support import msaa  # These can be imported only on Windows.
    from view.access.com import FAILED, ComObject

    with running("--screen-reader", "--game", "change") as app:
        app.come_to_rest()
        before, bridge = len(ComObject.living), app.window.screen_reader.link
        root = msaa.Element(bridge.lend(0))
        found = {each.name: each for each in root.everything()}
        assert len(ComObject.living) > before + 15
        assert found["7"].parent.address == found["Number pad"].address

        answer = ctypes.byref(ctypes.c_void_p())
        for number in (99, -(10**9)):
            assert root.call(10, msaa.child(number), answer) == msaa.WRONG_ARGUMENT
        assert root.call(10, msaa.child(), ctypes.c_void_p()) == msaa.WRONG_ARGUMENT
        bridge.corner = lambda: 1 / 0
        with pytest.raises(OSError, match=f"{FAILED:08X}"):
            root.at(0, 0)

        found["7"].act()
        assert app.page.fields[0].text == ""  # It waits for the event loop.
        app.until(lambda: app.page.fields[0].text == "7")
        found["Game room"].act()
        app.until(lambda: app.page is app.nav.lobby)
        app.come_to_rest()
        assert found["7"].call(10, msaa.child(), answer) == msaa.GONE

        del root, found
        gc.collect()
        assert len(ComObject.living) == before


def test_a_missing_library_is_a_fault_only_once_it_is_called():
    from view.access.com import function

    missing = function("no-such-library", "Anything", None)
    with pytest.raises(OSError, match="no-such-library"):
        missing()


def test_nothing_of_ours_is_left_behind_by_screens_that_were_read():
    from tests.support import msaa
    from view.access.com import ComObject

    def lap():
        for key in ("1", "Esc", "k", "Esc"):
            app.press(key)
            app.come_to_rest()
            assert all(each.name for each in msaa.Element(bridge.lend(0)).everything())
        gc.collect()
        commands = app.root.tk.splitlist(app.root.tk.call("info", "commands"))
        return len(gc.get_objects()), len(ComObject.living), len(bridge.lent_objects), len(commands)

    with running("--screen-reader") as app:
        app.come_to_rest()
        bridge = app.window.screen_reader.link
        counts = [lap() for _ in range(5)]
        assert counts[-1] == counts[-3]
