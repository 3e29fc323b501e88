"""/settings: a person's own choices, and the server's for those who manage it."""

from collections.abc import Sequence

from bot.discord_io.access import LIKELIEST
from bot.discord_io.trouble import Trouble
from bot.model.rule_sets import RuleSet
from bot.features.house_rules import screens
from bot.ui.controls import Do
from bot.ui.controls import control
from bot.model.parts import Beside
from bot.model.parts import Button
from bot.model.parts import ChannelMenu
from bot.model.parts import Menu
from bot.model.parts import Screen
from bot.model.parts import Style
from bot.model.parts import lines
from bot.model.parts import row
from bot.storage.preferences import Preferences
from bot.features.daily.queries.servers import Server
from renders.wording import listed

SWITCHES = {
    "pings": ("Turn pings", "A mention when the table is waiting for you."),
    "text_mode": (
        "Text mode",
        "Words in place of pictures, for screen readers and slow connections.",
    ),
    "hidden": ("Hide from leaderboards", "Nobody else sees your name there, or your `/stats`."),
}

NOT_A_MEMBER = "I am not in this server, so it has no recap or saved rules. `/play` can invite me."
RECAP_CHANNEL_GONE = "⚠️ I cannot find that channel any more. Choose another."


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


def server_settings(server: Server, rule_sets: Sequence[RuleSet], warning: str) -> Screen:
    where = f"in <#{server.recap_channel}>" if server.recap_channel else "off"
    recap = lines(f"**Daily recap: {where}**", "-# Yesterday’s podium, posted once a day.")
    default = server.default_rules or "standard"
    return [
        "## This server",
        Beside(recap, Button("Turn off", control(Do.RECAP))) if server.recap_channel else recap,
        warning,
        ChannelMenu("Choose a channel for the recap…", control(Do.RECAP, "in")),
        lines("**Default rules**", "-# For `/play` and `/solo`. Save your own from a lobby."),
        Menu(
            "Default rules…",
            control(Do.DEFAULT_RULES),
            screens.rule_set_options(rule_sets, default),
        ),
    ]


def recap_warning(missing: Sequence[str], refusal: Trouble | None) -> str:
    """`missing` is what the bot is known to lack there; `refusal` is why a recap is waiting."""
    if missing:
        cause = f"I need {listed(missing)} there to post it"
    elif refusal is Trouble.AUTOMOD:
        cause = "This server’s AutoMod blocks it there"
    elif refusal:
        cause = f"Discord would not let me post it. Check that I have {listed(LIKELIEST)} there"
    else:
        return ""
    waiting = " A recap is waiting, and I will post it when I can." if refusal else ""
    return f"⚠️ {cause}. Change that, or choose another channel.{waiting}"
