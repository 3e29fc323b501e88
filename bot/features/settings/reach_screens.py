"""Where and when a person's pings reach them."""

from collections.abc import Iterable
from enum import StrEnum

from bot.features.settings.zone_screens import Purpose, ZoneDo, time_there
from bot.model.parts import (
    Beside,
    Button,
    DirectMessage,
    Menu,
    Option,
    Screen,
    capitalised,
    lines,
    row,
)
from bot.model.quiet_hours import MOST_HOURS, QuietHours
from bot.storage.preferences import Preferences
from bot.ui.controls import Do, control


class ReachDo(StrEnum):
    PAGE = "reach"
    BY_DM = "bydm"
    QUIET = "quiet"
    HOUR = "quiethour"
    NO_QUIET = "noquiet"


DMS_CLOSED = (
    "Your DMs are closed to me, so your pings stay in the table’s channel. To open them, tap the "
    "server’s name and allow **Direct Messages**."
)
FIRST_DM = DirectMessage(
    "Your Hand and Foot pings will come here, and you can play your turn here too.",
    (Button("Change this", control(ReachDo.PAGE)),),
)


def setting(chosen: Preferences) -> Screen:
    on = ["pings by DM"] * chosen.by_dm
    if chosen.quiet:
        on.append(f"quiet {_span(chosen.quiet)}")
    note = f"-# {capitalised(', '.join(on))}." if on else "-# For games that take days."
    return [
        Beside(
            lines(f"**DMs and quiet hours: {'on' if on else 'off'}**", note),
            Button("Open", control(ReachDo.PAGE)),
        )
    ]


def page(chosen: Preferences, moment: float, notice: str = "") -> Screen:
    quiet, by_dm = chosen.quiet, chosen.by_dm
    screen: Screen = [
        "## DMs and quiet hours",
        notice and f"⚠️ {notice}",
        ""
        if chosen.pings
        else "⚠️ You get no pings at all while **Turn pings** is off in Settings.",
        Beside(
            lines(
                f"**Pings by DM: {'on' if by_dm else 'off'}**",
                "-# You can play your turn in the DM.",
            ),
            Button("Stop DMs" if by_dm else "Use DMs", control(ReachDo.BY_DM, int(not by_dm))),
        ),
        Beside(
            lines(
                f"**Quiet hours: {_span(quiet) if quiet else 'off'}**",
                "-# No pings for a turn, and in a relaxed game your clock stands still.",
            ),
            Button("Turn off", control(ReachDo.NO_QUIET))
            if quiet
            else Button("Set hours", control(ReachDo.QUIET)),
        ),
    ]
    if quiet:
        ends = ((quiet.start + hours) % 24 for hours in range(1, MOST_HOURS + 1))
        screen += [
            _hours("From", "start", ((18 + hours) % 24 for hours in range(24)), quiet.start),
            _hours("Until", "end", ends, quiet.end),
        ]
    if chosen.zone:
        change = Button("Change place", control(ZoneDo.MENU, Purpose.REACH_PAGE))
        screen.append(Beside(time_there(chosen.zone, moment), change))
    return [*screen, *row(Button("Settings", control(Do.SETTINGS)))]


def _hours(word: str, field: str, hours: Iterable[int], chosen: int) -> Menu:
    options = (Option(f"{word} {_hour(hour)}", str(hour), chosen=hour == chosen) for hour in hours)
    return Menu(word, control(ReachDo.HOUR, field), tuple(options))


def _span(quiet: QuietHours) -> str:
    return f"{_hour(quiet.start)} to {_hour(quiet.end)}"


def _hour(hour: int) -> str:
    return {0: "midnight", 12: "noon"}.get(hour, f"{hour % 12} {'am' if hour < 12 else 'pm'}")
