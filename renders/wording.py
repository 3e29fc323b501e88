"""Phrases shared by the pictures, their alt text and the messages around them."""

from collections.abc import Sequence

from engine.melds import SEVENS, Melds, Wanted, books_missing
from engine.rules import Rules
from engine.scoring import score_side
from engine.views import SeatStatus, Side, TableView
from renders.scores import Sheet


def figure(number: int, *, signed: bool = False) -> str:
    """With thousands marked and a true minus sign."""
    return format(number, "+," if signed and number else ",").replace("-", "−")


def against_par(score: int, par: int) -> str:
    if score == par:
        return "level with par"
    return f"{abs(score - par):,} {'above' if score > par else 'below'} par"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count:,} {thing}s"


def listed(words: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def clipped(text: str, most: int) -> str:
    """`text` in at most so many characters."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def side_names(rules: Rules, names: Sequence[str], side: int) -> list[str]:
    return [names[seat] for seat in rules.seats_of(side)]


def which_hand(hand: TableView | Sheet) -> str:
    if isinstance(hand, Sheet) and hand.finished_early:
        return f"Finished after hand {hand.number + 1}"
    return hand_of_game(hand.rules, hand.number)


def hand_of_game(rules: Rules, number: int) -> str:
    if target := rules.target_score:
        return f"Hand {number + 1}, game to {target:,}"
    return f"Hand {number + 1} of {len(rules.minimums)}"


def holding(player: SeatStatus) -> str:
    return f"{player.cards} in {'foot' if player.in_foot else 'hand'}"


def on_the_table(table: TableView, index: int) -> int:
    return side_on_the_table(table.rules, table.sides[index])


def side_on_the_table(rules: Rules, side: Side) -> int:
    """What a side would score if the hand ended now, before the cards that it still holds."""
    return score_side(rules, side.melds, side.red_threes, (), went_out=False).total


def books_wanted(rules: Rules, melds: Melds) -> str:
    """The books still needed to go out, as "2 clean + 1 more book"; "" if none are."""
    missing = books_missing(rules, melds)
    if not missing:
        return ""
    return " + ".join(by_kind(missing)) + (" book" if list(missing.values())[-1] == 1 else " books")


def by_kind(missing: dict[Wanted, int]) -> list[str]:
    return [
        f"{count} {'clean 7s' if kind == SEVENS else kind or 'more'}"
        for kind, count in missing.items()
    ]
