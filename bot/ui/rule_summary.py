"""A game's rules in a line or two."""

from dataclasses import replace

from bot.model import names
from bot.model.room import Room
from bot.ui.rule_questions import SETTINGS
from engine.melds import books_in_words, books_missing
from engine.rules import Rules
from renders.wording import counted


def in_a_line(room: Room) -> str:
    rules = room.rules
    name = "" if room.masked else names.escaped(room.rules_name)
    return (
        f"**{name or f'{rules.preset.title()} rules'}** · {length(rules)} · "
        f"{rules.hand_size} in the hand, {rules.foot_size} in the foot · "
        f"go out with {books_needed(rules)}"
    )


def house_rules(rules: Rules) -> str:
    """What differs from the preset, if anything does that `in_a_line` has not said."""
    usual = Rules.of(rules.preset)
    only_length = rules.minimums == tuple(usual.minimum(n, 0) for n in range(len(rules.minimums)))
    told = only_length and not rules.target_score
    changed = differences(replace(rules, minimums=usual.minimums) if told else rules)
    return f"**Differs from {rules.preset}:** {' · '.join(changed)}" if changed else ""


def length(rules: Rules) -> str:
    if rules.target_score:
        return f"first to {rules.target_score:,}"
    return counted(len(rules.minimums), "hand")


def books_needed(rules: Rules) -> str:
    return books_in_words(books_missing(rules, ())) or "no books"


def differences(rules: Rules) -> list[str]:
    """How the rules differ from their preset, a phrase for each setting."""
    changed = rules.differences()
    return [setting.say(changed[name]) for name, setting in SETTINGS.items() if name in changed]
