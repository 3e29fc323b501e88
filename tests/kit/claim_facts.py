"""What is so in a position, for tests/kit/claims.py. It uses nothing of the computer players'."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from engine import going_out, legality
from engine.cards import NATURALS, ONE_DECK, RANK_OF, RANKS, RED_THREE, WILD_CARDS, without
from engine.deal import Deal
from engine.events import Discarded, Drew, Melded, TookPile
from engine.melds import fits, may_start
from engine.moves import Move, Verb, cards_of
from engine.rules import BOOK_SIZE
from engine.scoring import Item, book_bonus
from engine.views import Phase

CARD_OF = {rank: card for card, rank in RANK_OF.items()}


class Line:
    """Where some moves of one seat lead on the true deal, if its partners say yes."""

    def __init__(self, deal, moves):
        view = deal.view(moves[0].seat)
        taken = deal.table.pile_on_offer if moves[0].verb is Verb.TAKE else ()
        self.laid = taken[-1:] + cards_of([place for move in moves for place in move.placements])
        discards = [move.card for move in moves if move.card]
        self.thrown = RANK_OF[discards[0]] if discards else None
        self.kept = without(view.held + taken, (*self.laid, *discards))
        for move in moves:
            if move.seat != deal.table.to_act or not legality.is_legal(deal.view(move.seat), move):
                deal = _with_consent(deal)
            deal = deal.play(move)
        self.deal, self.melds = deal, deal.view(view.seat).melds
        self.went_out = bool(deal.table.outcome) and deal.table.outcome.went_out == view.seat
        self.bonuses = sum(book_bonus(view.rules, meld) for meld in self.melds if meld.is_book)
        self.points = self.bonuses + sum(view.rules.points(meld.cards) for meld in self.melds)


@dataclass
class Said:
    """The occasion of a sentence: the true deal, the moves advised, and any played instead."""

    deal: Deal
    better: tuple[Move, ...]
    played: tuple[Move, ...]

    def __post_init__(self):
        self.table, self.view = self.deal.table, self.deal.view(self.deal.table.to_act)
        self.rules, self.offer = self.table.rules, self.table.pile_on_offer
        self.verb, self.top = self.better[0].verb, self.offer and RANK_OF[self.offer[-1]]
        self.next_seat = (self.view.seat + 1) % self.rules.players
        self.hand_ends = self.rules.ends_on(self.table.stock)
        self.expert = Line(self.deal, self.better)
        self.own = Line(self.deal, self.played) if self.played else None
        self.thrown = self.expert.thrown

    def keeps(self, rank):
        """Whether the advice keeps that rank, which in a review must be the one thrown."""
        compared = not self.own or self.own.thrown == rank
        return compared and rank != self.thrown and count(self.expert.kept, rank) > 0

    @cached_property
    def after_first(self):
        return self.deal.play(self.better[0])

    @cached_property
    def taken(self):
        """The rules, the melds and the cards held once the pile is taken, without any foot."""
        line = Line(self.deal, self.better[:1])
        return self.rules, line.melds, line.kept

    @cached_property
    def grown(self):
        """Each meld that the advice adds to, as it was (None if new) and as it is then."""
        before = [*self.view.melds, *[None] * len(self.expert.melds)]
        return [pair for pair in zip(before, self.expert.melds, strict=False) if pair[0] != pair[1]]

    @cached_property
    def gone_out(self):
        """The table at the end, if the advice goes out or can be followed by that."""
        if self.expert.deal.table.outcome:
            return self.expert.went_out and self.expert.deal.table
        return not self.thrown and go_out(self.expert.deal)

    @cached_property
    def passed_over(self):
        """The table after the going out that the advice is against; None if there is none."""
        if self.own and not self.table.unanswered:
            return self.own.deal.table if self.own.went_out else None
        return go_out(self.deal)


def count(cards, rank):
    return sum(RANK_OF[card] == rank for card in cards)


def wilds(cards):
    return sum(card in WILD_CARDS for card in cards)


def books(melds):
    return sum(meld.is_book for meld in melds)


def cost(rules, rank):
    return rules.red_three_points if rank == RED_THREE else rules.values[rank]


def _with_consent(deal):
    ask = Move(deal.table.turn, Verb.ASK)
    if legality.is_legal(deal.view(ask.seat), ask):
        deal = deal.play(ask)
    while deal.table.unanswered:
        deal = deal.play(Move(deal.table.to_act, Verb.YES))
    return deal


def go_out(deal):
    """The table once the seat whose turn it is has gone out, or None if it cannot."""
    seat = deal.table.turn
    if not deal.table.outcome:
        deal = _with_consent(deal)
        view = deal.view(seat)
        placements = going_out.lay_out(view.rules, view.melds, view.held, quick=True)
        if placements is None or not view.in_foot or view.table.phase is Phase.DRAW:
            return None
        if placements:
            if not legality.is_legal(view, meld := Move(seat, Verb.MELD, placements)):
                return None
            deal = deal.play(meld)
    if not deal.table.outcome:
        deal = deal.play(Move(seat, Verb.DISCARD, card=deal.held[seat][0]))
    return deal.table if deal.table.outcome and deal.table.outcome.went_out == seat else None


def could_lose(view, end):
    """Whether other hidden cards than those that `end` reveals could have lost the game."""
    table, rules = view.table, view.rules
    last_hand = not rules.target_score and table.number + 1 >= len(rules.minimums)
    if table.unanswered:  # What the partner will lay is hidden too.
        return last_hand or bool(rules.target_score)
    if end is None:
        return False
    totals = [
        carried + score.total - score[Item.LEFT] + _red_threes_left(end, side)
        for side, (carried, score) in enumerate(zip(end.carried, end.outcome.scores, strict=True))
    ]
    ends = last_hand or 0 < rules.target_score <= max(totals)
    partners = (table.players[seat] for seat in rules.partners_of(view.seat))
    hidden = sum(player.cards + rules.foot_size * (not player.in_foot) for player in partners)
    ours = totals.pop(view.side) - hidden * max(cost(rules, rank) for rank in RANKS)
    return ends and ours < max(totals)


def _red_threes_left(end, side):
    """What the red 3s that a side was caught with cost it."""
    shown, rules = end.sides[side], end.rules
    sign = -1 if rules.red_threes == "once_melded" and not shown.melds else 1
    on_table = sign * shown.red_threes * rules.red_three_points
    return on_table - end.outcome.scores[side][Item.RED_THREES]


def can_keep_only(rules, melds, held, most):
    """Whether cards can be laid until no more than so many are held."""
    return len(held) <= most or any(
        going_out.lay_all(rules, melds, held, keep=keep) is not None for keep in range(most, -1, -1)
    )


def _additions(held, rank):
    """Each mix of the held cards of that rank and the held wilds, up to a book's worth of each."""
    same = [card for card in held if RANK_OF[card] == rank][:BOOK_SIZE]
    wild = [card for card in held if card in WILD_CARDS][:BOOK_SIZE]
    for naturals, extra in product(range(len(same) + 1), range(len(wild) + 1)):
        yield (*same[:naturals], *wild[:extra])


