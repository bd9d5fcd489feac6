"""The settings, and the choice of language."""

from __future__ import annotations

from controller.pages.controls import CHOOSE_LANGUAGE
from controller.shell.language import LanguagePage
from controller.shell.settings import SettingsPage
from model.language import N_, _
from view.layout.box import Box
from view.widgets.chooser import add_choice

GROUPS = {
    # Translators: the headings of the settings.
    N_("Seeing"): ("theme", "text_size", "letter_spacing", "reduced_motion"),
    N_("Hearing"): ("voice", "voice_rate", "screen_reader", "sounds"),
    N_("Playing"): ("spin_speed", "till", "rules", "quick_letters"),
    N_("Controls"): ("letter_keys", "scanning", "scan_speed", "full_screen"),
}


def build_settings(box: Box, page: SettingsPage) -> None:
    """The settings, grouped by what they are for."""
    box.header(CHOOSE_LANGUAGE, "reset", status=lambda: _("Remembered on this computer."))
    columns = box.columns(*[1] * len(GROUPS), least=280, between=24, grow=1)
    for column, (heading, keys) in zip(columns, GROUPS.items(), strict=True):
        panel = column.panel(grow=1)
        panel.text(_(heading), "heading", "highlight")
        for key in keys:
            group = panel.stack(gap=12)
            group.text(page.choices[key].label, "strong")
            add_choice(group, page.choices[key], gap=6, labelled=False)
            group.text(page.notes[key], "small", "soft", gap=6)


def build_language(box: Box, page: LanguagePage) -> None:
    """The languages, each by its own name, above a note on who translated them."""
    box.header("template")
    panel = box.stack(grow=1).middle(box.look.text_px(660)).panel(pad=24)
    for code in page.names:
        panel.buttons(code, main=(page.default,), fill=True, gap=10)
    panel.text(" ".join(page.describe()), "small", "soft", gap=18)
