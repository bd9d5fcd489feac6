"""Settings and --help name the tills without loading them, so the three lists could drift."""

import re

from controller.storage import settings
from model.tills.catalog import TILLS
from tests.support.console import launch


def test_settings_and_the_help_name_every_till():
    assert {key: till.title for key, till in TILLS.items()} == settings.TILLS
    named = re.findall(r"--till TILL (.*?), or values", " ".join(launch("--help").out.split()))
    assert named[-1].replace("- ", "-").split(", ") == list(TILLS)
