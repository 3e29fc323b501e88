"""Phrases shared by the pictures, their alt text and the messages around them."""

from collections.abc import Sequence

from engine.melds import SEVENS, Wanted, books_in_words, books_missing
from engine.rules import Rules
from engine.views import SeatStatus, TableView
from renders.scores import Sheet


def figure(number: int) -> str:
    """With thousands marked and a true minus sign."""
    return f"{number:,}".replace("-", "−")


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
    if isinstance(hand, Sheet) and hand.whole_game:
        return "Final scores"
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


def who_can_go_out(table: TableView, side: int) -> list[int]:
    """The side's seats that would be allowed to, once rid of their cards."""
    rules, melds = table.rules, table.sides[side].melds
    if not melds or books_missing(rules, melds):
        return []
    waiting = _yet_to_play_from_foot(table, side)
    return [seat for seat in rules.seats_of(side) if waiting <= {seat}]


def can_go_out(table: TableView, side: int) -> bool:
    return bool(who_can_go_out(table, side))


def goal(table: TableView, side: int) -> str:
    """What a side needs next, as a sentence without its subject."""
    rules, melds = table.rules, table.sides[side].melds
    need = "Need" if rules.partners_of(0) else "Needs"
    if can_go_out(table, side):
        return "Can go out"
    if not melds:
        points = table.minimum(side)
        return f"{need} {f'{points:,} points for ' * bool(points)}a first meld"
    if not (missing := books_missing(rules, melds)):
        others = len(_yet_to_play_from_foot(table, side)) - 1
        return f"Need {f'{others} partners' if others > 1 else 'a partner'} to play from the foot"
    has_books = any(meld.is_book for meld in melds)
    books = _books_to_go_out(missing, more=has_books)
    # Without "more" or "still", the books that are down would seem to count towards the figures.
    return (
        f"Still {need.lower()} {books}" if has_books and "more" not in books else f"{need} {books}"
    )


def _yet_to_play_from_foot(table: TableView, side: int) -> set[int]:
    """The seats that keep their partners from going out, where the rules have them do so."""
    seats = table.rules.seats_of(side) if table.rules.partner_in_foot else ()
    return {seat for seat in seats if not table.players[seat].played_from_foot}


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
