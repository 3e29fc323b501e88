"""All of a table's rules on one card, to pin."""

from bot.features.house_rules.codes import code_of
from bot.model.parts import Screen, capitalised, lines
from bot.model.room import Room
from bot.model.rule_sets import RuleSet
from bot.ui import rule_summary
from bot.ui.rule_questions import SETTINGS
from engine.rules import Rules
from renders.wording import counted


def card(room: Room) -> Screen:
    rules, rule_set = room.rules, RuleSet.of(room, "")
    changed = not room.rules_name and rules.differences()
    topics = {
        "Game": _game(rules, fixed="players" in rule_set.settings),
        "First meld": [_first_meld(rules)],
        "Melds": _melds(rules),
        "Pile": _pile(rules),
        "3s": _threes(rules),
        "To go out": _going_out(rules),
        "Bonuses": [_figures(rule_summary.bonuses(rules))],
        "Cards": [_figures(rule_summary.card_values(rules))],
    }
    return [
        lines(
            f"### {'Our house rules' if changed else rule_summary.title(room)}",
            *(
                f"**{topic}:** {' '.join(f'{capitalised(each)}.' for each in said if each)}"
                for topic, said in topics.items()
            ),
            f"`{code_of(rule_set)}`",
            "-# To use this code: `/play`, House rules, Load.",
        )
    ]


def _game(rules: Rules, *, fixed: bool) -> list[str]:
    decks = counted(rules.decks, "deck")
    if fixed:
        decks = f"{rules.players} players, {rules.sides} sides, {decks}"
    elif "decks" not in rules.differences():
        decks = "one deck more than players"
    return [
        rule_summary.length(rules),
        decks,
        f"hand of {rules.hand_size}, foot of {rules.foot_size}",
        f"draw {rules.draw}",
        "a short stock ends the hand" if rules.short_stock == "ends" else "",
        "discard into your foot, and it waits a turn" * (rules.foot_after_discard == "next_turn"),
    ]


def _first_meld(rules: Rules) -> str:
    if rules.minimum_steps:
        return f"by score, {rule_summary.minimums_by_score(rules)}"
    return " / ".join(f"{minimum:,}" for minimum in rules.minimums)


def _melds(rules: Rules) -> list[str]:
    return [
        SETTINGS["wilds"].say(rules.wilds) + f", {rules.max_wilds} at most" * bool(rules.max_wilds),
        "books close at seven" if rules.meld_limit else "books keep growing",
        "wild melds allowed" * rules.wild_melds,
        "one unfinished meld of a rank" * rules.one_open_meld,
    ]


def _pile(rules: Rules) -> list[str]:
    amount = f"up to {counted(rules.pile_take, 'card')}" if rules.pile_take else "it all"
    how = (
        "with a matching pair"
        if rules.pile_needs == "pair"
        else "with no pair, if the top one melds"
    )
    return [
        f"take {amount} {how}",
        "not before your first meld" * rules.open_before_taking,
        "a wild on top needs two like it" * rules.take_wilds,
    ]


def _threes(rules: Rules) -> list[str]:
    points = f"{rules.red_three_points:,}"
    red = {
        "once_melded": f"red ones score {points} once you meld",
        "always": f"red ones score {points}",
        "penalty": f"red ones cost {points} if held",
    }
    return [red[rules.red_threes], f"black ones cost {rules.black_three_points:,}"]


def _going_out(rules: Rules) -> list[str]:
    return [
        rule_summary.books_needed(rules),
        "partner has played from their foot" * rules.partner_in_foot,
        "ask partner first" * rules.ask_partner,
        "end with a discard" * rules.final_discard,
    ]


def _figures(points: dict[str, int]) -> str:
    return ", ".join(f"{what} ({each:,})" for what, each in points.items())
