from contextlib import ExitStack

import pytest

from tests.support.classroom import make_class
from tests.support.seat import seated


@pytest.fixture
def folder(tmp_path):
    """A class of Ana, Ben and Finn, whose PIN is 4711."""
    return make_class(tmp_path / "class", pin="4711")


@pytest.fixture
def sit(folder):
    """Starts the program in that class's folder, and closes the copy before it."""
    with ExitStack() as running:

        def sit(*arguments, **more):
            running.close()
            return running.enter_context(seated(*arguments, **{"program": folder.path, **more}))

        yield sit
