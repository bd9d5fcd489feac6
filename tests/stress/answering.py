"""A copy that gives an answer for each line of input, and prints its id once it is marked."""

import sys
from pathlib import Path

from controller.storage.school.classroom import Classroom
from controller.storage.school.lesson_files import LessonFile, open_lesson

from controller.storage import disk
from controller.storage.store import Store
from tests.support.classroom import spelled


def main(home, folder, lesson_copy, pupil):
    classroom = Classroom(Store(Path(home)))
    classroom.deliver()
    file = LessonFile(Path(folder, "Week 12.lamegame"), open_lesson(Path(lesson_copy)).lesson)
    work = classroom.work(pupil, file)
    work.fetch()
    round_id, tries = disk.new_id(), []
    for _ in sys.stdin:
        tries.append(("sable", f"try {len(tries)}"))
        (answer,) = work.record(round_id, "spell", spelled(*tries))
        print(answer.id, flush=True)
    classroom.flush(5)


if __name__ == "__main__":
    main(*sys.argv[1:])
