"""How the class is getting on with this week's lessons."""

from __future__ import annotations

from controller.teacher.visit import Tab


class ThisWeekPage(Tab):
    label = "This week"
