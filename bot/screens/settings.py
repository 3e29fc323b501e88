"""/settings: a person's own choices, and the server's for those who manage it."""

from collections.abc import Sequence

from bot.house.rule_sets import RuleSet
from bot.screens import house_rules
from bot.screens.controls import Do, control
from bot.screens.parts import Beside, Button, ChannelMenu, Menu, Screen, Style, lines, row
from bot.storage.preferences import Preferences
from bot.storage.servers import Server

SWITCHES = {
    "pings": ("Turn pings", "A mention when the table is waiting for you."),
    "text_mode": (
        "Text mode",
        "Words in place of pictures, for screen readers and slow connections.",
    ),
    "hidden": ("Hide from leaderboards", "Nobody else sees your name there, or your `/stats`."),
}


def own_settings(preferences: Preferences) -> Screen:
    screen: Screen = ["## Your settings"]
    for key, (title, meaning) in SWITCHES.items():
        on = getattr(preferences, key)
        switch = Button(
            f"Turn {'off' if on else 'on'}",
            control(Do.PREFER, key, int(not on)),
            Style.PLAIN if on else Style.MAIN,
        )
        screen.append(
            Beside(lines(f"**{title}: {'on' if on else 'off'}**", f"-# {meaning}"), switch)
        )
    return [*screen, *row(Button("Erase my data…", control(Do.ERASE)))]


def server_settings(server: Server, rule_sets: Sequence[RuleSet]) -> Screen:
    where = f"in <#{server.recap_channel}>" if server.recap_channel else "off"
    recap = lines(f"**Daily recap: {where}**", "-# Yesterday’s podium, posted once a day.")
    default = server.default_rules or "standard"
    return [
        "## This server",
        Beside(recap, Button("Turn off", control(Do.RECAP))) if server.recap_channel else recap,
        ChannelMenu("Choose a channel for the recap…", control(Do.RECAP, "in")),
        lines("**Default rules**", "-# For `/play` and `/solo`. Save your own from a lobby."),
        Menu(
            "Default rules…",
            control(Do.DEFAULT_RULES),
            house_rules.rule_set_options(rule_sets, default),
        ),
    ]


def erase_screen() -> Screen:
    return [
        lines(
            "### Erase your data?",
            "This deletes your Daily Deal scores and streaks in every server, your private games "
            "and your settings, and takes your name off your past tables. It cannot be undone.",
            "-# It does not give you another counted try today. Messages already posted stay.",
        ),
        *row(
            Button("Erase everything", control(Do.ERASE_NOW), Style.DANGER),
            Button("Keep my data", control(Do.SETTINGS)),
        ),
    ]


def erased_screen(still_seated: int) -> Screen:
    return [
        lines(
            "Your data is erased.",
            "You still have a seat at a table, and that game keeps your name. "
            "Use `/leave` there and erase again to remove it."
            if still_seated
            else "",
        )
    ]
