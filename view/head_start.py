"""Starts Tk and imports the program at the same time, since each takes about as long.

`tkinter.Tk()` holds up every other thread while Tk starts, whereas Tcl's `load` lets them run.
That needs the name of Tk's own file, which only Linux tells. Elsewhere nothing is done here.
This runs before all else, so it imports next to nothing: even `threading` would hold Tk up.
"""

import _thread
import gc

from view.input.dead_keys import TableHidden
from view.libraries import loaded_library

WINDOW_CLASS = "LameGame"

# Tk reads a script for each kind of widget. Those that no screen needs are read a moment later.
LOAD_TK = """library {
    rename source source_now
    proc source args {
        set later {icons listbox panedwindow scale scrlbar spinbox text
                   combobox menubutton notebook sizegrip treeview}
        if {[file rootname [file tail [lindex $args end]]] in $later} {
            after 400 [list source {*}$args]
        } else {
            uplevel 1 [list source_now {*}$args]
        }
    }
    uplevel #0 [list load $library Tk]
    rename source {}
    rename source_now source
    # The menu bar needs this one, and Tk would search many folders for it.
    catch {uplevel #0 {source [file join $tk_library tearoff.tcl]}}
    # The first font takes longest, since all are then listed.
    font metrics {Arial -14}
}"""


def start_tk(importing: tuple[str, ...]) -> object:
    """Tk's first window, not yet shown. With None, the usual way in makes one or says why not."""
    try:
        import _tkinter
    except ImportError:
        return None
    if not (library := loaded_library("libtk8.6.so")):
        return None
    tcl = _tkinter.create(None, "lamegame", WINDOW_CLASS, False, True, False)
    gc.disable()  # Importing makes many objects, and next to no garbage.
    busy = _thread.allocate_lock()
    busy.acquire()
    with TableHidden():
        _thread.start_new_thread(_import, (("tkinter", *importing), busy))
        try:
            tcl.call("apply", LOAD_TK, library)
        except _tkinter.TclError:
            return None
        finally:
            busy.acquire()
            gc.freeze()
            gc.enable()
    return _root_of(tcl)


def _import(modules: tuple[str, ...], busy: _thread.LockType) -> None:
    try:
        for module in modules:
            __import__(module)
    except Exception:
        return  # It will fail again when it is needed, where the fault is reported.
    finally:
        busy.release()


def _root_of(tcl: object) -> object:
    """What `tkinter.Tk()` gives, without starting Tcl a second time."""
    try:
        import tkinter
    except ImportError:
        return None
    root = tkinter.Tk.__new__(tkinter.Tk)
    vars(root).update(master=None, children={}, _tkloaded=False, tk=tcl)
    root.loadtk()
    return root
