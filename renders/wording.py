"""Phrases shared by the pictures, their alt text and the messages around them."""

from collections.abc import Sequence

from engine.melds import SEVENS, Wanted, books_in_words, books_missing
from engine.rules import Rules
from engine.views import SeatStatus, TableView
from renders.scores import Sheet


def figure(number: int, *, signed: bool = False) -> str:
    """With thousands marked and a true minus sign."""
    return format(number, "+," if signed and number else ",").replace("-", "−")


def against_par(score: int, par: int) -> str:
    if score == par:
        return "level with par"
    return f"{abs(score - par):,} {'above' if score > par else 'below'} par"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if number % 100 // 10 == 1 else number % 10, "th")
    return f"{number:,}{ending}"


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


def happening(table: TableView, names: Sequence[str], *, paused: bool) -> str:
    if table.outcome:
        return "The hand is over"
    if paused:
        return "Paused"
    return f"{names[table.to_act]} to answer" if table.unanswered else f"{names[table.turn]}’s turn"


def can_go_out(table: TableView, side: int) -> bool:
    """Whether one of the side's players would be allowed to, once rid of their cards."""
    return not books_missing(table.rules, table.sides[side].melds) and not _lacks_feet(table, side)


def goal(table: TableView, side: int) -> str:
    """What a side needs next, as a sentence without its subject."""
    rules, melds = table.rules, table.sides[side].melds
    need = "Need" if rules.partners_of(0) else "Needs"
    if can_go_out(table, side):
        return "Can go out"
    if not melds:
        return f"{need} {table.minimum(side):,} points for a first meld"
    if not (missing := books_missing(rules, melds)):
        return "Need a partner to play from the foot"
    return f"{need} {_books_to_go_out(missing, more=any(meld.is_book for meld in melds))}"


def _lacks_feet(table: TableView, side: int) -> bool:
    """Whoever goes out need not have played from the foot yet, but every partner must."""
    waiting = sum(not table.players[n].played_from_foot for n in table.rules.seats_of(side))
    return table.rules.partner_in_foot and waiting > 1


def _books_to_go_out(missing: dict[Wanted, int], *, more: bool) -> str:
    """As in "1 more clean book to go out" or "4 books to go out, 2 of them clean"."""
    if SEVENS in missing:
        return f"{books_in_words(missing)} to go out"
    kinds = [(count, kind) for kind, count in missing.items() if kind]
    if kinds[1:] and None not in missing:
        *others, (count, kind) = kinds
        each = [*(f"{n} {k}" for n, k in others), counted(count, f"{kind} book")]
        return f"{listed(each)} to go out"
    only = f"{kinds[0][1]} " if None not in missing else ""
    books = counted(sum(missing.values()), f"{'more ' * more}{only}book")
    which = listed([f"{n}{' of them' * (not at)} {kind}" for at, (n, kind) in enumerate(kinds)])
    return f"{books} to go out" + (f", {which}" if which and not only else "")
