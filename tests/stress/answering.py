"""A copy that gives an answer for each line of input, and prints its id once it is marked."""

import sys
import time
from pathlib import Path

from controller.storage import disk
from controller.storage.school.classes import Classes
from controller.storage.store import Store
from model.game import Answered


def main(home, path, name):
    classes = Classes(Store(Path(home)))
    classes.deliver()
    folder = classes.folder(Path(path))
    while not (folder.look().school.id and folder.found.school.lessons):
        time.sleep(0.01)  # The folder is away just now.
    school = folder.found.school
    work = classes.work(school.pupil_named(name), folder)
    work.fetch()
    round_id, tries = disk.new_id(), []
    for _ in sys.stdin:
        tries.append(Answered("Week 12", "sable", f"try {len(tries)}", False))
        work.record(round_id, "spell", school.lessons[0], tries)
        print(work.answers[-1].id, flush=True)
    classes.close(5)


if __name__ == "__main__":
    main(*sys.argv[1:])
