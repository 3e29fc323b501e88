"""What each position of one turn is worth.

Worth is a margin: the side's score for this hand less the mean of the other sides'.
"""

from collections.abc import Hashable, Mapping

from engine.cards import NATURALS, RED_THREE, Rank
from engine.players.expert import features
from engine.players.expert.memory import Memory, recall
from engine.players.expert.network import Network
from engine.players.expert.position import Position, Shape, counted, worth
from engine.players.expert.sight import Sight, see
from engine.views import SeatView


class Outlook:
    def __init__(self, view: SeatView, memory: Memory, sight: Sight) -> None:
        self.view, self.rules, self.memory, self.sight = view, view.rules, memory, sight
        self.last_turn = view.table.last_turn
        self._network = Network(sight)
        held, known = counted(view.held), memory.known[view.seat]
        self.secret = {rank: held[rank] - known[rank] for rank in NATURALS}
        """How many of each rank it holds that the others did not see it take from the pile."""
        self._rank_sums: dict[tuple[Rank, int, tuple[Shape, ...], bool], int] = {}
        self._gains: dict[Hashable, int] = {}
        sides = range(self.rules.sides)
        on_table = {
            side: self._on_table(side, worth(self.rules, view.table.sides[side].melds))
            for side in sides
            if side != view.side
        }
        self._theirs = sum(on_table.values()) // len(on_table)
        self._hidden = [self._hidden_cost(side) for side in sides]
        self.their_scores = {side: score - self._hidden[side] for side, score in on_table.items()}
        """What each other side would likely score if the hand ended now."""
        self.their_mean = sum(self.their_scores.values()) // len(on_table)

    @classmethod
    def of(cls, view: SeatView) -> "Outlook":
        memory = recall(view)
        return cls(view, memory, see(view, memory, view.table.pile))

    def with_pile_taken(self) -> "Outlook":
        table = self.view.table
        left = table.pile[: -len(table.pile_on_offer)]
        return self.supposing(see(self.view, self.memory, left))

    def supposing(self, sight: Sight) -> "Outlook":
        return Outlook(self.view, self.memory, sight)

    def expected(self, position: Position) -> int:
        """The margin to expect at the end of the hand."""
        if self.last_turn:
            return self._if_ended(position) - self._cost(position.held)
        key = (*position.held.values(), *position.melds.values(), position.stage, position.thrown)
        if (gain := self._gains.get(key)) is None:
            gain = self._gains[key] = self._gain(position)
        return self._on_table(self.view.side, position.points) - self._theirs + gain

    def going_out(self, position: Position) -> int:
        """The likely margin if the seat goes out with those melds."""
        return self._if_ended(position) + self.rules.going_out_bonus

    def _gain(self, position: Position) -> int:
        held, melds, thrown, sums = position.held, position.melds, position.thrown, {}
        for rank in NATURALS:
            key = (rank, held[rank], melds[rank], rank == thrown)
            if key not in self._rank_sums:
                own = features.own_rank(
                    self.sight.table, key[1], self.secret[rank], key[2], thrown=key[3]
                )
                self._rank_sums[key] = self._network.rank_sums(rank, own)
            sums[rank] = self._rank_sums[key]
        whole = features.own_table(self.view, self.sight.table, position)
        return self._network.gain(sums, thrown, features.own_of_every_rank(whole, position), whole)

    def _if_ended(self, position: Position) -> int:
        side = self.view.side
        return self._on_table(side, position.points) - self._hidden[side] - self.their_mean

    def _on_table(self, side: int, melded: int) -> int:
        red_threes = self.view.table.sides[side].red_threes * self.rules.red_three_points
        against = self.rules.red_threes == "once_melded" and not melded
        return melded - red_threes if against else melded + red_threes

    def _hidden_cost(self, side: int) -> int:
        """What the cards of that side which this seat cannot see would likely cost it."""
        cards, unseen = 0, self.memory.unseen
        for seat in self.rules.seats_of(side):
            player = self.view.table.players[seat]
            cards += player.cards * (seat != self.view.seat)
            cards += self.rules.foot_size * (not player.in_foot)
        return cards * self._cost(unseen) // max(sum(unseen.values()), 1)

    def _cost(self, cards: Mapping[Rank, int]) -> int:
        red_threes = cards[RED_THREE] * self.rules.red_three_points
        return red_threes + sum(count * self.rules.values[rank] for rank, count in cards.items())
