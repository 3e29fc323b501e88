"""What a score sheet tells, whether the hand was played here or with real cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.rules import Rules
from engine.scoring import Item, SideScore, items_under, winners
from engine.views import TableView

_BOOKS = (Item.CLEAN, Item.DIRTY, Item.WILD)


@dataclass(frozen=True, slots=True)
class Sheet:
    """One finished hand. `scores` and `carried` have an entry for each side."""

    rules: Rules
    number: int
    """Which hand of the game this is, from 0."""
    scores: tuple[SideScore, ...]
    carried: tuple[int, ...]
    """The scores before this hand."""
    winners: tuple[int, ...] = ()
    """The sides that won, if the game ended with this hand."""
    went_out: int | None = None
    """The seat, if one is known to have."""
    stock_ran_out: bool = False
    whole_game: bool = False
    """The scores are a game's totals, and its hands are not known."""

    @classmethod
    def of(cls, table: TableView) -> "Sheet":
        if not table.outcome:
            raise ValueError("A score sheet needs a finished hand.")
        scores, out = table.outcome.scores, table.outcome.went_out
        return cls(
            table.rules, table.number, scores, table.carried, table.winners, out, out is None
        )

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(c + s.total for c, s in zip(self.carried, self.scores, strict=True))

    @property
    def finished_early(self) -> bool:
        return bool(self.winners) and not winners(self.rules, self.number, self.totals)

    @property
    def items(self) -> list[Item]:
        """The rows to show: none if every side has only a total."""
        if not any(score.itemised for score in self.scores):
            return []
        other = [Item.OTHER] if any(score[Item.OTHER] for score in self.scores) else []
        return [*items_under(self.rules), *other]

    @property
    def red_threes_note(self) -> str:
        """Why a figure for red 3s is below 0, or "" if none is."""
        unmelded = {
            self.rules.red_threes == "once_melded" and not (s[Item.MELDED] or s.books.total)
            for s in self.scores
            if s[Item.RED_THREES] < 0
        }
        if len(unmelded) > 1:
            return "Red 3s cost points if unplayed or with no meld."
        which = "with no meld" if True in unmelded else "left unplayed"
        return f"Red 3s {which} cost {self.rules.red_three_points:,} each." if unmelded else ""

    def heading(self, item: Item) -> str:
        """A book of 7s that pays its own bonus would make the clean books' row look miscounted."""
        usual = (s[item] == s.books.clean * self.rules.clean_bonus for s in self.scores)
        return "Clean and 7s" if item is Item.CLEAN and not all(usual) else item

    def ending(self, names: Sequence[str]) -> str:
        """How the hand ended, or "" if that is not known."""
        if self.went_out is not None:
            return f"{names[self.went_out]} went out"
        return stock_ending(self.rules).capitalize() if self.stock_ran_out else ""


def stock_ending(rules: Rules) -> str:
    """How a hand ends that nobody went out of."""
    return f"the stock ran {'short' if rules.short_stock == 'ends' else 'out'}"


def earned(score: SideScore) -> list[tuple[str, int]]:
    """Each item that is not 0, named for a sentence, as ("clean books (2)", 1000)."""
    books = dict(zip(_BOOKS, score.books, strict=True))
    return [
        (item.lower() + (f" ({books[item]})" if item in books else ""), value)
        for item, value in score.items
        if value and score.itemised
    ]