def _places(rules, melds, rank):
    return [meld for meld in melds if meld.rank == rank] + [None] * may_start(rules, melds, rank)


def can_finish_a_book(rules, melds, held):
    return any(
        size < BOOK_SIZE <= size + len(cards) and fits(rules, meld, cards)
        for rank in (*NATURALS, None)
        for meld in _places(rules, melds, rank)
        for size in [meld.size if meld else 0]
        for cards in _additions(held, rank)
    )


def ways_to_take(view):
    """How many held cards go down with the pile's top card, for each sound meld it can be in."""
    rules, top = view.rules, view.table.pile[-1]
    pair = [card for card in view.held if RANK_OF[card] == RANK_OF[top]][:2]
    pair = pair if legality.needs_a_pair(view) else []
    return [
        len(pair) + len(cards)
        for rank in ((*NATURALS, None) if top in WILD_CARDS else [RANK_OF[top]])
        for meld in _places(rules, view.melds, rank)
        for cards in _additions(without(view.held, pair), rank)
        if fits(rules, meld, (*cards, *pair, top))
    ]


def best_opening(view, top=(), *, wild=True):
    """The most points that a first meld could make, with the pile's `top` card if one is given."""
    rules, held = view.rules, (*view.held, *top)
    spare = sorted((rules.points([c]) for c in held if wild and c in WILD_CARDS), reverse=True)

    @cache
    def melds_whole(rank, naturals, extra, together=0):
        """Whether so many cards can all be laid, with `together` of the naturals in one meld."""
        card = CARD_OF.get(rank)
        return not (naturals or extra) or any(
            fits(rules, None, (card,) * n + ("JK",) * w)
            and (n + w >= BOOK_SIZE or not rules.one_open_meld or (n, w) == (naturals, extra))
            and melds_whole(rank, naturals - n, extra - w)
            for n, w in product(range(naturals, together - 1, -1), range(extra, -1, -1))
            if n + w >= 3 and (n or not rank)
        )

    best = {0: 0}  # For each number of wilds used, the most points in naturals.
    for rank in (*NATURALS, None):
        fewest = count(top, rank) * (3 if rules.pile_needs == "pair" else 1)
        before, best = best, {}
        for used, points in before.items():
            for n, w in product(range(fewest, count(held, rank) + 1), range(len(spare) - used + 1)):
                if melds_whole(rank, n, w, fewest):
                    total = points + n * rules.values.get(rank, 0)
                    best[used + w] = max(best.get(used + w, 0), total)
    return max((points + sum(spare[:used]) for used, points in best.items()), default=-1)


def seen_in_hand(table, seat):
    """The cards that a seat took from the pile, less any like them that it has played since."""
    seen = Counter()
    for event in (event for event in table.events if event.seat == seat):
        if isinstance(event, TookPile):
            seen += Counter(RANK_OF[card] for card in event.cards)
        elif isinstance(event, Melded):
            seen -= Counter(RANK_OF[card] for card in event.cards)
        elif isinstance(event, Discarded):
            seen -= Counter([RANK_OF[event.card]])
    return seen


def unseen(view, rank):
    table = view.table
    melded = [card for side in table.sides for meld in side.melds for card in meld.cards]
    others = (seat for seat in range(view.rules.players) if seat != view.seat)
    seen = count((*view.held, *table.pile, *melded), rank)
    seen += sum(seen_in_hand(table, seat)[rank] for seat in others)
    return count(ONE_DECK, rank) * view.rules.decks - seen


def passed_up(table, seat):
    """The ranks that were on top of the pile when that seat drew from the stock."""
    top, ranks = table.first_up, set()
    for event in table.events:
        if isinstance(event, Discarded):
            top = event.card
        elif isinstance(event, Drew) and event.seat == seat:
            ranks.add(RANK_OF[top])
    return ranks
