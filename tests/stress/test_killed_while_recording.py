"""A kill while recording loses at most the word in hand."""

import random
import subprocess
import sys
import time

from controller.storage.school.class_folder import ClassFolder
from tests.support.classroom import make_class, set_lesson, word_list
from tests.support.media import recorded
from tools.machine.commands import ROOT

WORDS = [first + rest for first in "bcdfg" for rest in ("ara", "eli", "oro", "usa")]
RECORDER = """
import itertools, pathlib, sys
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.media_saving import MediaSaver
from tests.support.media import recorded
folder = ClassFolder(pathlib.Path(sys.argv[1]))
saver = MediaSaver(folder, folder.look(30).school.lessons[0])
for number, word in enumerate(saver.lesson.words):
    saver.save(word._replace(sound=folder.media.add(recorded(300 + 10 * number))))
    saver.wait()
    print(number, flush=True)
"""


def test_every_word_before_the_one_in_hand_is_whole(tmp_path, times):
    dice = random.Random(23)
    for attempt in range(times(2, 40)):
        folder = make_class(tmp_path / str(attempt))
        set_lesson(folder, words=word_list(*WORDS))
        command = [sys.executable, "-c", RECORDER, folder.path]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as recorder:
            done = [recorder.stdout.readline() for _ in range(dice.randint(1, 5))]
            time.sleep(dice.uniform(0, 0.03))
            recorder.kill()
            done += recorder.stdout.readlines()
        after = ClassFolder(folder.path)
        (lesson,) = after.look(30).school.lessons
        sounds = [after.media.read(word.sound) for word in lesson.words if word.sound]
        assert len(sounds) - len(done) in (0, 1)
        assert sounds == [recorded(300 + 10 * number) for number in range(len(sounds))]
