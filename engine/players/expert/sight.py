"""What the network is told that holds for a whole turn, however the seat goes on to meld.

Each feature is a small whole number that picks a row of weights. training/features.h computes the
same numbers, and a test compares the two.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.cards import BLACK_THREE, JOKER, NATURALS, RANK_OF, RED_THREE, TWO, Card, Rank
from engine.players.expert.measures import (
    clean_short,
    coarse,
    dirty_melds,
    minimum_level,
    wild_places,
)
from engine.players.expert.memory import Memory, Tells
from engine.players.expert.position import counted, shapes
from engine.players.expert.progress import cards_short, lacks_sevens, needs, progress
from engine.rules import Rules
from engine.views import SeatStatus, SeatView

_RECENT_TURNS = 6
_NEAR_TOP = 6
_WHOLE_PILE = 12


class RankSeen(NamedTuple):
    """What is known of one natural rank, whatever the seat goes on to meld."""

    unseen: int
    """As a percentage of all unseen cards."""
    card_value: int
    their_clean: int
    """The longest unfinished melds of the next player's side."""
    their_dirty: int
    next_holds: int
    partner_holds: int
    in_pile: int
    """Among the cards that would come with the seat's discard."""
    next_threw: int
    """Higher the more lately."""
    next_passed: int
    needed: int
    """For 7s, where going out needs their book: 2 if this side lacks it, 1 if only the next."""
    their_growing: int
    next_laid: int
    previous_threw: int
    previous_holds: int
    unseen_share: int
    """In twentieths of all the cards of that rank."""
    near_top: int
    """Higher the nearer one lies to the top of the pile."""
    previous_laid: int
    partner_threw: int
    partner_laid: int
    own_threw: int
    """The seat's own play decides what the others think is safe to throw."""
    own_passed: int
    own_laid: int
    deeper: int
    """Among the cards that would be on offer next, were the pile taken."""


class EveryRank(NamedTuple):
    """What is added to the features of each natural rank."""

    rank_time: int
    rank_in_foot: int
    rank_partners: int
    no_pair_needed: int
    next_hidden: int
    """How many of the next player's cards are not known."""
    rank_book_wilds: int
    rank_next_minimum: int
    rank_their_short: int
    rank_their_feet: int
    rank_partner_feet: int
    rank_pile: int
    rank_next_turns: int
    next_ruled_out: int
    """How many ranks the next player's side collects, or that player lately threw."""


class TableSeen(NamedTuple):
    """The table and its rules. "Their" is the other side that is nearest to its books."""

    time: int
    """Half rounds left in the stock."""
    wilds_unseen: int
    pile: int
    pile_threes: int
    pile_red: int
    pile_wilds: int
    next_cards: int
    next_minimum: int
    their_missing: int
    their_missing_clean: int
    their_missing_wild: int
    their_short: int
    their_wild_meld: int
    their_feet: int
    their_hand: int
    their_foot: int
    their_cards: int
    partner_feet: int
    partner_hand: int
    partner_foot: int
    partners: int
    sides: int
    draw: int
    pile_take: int
    book_wilds: int
    books_grow: int
    wild_melds: int
    partner_in_foot: int
    open_before_taking: int
    foot_next_turn: int
    foot_size: int
    red_penalty: int
    black_penalty: int
    clean_bonus: int
    dirty_bonus: int
    wild_bonus: int
    going_out_bonus: int
    pile_needs_meld: int
    take_wilds: int
    one_open_meld: int
    previous_cards: int
    next_in_foot: int
    their_melds: int
    """How many ranks the next player's side is collecting."""
    threes_unseen: int
    their_clean_short: int
    their_wild_places: int
    depth: int
    """How many cards of the pile lie below those on offer."""
    next_stage: int
    """From here on come the six numbers of `_giveaways` for each of three seats."""
    next_turns: int
    next_threes: int
    next_wilds_laid: int
    next_melded: int
    next_blocked: int
    previous_stage: int
    previous_turns: int
    previous_threes: int
    previous_wilds_laid: int
    previous_melded: int
    previous_blocked: int
    partner_stage: int
    partner_turns: int
    partner_threes: int
    partner_wilds_laid: int
    partner_melded: int
    partner_blocked: int


