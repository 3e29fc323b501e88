"""What /checkup shows while it works, and its report."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from bot.model.parts import Button, Image, Notification, Screen, Style, lines, row
from bot.model.place import Place
from bot.ui.controls import Do, control
from engine.game import Game
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from renders.names import Name
from renders.table import draw_table
from renders.wording import counted

CHECKUP_CONTROL = "checkup"

WORKING: Screen = ["Checking this channel. A few test messages will come and go…"]

UPLOADS_LIMITED = "Discord is limiting uploads in this server. Games go on in words meanwhile."
AUTOMOD = "This server’s AutoMod refused it. Exempt my role, or this channel, from that rule."
UNLOCK = "Unlock this thread."
MADE_PRIVATE = "Allow yourself **Send Messages** and **Use External Apps** here."
TRY_AGAIN = "Discord or the host’s connection failed. Run `/checkup` again."
_REPORT = "Nothing you can change. Please send this report to the bot’s makers."
_AGAIN = Button("Check again, with a click", control(CHECKUP_CONTROL), Style.MAIN)
PUBLIC_BUTTON: Screen = [
    "Checkup: press this to test a public button. It will then be gone.",
    *row(Button("Finish the checkup", control(CHECKUP_CONTROL), Style.MAIN)),
]


class Check(Enum):
    """What is assumed, and what to do if it is not so. The least certain come first."""

    KEEPING = (
        "A picture stays through an edit",
        "Nothing to change: I upload pictures again, which takes more of the host’s line.",
    )
    CHANNEL_EDIT = (
        "A public reply is edited as a post",
        f"A table or scorepad may stop updating after 15 minutes. {_REPORT}",
    )
    PRESS = (
        "One press updates a public message and sends a private picture",
        f"Tables and challenges may not open your cards here. {_REPORT}",
    )
    DIRECT = (
        "A DM to someone who added the app",
        "Allow direct messages in Discord’s settings, or I cannot tell you of your turn here.",
    )
    ADDING = ("A picture is added by an edit", f"Tables and panels may not update. {_REPORT}")
    CLICKED_EDIT = ("A clicked message is edited by its id", f"Panels will not update. {_REPORT}")
    REPLY_EDIT = ("A reply is edited by its id", f"Panels will not update. {_REPORT}")
    PRIVATE_PICTURE = ("A private reply with a picture", f"Panels will be in words. {_REPORT}")
    UPLOAD_TIME = ("A picture uploads in time", "Games work, but slowly. Check the host’s line.")
    PUBLIC_REPLY = ("A public reply, and editing it", _REPORT)
    POST = ("Posting in this channel", _REPORT)
    EDIT = ("Editing a post", _REPORT)
    NONCE = ("A post sent twice shows once", "A retry may rarely post twice. " + _REPORT)
    PICTURE = ("Posting a picture", "Allow me **Attach Files** here, or the table is in words.")
    FACES = (
        "Card faces on buttons",
        "Cards have plain labels meanwhile. I keep trying.",
    )
    PING = ("A turn ping", _REPORT)
    EVENTS = ("Hearing of new messages", "A table buried by chat needs `/table`. " + _REPORT)
    DELETE = ("Deleting my messages", "Delete my test messages by hand. " + _REPORT)
    CLOCK = ("The host’s clock agrees with Discord’s", "The host should set their clock.")

    def __init__(self, title: str, remedy: str) -> None:
        self.title = title
        self.remedy = remedy


_NEED_THE_BOT = {
    Check.CHANNEL_EDIT,
    Check.POST,
    Check.EDIT,
    Check.NONCE,
    Check.PICTURE,
    Check.PING,
    Check.EVENTS,
}
_ONLY_WITHOUT_THE_BOT = {Check.PRESS, Check.DIRECT}


class CheckResult(NamedTuple):
    works: bool
    detail: str = ""
    remedy: str = ""
    """In place of the check's own."""


def caption(what: str) -> str:
    return f"Checkup: {what}. It will be gone in a moment."


def sample(what: str) -> Screen:
    """With a real table, so that the upload is of the usual size."""
    rules = Rules.of()
    table = Game(rules).deal(shuffled_deck(rules, "checkup")).table
    names = [Name(name, name) for name in ("North", "East", "South", "West")]
    return [caption(what), Image.of("checkup", (), partial(draw_table, table, names), str)]


def face() -> Screen:
    button = Button("K", control(Do.DISMISS), disabled=True, face="K", by_face="King")
    return [caption("a card face"), *row(button)]


def ping(user_id: int) -> Notification:
    button = Button("My hand", control(Do.DISMISS), disabled=True)
    return Notification(user_id, "this is how a turn ping looks.", button)


def report(found: Mapping[Check, CheckResult], place: Place, facts: Sequence[str]) -> Screen:
    """It holds no name, id or token, so it can be pasted anywhere."""
    faults = sum(not finding.works for finding in found.values())
    left_out = set(_ONLY_WITHOUT_THE_BOT if place.bot_can_post else _NEED_THE_BOT)
    if Check.CLICKED_EDIT in found:
        left_out.add(Check.REPLY_EDIT)
    if Check.PRESS in found:
        left_out.add(Check.PRIVATE_PICTURE)
    pinged = any(found[each].works for each in (Check.PING, Check.DIRECT) if each in found)
    return [
        f"## Checkup: {counted(faults, 'problem') if faults else 'all that I tried works'}",
        lines(*(_line(check, found.get(check)) for check in Check if check not in left_out)),
        lines(
            "-# I cannot see your phone. If Discord was closed on it, my ping should have shown "
            "there with its text."
            if pinged
            else "",
            f"-# {' · '.join(facts)}",
        ),
        *row(_AGAIN),
    ]


def _line(check: Check, finding: CheckResult | None) -> str:
    if finding is None:
        by_button = check in (Check.CLICKED_EDIT, Check.PRESS)
        why = "needs the button below" if by_button else "not tried"
        return f"⬜ {check.title}: {why}"
    if finding.works:
        return f"✅ {check.title}" + (f" ({finding.detail})" if finding.detail else "")
    return f"❌ **{check.title}: no.** `{finding.detail}`\n> {finding.remedy or check.remedy}"
