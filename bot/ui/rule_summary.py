"""A game's rules in a line or two."""

from collections.abc import Collection

from bot.model import names
from bot.model.room import Room
from bot.ui.rule_questions import SETTINGS
from engine.cards import JOKER, NATURALS, TWO
from engine.melds import MeldKind, books_in_words, books_missing
from engine.rules import Rules
from engine.scoring import kind_bonus
from renders.wording import counted


def title(room: Room) -> str:
    name = "" if room.masked else names.escaped(room.rules_name)
    return name or f"{'House' if house_rules(room.rules) else room.rules.preset.title()} rules"


def in_a_line(room: Room) -> str:
    rules = room.rules
    return (
        f"**{title(room)}** · {length(rules)} · "
        f"{rules.hand_size} in the hand, {rules.foot_size} in the foot · "
        f"go out with {books_needed(rules)}"
    )


def house_rules(rules: Rules) -> str:
    """What differs from the preset, if anything does that `in_a_line` has not said."""
    usual, changed = Rules.of(rules.preset), set(rules.differences())
    only_length = rules.minimums == tuple(usual.minimum(n, 0) for n in range(len(rules.minimums)))
    if only_length and not rules.target_score:
        changed.discard("minimums")
    return f"**Differs from {rules.preset}:** {phrases(rules, changed)}" if changed else ""


def phrases(rules: Rules, settings: Collection[str]) -> str:
    """What those settings are, a phrase for each."""

    def say(name: str) -> str:
        if rules.minimum_steps and name in ("minimums", "minimum_steps"):
            return f"First meld by score: {minimums_by_score(rules)}"
        return SETTINGS[name].say(getattr(rules, name))

    return " · ".join(dict.fromkeys(say(name) for name in SETTINGS if name in settings))


def minimums_by_score(rules: Rules) -> str:
    """As in "50, then 90 from 2,000, 120 from 4,000"."""
    first, *later = rules.minimums
    changes = [
        f"{minimum:,} from {step:,}"
        for before, minimum, step in zip(rules.minimums, later, rules.minimum_steps, strict=False)
        if minimum != before
    ]
    return f"{first:,}, then {', '.join(changes)}" if changes else f"always {first:,}"


def length(rules: Rules) -> str:
    if rules.target_score:
        return f"first to {rules.target_score:,}"
    return counted(len(rules.minimums), "hand")


def books_needed(rules: Rules) -> str:
    return books_in_words(books_missing(rules, ())) or "no books"


def bonuses(rules: Rules) -> dict[str, int]:
    kinds = list(MeldKind) if rules.wild_melds else [MeldKind.CLEAN, MeldKind.DIRTY]
    books = {f"{kind} book": kind_bonus(rules, kind) for kind in kinds}
    sevens = {"clean book of 7s": rules.sevens_bonus} if rules.sevens_bonus else {}
    return books | sevens | {"going out": rules.going_out_bonus}


def card_values(rules: Rules) -> dict[str, int]:
    """Of the cards that can be melded."""
    values = rules.values
    assert values["A"] == values[TWO]
    return {
        "joker": values[JOKER],
        "ace or 2": values[TWO],
        f"{rules.tens_from} to king": values["K"],
        f"4 to {rules.tens_from - 1}": values[NATURALS[0]],
    }
