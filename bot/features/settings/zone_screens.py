"""Choosing one's time zone."""

from collections.abc import Sequence
from enum import StrEnum

from bot.features.settings import zones
from bot.features.settings.zone_search import Match
from bot.model import names
from bot.model.forms import MOST_OPTIONS, Form, Line
from bot.model.parts import Button, Menu, Option, Screen, Style, lines, row
from bot.ui.controls import Do, control


class ZoneDo(StrEnum):
    """Each control takes a `Purpose` first."""

    MENU = "zones"
    CHOOSE = "zone"
    ASK_PLACE = "askplace"
    PLACE = "place"
    AGREE = "zoneis"


class Purpose(StrEnum):
    """What follows once the zone is saved."""

    QUIET_HOURS = "quiet"
    REACH_PAGE = "reach"
    NOTHING = "only"


PLACE = "place"

_COMMON = [Match(zone, places) for zone, (_, places) in zones.COMMON.items()]
_PRIVATE = "-# For your reminder, quiet hours and dates. It is not shown to anyone."


def place_form(purpose: str) -> Form:
    hint = "Or type the time on your clock, such as 3:15 pm."
    line = Line(PLACE, "Your town and state, or your time zone", hint=hint)
    return Form("Where are you?", control(ZoneDo.PLACE, purpose), (line,))


def menu(purpose: str, moment: float, current: str | None = None) -> Screen:
    note = f"You have chosen {time_there(current, moment)}." if current else ""
    return _chooser(purpose, moment, "What time is it where you are?", note, _COMMON)


def not_found(purpose: str, moment: float, typed: str) -> Screen:
    note = (
        f"⚠️ I do not know “{names.escaped(typed)}”. Try a big city near you, your country, or the "
        "time on your clock."
    )
    return _chooser(purpose, moment, "What time is it where you are?", note, _COMMON)


def several(purpose: str, moment: float, found: Sequence[Match]) -> Screen:
    return _chooser(purpose, moment, "Which of these is your time?", "", found)


def question(purpose: str, moment: float, match: Match) -> Screen:
    zone = match.zone
    steady = len(set(zones.offsets(zone, moment))) == 1
    clocks = "The clocks stay the same all year." if steady else "The clocks change for summer."
    return [
        lines(
            f"### Are you on {zones.name(zone)}?",
            f"It is **{_clock(zone, moment)}** on {zones.local(zone, moment):%A} there now.",
            f"-# {match.where}. {clocks}" if match.where else f"-# {clocks}",
        ),
        *row(
            Button("Yes, save it", control(ZoneDo.AGREE, purpose, zone), Style.GO),
            Button("No", control(ZoneDo.MENU, purpose)),
        ),
    ]


def saved(zone: str, moment: float) -> Screen:
    return [
        lines("### Your time zone is saved", f"{time_there(zone, moment)}."),
        *row(Button("Change", control(Do.ZONE)), Button("Settings", control(Do.SETTINGS))),
    ]


def time_there(zone: str, moment: float) -> str:
    return f"**{zones.name(zone)}**, where it is {_clock(zone, moment)}"


def _chooser(purpose: str, moment: float, title: str, note: str, found: Sequence[Match]) -> Screen:
    options = tuple(
        Option(f"{_clock(zone, moment)} · {zones.name(zone)}", zone, where[:100] or "All year")
        for zone, where in found[:MOST_OPTIONS]
    )
    return [
        lines(f"### {title}", note, _PRIVATE),
        Menu("Choose your time", control(ZoneDo.CHOOSE, purpose), options),
        *row(
            Button("Somewhere else…", control(ZoneDo.ASK_PLACE, purpose)),
            Button("Settings", control(Do.SETTINGS)),
        ),
    ]


def _clock(zone: str, moment: float) -> str:
    there = zones.local(zone, moment)
    return f"{there.hour % 12 or 12}:{there.minute:02} {'am' if there.hour < 12 else 'pm'}"