class Sight(NamedTuple):
    """The features that hold for a whole turn."""

    ranks: Mapping[Rank, RankSeen]
    every_rank: EveryRank
    table: TableSeen


def see(view: SeatView, memory: Memory, pile: tuple[Card, ...]) -> Sight:
    """`pile` is what the seat's discard will land on."""
    table, rules = view.table, view.rules
    under = pile[max(len(pile) + 1 - rules.pile_take, 0) :] if rules.pile_take else pile
    in_pile, hidden = counted(under), max(sum(memory.unseen.values()), 1)
    covered = pile[: len(pile) - len(under)]
    deeper = counted(covered[-rules.pile_take :])
    half_rounds = 2 * table.stock // (rules.draw * rules.players)
    partners, following = rules.partners_of(view.seat), (view.seat + 1) % rules.players
    melds = [shapes(side.melds) for side in table.sides]
    next_side = rules.side_of(following)
    theirs = {rank: progress(melds[next_side][rank]) for rank in NATURALS}
    previous, book_wilds = (view.seat - 1) % rules.players, min(rules.wilds_allowed(4), 3)
    sevens = 2 * lacks_sevens(rules, melds[view.side]) or lacks_sevens(rules, melds[next_side])
    partner = (view.seat + rules.sides) % rules.players if partners else None
    after, before, own = (memory.tells[seat] for seat in (following, previous, view.seat))
    across = Tells() if partner is None else memory.tells[partner]
    near_top = {
        RANK_OF[card]: at for at, card in enumerate(under, _NEAR_TOP + 1 - len(under)) if at > 0
    }
    ranks = {
        rank: RankSeen(
            100 * memory.unseen[rank] // hidden,
            _value_level(rules, rank),
            theirs[rank].clean,
            theirs[rank].dirty,
            memory.known[following][rank],
            sum(memory.known[seat][rank] for seat in partners),
            in_pile[rank],
            _lately(after, after.threw.get(rank, 0)),
            _lately(after, after.passed.get(rank, 0)),
            sevens if rank == "7" else 0,
            not rules.meld_limit and theirs[rank].books > 0,
            _lately(after, after.laid.get(rank, 0)),
            _lately(before, before.threw.get(rank, 0)),
            memory.known[previous][rank],
            5 * memory.unseen[rank] // rules.decks,
            near_top.get(rank, 0),
            _lately(before, before.laid.get(rank, 0)),
            _lately(across, across.threw.get(rank, 0)),
            _lately(across, across.laid.get(rank, 0)),
            _lately(own, own.threw.get(rank, 0), playing=True),
            _lately(own, own.passed.get(rank, 0), playing=True),
            _lately(own, own.laid.get(rank, 0), playing=True),
            deeper[rank],
        )
        for rank in NATURALS
    }

    others = [(view.side + step) % rules.sides for step in range(1, rules.sides)]
    lacking = {side: needs(rules, table.sides[side].books, melds[side]) for side in others}
    short = {side: cards_short(lacking[side], melds[side]) for side in others}
    leader = min(others, key=short.__getitem__)
    them = [table.players[seat] for seat in rules.seats_of(leader)]
    seen = TableSeen(
        coarse(half_rounds, 12),
        100 * (memory.unseen[TWO] + memory.unseen[JOKER]) // hidden,
        coarse(len(under), 8),
        in_pile[BLACK_THREE] + in_pile[RED_THREE],
        in_pile[RED_THREE],
        in_pile[TWO] + in_pile[JOKER],
        coarse(table.players[following].cards, 10),
        minimum_level(table.minimum(next_side), opened=bool(table.sides[next_side].melds)),
        lacking[leader].books,
        lacking[leader].clean,
        lacking[leader].wild,
        coarse(short[leader], 12),
        progress(melds[leader][None]).dirty,
        *_race(them),
        sum(player.cards for player in them) // 3,
        *_race([table.players[seat] for seat in partners]),
        len(partners),
        rules.sides - 2,
        rules.draw,
        rules.pile_take or _WHOLE_PILE,
        book_wilds,
        not rules.meld_limit,
        rules.wild_melds,
        rules.partner_in_foot and bool(partners),
        rules.open_before_taking,
        rules.foot_after_discard == "next_turn",
        rules.foot_size // 2,
        rules.red_three_points // 100 if rules.red_threes == "penalty" else 0,
        rules.black_three_points // 50,
        rules.clean_bonus // 100,
        rules.dirty_bonus // 100,
        rules.wild_bonus // 500 if rules.wild_melds else 0,
        rules.going_out_bonus // 100,
        rules.pile_needs == "meld",
        rules.take_wilds,
        rules.one_open_meld,
        coarse(table.players[previous].cards, 10),
        table.players[following].in_foot,
        sum(each.unfinished > 0 for each in theirs.values()),
        100 * memory.unseen[BLACK_THREE] // hidden,
        clean_short(lacking[leader].clean, melds[leader], counted(())),
        wild_places(dirty_melds(melds[leader]), book_wilds),
        coarse(len(covered), 7),
        *_giveaways(view, memory, following),
        *_giveaways(view, memory, previous),
        *_giveaways(view, memory, partner),
    )
    every_rank = EveryRank(
        coarse(half_rounds // 2, 6),
        view.in_foot,
        len(partners),
        rules.pile_needs == "meld",
        coarse(table.players[following].cards - sum(memory.known[following].values()), 8),
        book_wilds,
        seen.next_minimum,
        seen.their_short,
        seen.their_feet,
        seen.partner_feet,
        seen.pile,
        seen.next_turns,
        sum(bool(theirs[rank].unfinished or ranks[rank].next_threw) for rank in NATURALS),
    )
    return Sight(ranks, every_rank, seen)


def _giveaways(
    view: SeatView, memory: Memory, seat: int | None
) -> tuple[int, int, int, int, int, int]:
    """How far that seat is, its turns with these cards, the 3s it is known to hold, the wilds it
    has laid, and how lately it melded and threw a black 3."""
    if seat is None:
        return 0, 0, 0, 0, 0, 0
    player, told, known = view.table.players[seat], memory.tells[seat], memory.known[seat]
    return (
        player.in_foot + player.played_from_foot,
        max(told.turns - told.foot_turn, 0),
        known[BLACK_THREE] + known[RED_THREE],
        told.wilds_laid,
        _lately(told, max(told.laid.values(), default=0)),
        _lately(told, told.threw.get(BLACK_THREE, 0)),
    )


def _lately(told: Tells, turn: int, *, playing: bool = False) -> int:
    """Higher the later that turn was. What a seat did before its foot says nothing of its cards."""
    return max(_RECENT_TURNS - told.turns - playing + turn, 0) if turn > told.foot_turn else 0


def _value_level(rules: Rules, rank: Rank) -> int:
    if rank == "7" and rules.sevens_bonus > rules.clean_bonus:
        return 3 + rules.sevens_bonus // 1500
    return rules.values[rank] // 10


def _race(players: list[SeatStatus]) -> tuple[int, int, int]:
    """What share of them are in the foot, and the fewest cards held in a hand and in a foot."""

    def fewest(some: Iterable[SeatStatus]) -> int:
        return min((1 + coarse(player.cards, 10) for player in some), default=0)

    in_foot = [player for player in players if player.in_foot]
    share = 1 + 3 * len(in_foot) // len(players) if players else 0
    return share, fewest(player for player in players if not player.in_foot), fewest(in_foot)
