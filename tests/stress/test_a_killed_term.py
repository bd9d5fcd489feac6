"""The program is killed while it writes a term."""

import random
import subprocess
import sys
import time

from tests.support.classroom import findings_in, make_class
from tests.support.console import LAUNCHER, launch
from tests.support.legs_term import PASTED, PUPILS

LESSONS = 36


def test_a_kill_leaves_all_of_a_term_or_none_and_the_next_try_leaves_it_once(tmp_path, times):
    (lists := tmp_path / "Spring.tsv").write_text(PASTED, encoding="utf-8")
    luck, cut_off = random.Random(1), 0
    for attempt in range(times(2, 40)):
        folder = make_class(tmp_path / str(attempt), PUPILS).path
        options = ["--save-term", folder, "--puzzles", lists, "--from", "2027-01-11"]
        # It is killed as a draft is written, or as a lesson is put in place.
        ending, count = ("*", luck.randint(2, LESSONS)) if attempt % 2 == 0 else ("*.lamegame", 1)
        with subprocess.Popen([sys.executable, LAUNCHER, *options], stdout=subprocess.PIPE) as run:
            while run.poll() is None and len(list(folder.glob(ending))) < count:
                time.sleep(0.0005)
            run.kill()
        school, _, problems = findings_in(folder)
        assert len(school.lessons) in (0, LESSONS) and not problems
        cut_off += not school.lessons
        assert launch(*options).status == 0
        assert len(findings_in(folder).school.lessons) == LESSONS
        assert len(list(folder.glob("*.lamegame"))) == LESSONS
    assert cut_off, "No kill came in time."
