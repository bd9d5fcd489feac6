"""Dealing a class into teams, on a page that the whole room can read."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from controller.games.room_page import GamePages, RoomPage
from controller.pages.controls import Choice, Command
from controller.storage.personal.saves import new_id
from model.game import Refusal
from model.language import N_, _
from model.luck import SeededLuck
from model.school.school_class import SchoolClass
from model.word_wheel.seats import MOST_SEATS, TEAM_NAMES, dealt_into_teams


class TeamsPage(RoomPage):
    title = N_("Teams")
    default = "use"
    help = (
        N_(
            "The class is dealt into teams of even size, with each of its groups spread among them."
        ),
        N_("Left and Right change the number of teams. Who is in which team is not stored."),
    )

    def __init__(
        self,
        nav: GamePages,
        school: SchoolClass,
        typed_names: Sequence[str],
        then: Callable[[Sequence[str]], object],
    ) -> None:
        """`typed_names` has a name, or a blank, for each team that is set up so far."""
        super().__init__(nav)
        self._pupils = [(school.label(pupil), pupil.groups) for pupil in school.present]
        if len(self._pupils) < 2:
            problem = _("{class_name} lists too few pupils to deal into teams.")
            raise Refusal(problem.format(class_name=school.name))
        self._then = then
        typed = [*typed_names, *[""] * MOST_SEATS][:MOST_SEATS]
        spare = (name for name in map(_, TEAM_NAMES) if name not in typed)
        self.names = [name or next(spare) for name in typed]
        most = min(MOST_SEATS, len(self._pupils))
        counts = {str(count): str(count) for count in range(2, most + 1)}
        first = min(most, len(typed_names) if len(typed_names) > 1 else 3)
        self.count = Choice("teams", _("Number of teams"), counts, str(first))
        self._luck, self.focus = SeededLuck(new_id()), "use"

    @property
    def teams(self) -> list[list[str]]:
        return dealt_into_teams(self._pupils, int(self.count.value), self._luck)

    def describe(self) -> tuple[str, ...]:
        return tuple(f"{self.names[at]}: {', '.join(team)}." for at, team in enumerate(self.teams))

    def commands(self) -> list[Command]:
        return [
            Command("use", _("Use these teams"), self._use, once=True),
            Command("deal", _("Deal again"), self._deal_again, "D", hint=True),
        ]

    def _deal_again(self) -> None:
        self._luck = SeededLuck(new_id())
        self.nav.display.say(*self.describe())

    def _use(self) -> None:
        self.nav.close()
        self._then(self.names[: len(self.teams)])
