"""The welcome and /help."""

from bot.model.parts import Button, Link, Screen, Style, lines, row
from bot.model.place import Venue
from bot.ui.controls import LEARN, Do, control

_TODAYS_DEAL = Button("Today’s deal", control(Do.DAILY))
_INVITE = "Add me to a server"

WELCOME: Screen = [
    "Hello, I deal **Hand and Foot**, with computers in any empty seats. "
    "Press **Play** to open a table here, or type `/help` to see what else I do.",
    *row(Button("Play", control(Do.PLAY), Style.MAIN), LEARN, _TODAYS_DEAL),
]


def help_screen(venue: Venue, invite_url: str, *, public: bool, has_commands: bool) -> Screen:
    """`public` is whether anyone but its host may add the bot to a server."""
    whose = "" if public else " (this bot is private, so only its host can)"
    alone: Screen = [
        "**Play alone**\nA game with computers, or the one hand that everyone gets today.",
        *row(
            Button("Solo game", control(Do.SOLO), Style.MAIN if venue is Venue.DM else Style.PLAIN),
            _TODAYS_DEAL,
        ),
    ]
    learn: Screen = ["**Learn**\nA guided hand, in five minutes.", *row(LEARN)]
    if venue is Venue.DM:
        return [
            *alone,
            *learn,
            "**Play with friends, or keep score of real cards**\n"
            f"Add me to a server{whose}, and type `/help` there.",
            Link(_INVITE, invite_url),
        ]
    return [
        "**Play with friends**\nTogether at a table, or on the same cards in your own time.",
        *row(
            Button("Open a table", control(Do.PLAY), Style.MAIN),
            Button("Post a challenge", control(Do.CHALLENGE)),
        ),
        *alone,
        "**Keep score of real cards**\nI add it up, and remember who won.",
        *row(Button("Scorepad", control(Do.SCOREPAD))),
        *learn,
        lines(
            "-# `/record` shows past games, and imports a spreadsheet of them."
            if has_commands
            else "",
            # A link button would be the seventh.
            "" if venue is Venue.SERVER else f"-# [{_INVITE}](<{invite_url}>){whose}",
        ),
    ]
