"""The private page on which a pad is set up, and its forms."""

from collections.abc import Sequence

from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import Pad
from bot.model.forms import MOST_OPTIONS, MOST_TICKS, Choice, Field, Form, Line, Look, Members
from bot.model.names import escaped, isolated
from bot.model.parts import Button, Menu, Option, Screen, Style, lines, row
from bot.model.result import Player
from bot.model.rule_sets import RuleSet
from bot.runtime.errors import Refusal
from bot.ui.controls import control
from bot.ui.rule_summary import length
from engine.rules import MAX_PLAYERS
from renders.wording import counted, figure, listed


def setup_screen(
    pad: Pad, rule_sets: Sequence[RuleSet], earlier: Sequence[Pad], notice: str = ""
) -> Screen:
    problem, count = why_not_ready(pad), len(pad.players)
    if pad.sides in pad.possible_sides:
        who = " against ".join(f"**{pad.side_name(side)}**" for side in range(pad.sides))
    else:
        who = listed([escaped(name.display) for name in pad.names])
    sizes = tuple(
        Option("Everyone for themselves" if n == count else f"{n} sides of {count // n}", str(n))
        for n in pad.possible_sides
    )
    rules = tuple(Option(each.name, each.mark) for each in rule_sets)
    style = Style.MAIN if problem else Style.PLAIN
    players = Button("Players", control(PadDo.ASK_PLAYERS, pad.id), style)
    partners = Button("Partners", control(PadDo.ASK_PARTNERS, pad.id))
    return [
        lines(
            "### A scorepad, for a game with real cards",
            who,
            problem or f"{pad.rules_title} · {length(pad.rules)}",
            notice and f"⚠️ {notice}",
        ),
        *row(
            None if problem else Button("Start", control(PadDo.START, pad.id), Style.GO),
            players,
            partners if pad.has_partners else None,
        ),
        Menu("Other sides…", control(PadDo.SIDES, pad.id), sizes) if sizes[1:] else "",
        Menu("Other rules…", control(PadDo.RULES, pad.id), rules),
        Menu("An earlier scorepad…", control(PadDo.FIND), tuple(map(_earlier, earlier)))
        if earlier
        else "",
    ]


def why_not_ready(pad: Pad) -> str:
    if len(pad.players) < 2:
        return "Press **Players** to say who is playing. They need not be on Discord."
    if len(pad.players) > MAX_PLAYERS:
        return f"That is {len(pad.players)} players, and {MAX_PLAYERS} is the most."
    try:
        _ = pad.rules
    except Refusal as refusal:
        return f"{pad.rules_title} cannot be played by {len(pad.players)}. {refusal}"
    return ""


def players_form(pad: Pad, recent: Sequence[Player]) -> Form:
    members = tuple(each.member for each in pad.players if each.member)
    typed = [each for each in pad.players if each.name and not each.member]
    known: dict[str | None, Option] = {}
    for each in (*typed, *recent):
        known.setdefault(each.key, Option(isolated(each.name), each.name, chosen=each in typed))
    options = tuple(known.values())[:MOST_OPTIONS]
    look = Look.CHECKBOXES if len(options) <= MOST_TICKS else Look.MENU_OF_SEVERAL
    fields: list[Field] = [Members("members", "Players on Discord", MAX_PLAYERS, members)]
    if options:
        fields.append(Choice("known", "Others who are playing", options, look, required=False))
    hint = "Like Grandma, Uncle Joe. The same name is the same person next time."
    fields.append(Line("names", "Anyone else, by name", hint=hint, required=False, longest=200))
    return Form("Who is playing?", control(PadDo.PLAYERS, pad.id), tuple(fields))


def partners_form(pad: Pad) -> Form:
    """The last side is whoever is left."""
    size = len(pad.players) // pad.sides

    def side(number: int) -> Choice:
        options = tuple(
            Option(isolated(name.display), str(seat), chosen=seat % pad.sides == number)
            for seat, name in enumerate(pad.names)
        )
        rest = " The rest make the last side." if number == pad.sides - 2 else ""
        label, hint = f"Side {number + 1}", f"Tick {size}.{rest}"
        return Choice(str(number), label, options, Look.CHECKBOXES, hint)

    form = control(PadDo.PARTNERS, pad.id)
    return Form("Who plays together?", form, tuple(map(side, range(pad.sides - 1))))


def _earlier(pad: Pad) -> Option:
    sides = " against ".join(pad.side_label(side) for side in range(pad.sides))
    scores = ", ".join(map(figure, pad.totals(pad.counted)))
    state = "Finished" if pad.winners else "Unfinished"
    return Option(sides, str(pad.id), f"{state}, {counted(pad.counted, 'hand')}: {scores}")
