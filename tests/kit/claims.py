"""Checks the sentence of a hint or a review against the position, with the rules engine alone.

A sentence is "ADVICE, because REASON." Each part must match one pattern here, and pass its check.
A reason with "look" in it is the expert's opinion, so only what it takes for granted is checked.
"""

import re

from engine import legality
from engine.cards import NATURALS, RANK_OF, RANKS, RED_THREE, THREES, WILD_CARDS, rank_name
from engine.events import Discarded
from engine.melds import SEVENS, MeldKind, books_missing, fits, may_start
from engine.moves import Verb, cards_of
from engine.scoring import book_bonus
from engine.views import Phase
from tests.kit import claim_facts as facts
from tests.kit.claim_facts import Said, count, wilds

_RANKS = {rank_name(rank, plural=many): rank for rank in RANKS for many in (False, True)}
_RANKS["wilds"] = None
_NUMBERS = "none one two three four five six seven eight nine ten".split()  # noqa: SIM905
_PARTS = {
    "<rank>": f"({'|'.join(_RANKS)})",
    "<n>": rf"(an?|\d[\d,]*|{'|'.join(_NUMBERS)})(?: ×)?",
    "<kind>": "(clean|dirty|wild)",
}
CLAIMS = {}
"""Each pattern with its check, which is given the `Said` and then the parts in angle brackets."""


class Unrecognised(AssertionError):
    pass


def claims_in(sentence):
    """Each claim as its pattern and the values in it. Raises `Unrecognised`."""
    if not sentence.endswith("."):
        raise Unrecognised(sentence)
    return [
        _parsed(part)
        for part in re.split(", because |, and |, although |; (?=keep)", sentence[:-1])
    ]


def false_claims(sentence, deal, better, played=()):
    """The patterns that are untrue of advising `better`, in a review instead of `played`."""
    said = Said(deal, tuple(better), tuple(played))
    return [words for words, values in claims_in(sentence) if not CLAIMS[words](said, *values)]


def _parsed(part):
    for words in CLAIMS:
        pattern = re.sub("<[a-z]+>", lambda slot: _PARTS[slot[0]], words)
        if found := re.fullmatch(pattern, part):
            return words, list(map(_value, re.findall("<[a-z]+>", words), found.groups()))
    raise Unrecognised(part)


def _value(slot, text):
    if slot == "<n>":
        if text in _NUMBERS:
            return _NUMBERS.index(text)
        return 1 if text in ("a", "an") else int(text.replace(",", ""))
    return _RANKS[text] if slot == "<rank>" else MeldKind(text)


def _fits_a_meld(s, melds, card):
    return any(fits(s.rules, meld, [card]) for meld in melds)


def _wild_or_fitting(s, cards):
    return cards and all(c in WILD_CARDS or _fits_a_meld(s, s.expert.melds, c) for c in cards)


def _keeps_clean(s, rank):
    return any(
        before.rank == rank and not before.wilds and own.wilds and not expert.wilds
        for before, own, expert in zip(s.view.melds, s.own.melds, s.expert.melds, strict=False)
    )


def _clean_worth(s, points):
    melds = zip(s.view.melds, s.own.melds, strict=False)
    dirtied = [before for before, own in melds if own.wilds and not before.wilds]
    return points in [book_bonus(s.rules, meld) for meld in dirtied]


def _finishes(s, kind, rank, points):
    return any(
        (meld.kind, meld.rank, book_bonus(s.rules, meld)) == (kind, rank, points)
        for before, meld in s.grown
        if meld.is_book and not (before and before.is_book)
    )


def _pair_takes_pile(s, rank):
    three = [facts.CARD_OF[rank]] * 3
    melds = s.expert.melds
    room = may_start(s.rules, melds, rank) or any(fits(s.rules, meld, three) for meld in melds)
    allowed = s.rules.pile_needs == "pair" and (melds or not s.rules.open_before_taking)
    return count(s.expert.kept, rank) >= 2 and room and allowed and not s.hand_ends


def _no_room(s, rank, cards):
    melds = s.view.melds
    return rank == s.top and not any(fits(s.rules, meld, cards) for meld in melds)


def _strangers(s):
    mine = {RANK_OF[card] for card in s.view.held} | {meld.rank for meld in s.view.melds}
    return sum(RANK_OF[c] not in mine and c not in WILD_CARDS for c in s.offer[:-1])


def _holds_from_pile(s, seats, rank):
    """Everyone saw it taken and not played since, and it is really there."""
    return any(
        facts.seen_in_hand(s.table, seat)[rank] and count(s.deal.held[seat], rank) for seat in seats
    )


def _leads(table, side):
    return all(table.totals[side] > total for at, total in enumerate(table.totals) if at != side)


def _would_lose(s):
    if (end := s.passed_over) is None:  # A partner may ask without the cards to go out.
        return bool(s.table.unanswered)
    return end.winners and s.view.side not in end.winners


def _could_open(s):
    return not s.view.melds and facts.best_opening(s.view) >= max(s.view.minimum, 1)


def _needs_wild(s, top):
    without, with_wilds = (facts.best_opening(s.view, top, wild=wild) for wild in (False, True))
    return not s.view.melds and without < max(s.view.minimum, 1) <= with_wilds


def _ends(line):
    melds = sorted((meld.name, meld.size, meld.wilds) for meld in line.melds)
    return melds, sorted(RANK_OF[card] for card in line.kept), line.thrown


def _discards(s, _, rank):
    return s.verb is Verb.DISCARD and s.thrown == rank


# What to do.
CLAIMS |= {
    "Draw": lambda s: s.verb is Verb.DRAW,
    "Take the pile": lambda s: s.verb is Verb.TAKE and not (s.played and s.played[0].placements),
    "Say yes": lambda s: s.verb is Verb.YES,
    "Say no": lambda s: s.verb is Verb.NO,
    "Ask to go out": lambda s: s.verb is Verb.ASK and s.gone_out,
    "Go out now": lambda s: s.gone_out and not (s.played and s.own.went_out),
    "Meld this card": lambda s: s.verb is Verb.MELD and len(s.expert.laid) == 1,
    "Meld these cards": lambda s: s.verb is Verb.MELD and len(s.expert.laid) > 1,
    "Discard <n> <rank>": _discards,
    "Discard <n> <rank> rather than <n> <rank>": lambda s, _, rank, __, kept: (
        s.thrown == rank and s.keeps(kept) and (s.own or s.verb is Verb.DISCARD)
    ),
    "Discard <n> <rank> and stay in": lambda s, *card: (
        _discards(s, *card) and s.passed_over and not s.hand_ends
    ),
    "Discard <n> <rank> and wait to meld": lambda s, *card: (
        _discards(s, *card) and _could_open(s) and not s.hand_ends
    ),
    "keep two <rank> for taking the pile": _pair_takes_pile,
}

# What to do instead, in a review.
CLAIMS |= {
    "Stay in": lambda s: s.own.went_out and not s.expert.went_out,
    "Go out the expert's way": lambda s: s.own.went_out and s.expert.went_out,
    "Either way goes out": lambda s: s.own.went_out and s.expert.went_out,
    "Either way comes to the same melds and cards": lambda s: _ends(s.own) == _ends(s.expert),
    "Play the expert's way": lambda s: _ends(s.own) != _ends(s.expert),
    "Meld the expert's way": lambda s: s.expert.laid and s.expert.melds != s.own.melds,
    "Meld fewer cards": lambda s: len(s.own.laid) > len(s.expert.laid),
    "Meld nothing yet": lambda s: s.own.laid and not s.expert.laid,
    "Meld your <rank> instead": lambda s, rank: (
        s.own.thrown == rank and count(s.expert.laid, rank) > count(s.own.laid, rank)
    ),
    "Keep your <rank>": lambda s, rank: (
        s.own.thrown == rank and count(s.expert.kept, rank) > count(s.own.kept, rank)
    ),
    "Keep your <rank> clean": _keeps_clean,
    "Keep two <rank>": lambda s, rank: count(s.own.kept, rank) < 2 and _pair_takes_pile(s, rank),
    "Hold <n> wilds? back": lambda s, n: (
        wilds(s.own.laid) - wilds(s.expert.laid) >= n <= wilds(s.expert.kept) - wilds(s.own.kept)
    ),
    "its melds and books score <n> more": lambda s, n: s.expert.points - s.own.points == n,
    "yours scores no less": lambda s: s.own.points >= s.expert.points,
    "its books are worth <n> more than yours": lambda s, n: s.expert.bonuses - s.own.bonuses == n,
    "it puts <n> more cards? on the table": lambda s, n: len(s.expert.laid) - len(s.own.laid) == n,
    "it scores on the table and not on the pile": lambda s: s.rules.values[s.own.thrown] > 0,
    "it fits one of your melds": lambda s: _fits_a_meld(s, s.expert.melds, s.played[-1].card),
    "a wild in your hand can still go where it is needed most": lambda s: (
        wilds(s.expert.kept) and not s.hand_ends
    ),
    "a pair can take the pile": lambda s: s.rules.pile_needs == "pair",
    "you still need a clean book to go out": lambda s: (
        books_missing(s.rules, s.own.melds).keys() & {MeldKind.CLEAN, SEVENS}
    ),
    "a clean book of them is worth <n> and a dirty one <n>": lambda s, clean, dirty: (
        _clean_worth(s, clean) and clean > dirty == s.rules.dirty_bonus
    ),
    "it looks better for the rest of the hand": lambda s: True,
}

# Why draw.
CLAIMS |= {
    "the pile is empty": lambda s: not s.table.pile,
    "the pile is blocked by a wild": lambda s: s.offer[-1] in WILD_CARDS and not s.rules.take_wilds,
    "the pile is blocked by <n> <rank>": lambda s, _, rank: s.top == rank and rank in THREES,
    "your first meld must be down before you can take the pile": lambda s: (
        s.rules.open_before_taking and not s.view.melds
    ),
    "your meld of <rank> has no room for three more": lambda s, rank: _no_room(
        s, rank, s.offer[-1:] * 3
    ),
    "you must finish it before you start another": lambda s: (
        not may_start(s.rules, s.view.melds, s.top)
    ),
    "to take the pile you need two <rank>; you hold <n>": lambda s, rank, n: (
        s.top == rank and count(s.view.held, rank) == n < 2 and legality.needs_a_pair(s.view)
    ),
    "to take the pile you need a meld that its <rank> can join or start": lambda s, rank: (
        s.top == rank and not facts.ways_to_take(s.view)
    ),
    "none of your melds has room for the top card": lambda s: not facts.ways_to_take(s.view),
    "taking the pile would leave you too few cards to play on": lambda s: (
        s.view.in_foot and len(s.view.held) - min(facts.ways_to_take(s.view)) + len(s.offer) - 1 < 2
    ),
    "even with the top card you cannot make a first meld of <n> points": lambda s, n: (
        not s.view.melds and facts.best_opening(s.view, s.offer[-1:]) < n == s.view.minimum
    ),
    "the pile does not look worth a wild this turn": lambda s: (
        not s.view.melds if s.offer[-1] in WILD_CARDS else _needs_wild(s, s.offer[-1:])
    ),
    "the pile would bring you <n> <rank> to be rid of": lambda s, n, rank: (
        rank in THREES and count(s.offer, rank) == n
    ),
    "the pile would bring you <n> cards that match none in your hand or melds": lambda s, n: (
        _strangers(s) == n
    ),
    "it would finish a book": lambda s: (
        facts.ways_to_take(s.view)
        and facts.can_finish_a_book(s.rules, s.view.melds, s.view.held + s.offer)
    ),
    "fresh cards look better than this pile": lambda s: s.table.phase is Phase.DRAW,
}

# Why take the pile.
CLAIMS |= {
    "it gives you the cards to go out": lambda s: facts.go_out(s.after_first),
    "it lets you clear your hand and reach your foot": lambda s: (
        not s.view.in_foot and facts.can_keep_only(*s.taken, 1)
    ),
    "it lets you finish a book this turn": lambda s: (
        facts.books(s.taken[1]) > facts.books(s.view.melds) or facts.can_finish_a_book(*s.taken)
    ),
    "its top card helps you make your first meld": lambda s: not s.view.melds and s.taken[1],
    "its one card goes straight on your meld": lambda s: (
        len(s.offer) == 1 and not cards_of(s.better[0].placements)
    ),
    "it lets you meld <rank> now": lambda s, rank: s.top == rank,
    "it brings you <n> cards and lets you meld <n>": lambda s, brought, laid: (
        len(s.offer) == brought and facts.can_keep_only(*s.taken, len(s.view.held) + brought - laid)
    ),
}

# Why meld.
CLAIMS |= {
    "clearing your hand takes you to your foot": lambda s: (
        not s.view.in_foot
        and len(s.expert.kept) <= (not s.thrown)
        and not (s.expert.kept and s.hand_ends)
        and not (s.played and not s.own.kept)
    ),
    "they make <n> points and your first meld needs <n>": lambda s, points, minimum: (
        not s.view.melds and s.rules.points(s.expert.laid) == points >= minimum == s.view.minimum
    ),
    "that finishes a <kind> book of <rank>, worth <n>": _finishes,
    "that finishes a wild book, worth <n>": lambda s, n: _finishes(s, MeldKind.WILD, None, n),
    "that brings your <rank> to <n> of the seven cards for a <kind> book": lambda s, *told: any(
        (meld.rank, meld.size, meld.kind) == told for _, meld in s.grown
    ),
    "that starts a <kind> meld of <rank>": lambda s, *told: any(
        not before and (meld.kind, meld.rank) == told for before, meld in s.grown
    ),
    "that starts a meld of wilds": lambda s: any(not (was or meld.rank) for was, meld in s.grown),
    "cards score on the table and count against you in your hand": lambda s: (
        s.rules.points(s.expert.laid) > 0
    ),
}

# Why that discard.
CLAIMS |= {
    "a first meld does not look worth a wild this turn": lambda s: _needs_wild(s, ()),
    "(?:your cards|the rest) look more useful in your hand": lambda s: s.expert.kept,
    "it is your last card": lambda s: not s.expert.kept,
    "it is your last card before your foot": lambda s: not (s.expert.kept or s.view.in_foot),
    "the hand ends with this turn(?: anyway)?": lambda s: s.hand_ends,
    "keeping it would cost you <n>": lambda s, n: facts.cost(s.rules, s.thrown) == n,
    "it costs <n> if you are caught with it": lambda s, n: facts.cost(s.rules, s.thrown) == n,
    "it can never be melded": lambda s: s.thrown in THREES,
    "it blocks the pile for the next player": lambda s: s.thrown in THREES and not s.hand_ends,
    "you have only wilds left to throw": lambda s: WILD_CARDS.issuperset(
        (*s.expert.kept, s.better[-1].card)
    ),
    "you hold nothing but <rank>": lambda s, rank: (
        s.thrown == rank and count(s.expert.kept, rank) == len(s.expert.kept)
    ),
    "any other card you hold is wild or fits your melds": lambda s: _wild_or_fitting(
        s, s.expert.kept
    ),
    "every card but your <rank> is wild or fits your melds": lambda s, rank: (
        s.thrown == rank and _wild_or_fitting(s, [c for c in s.expert.kept if RANK_OF[c] != rank])
    ),
    "your <rank> can block the pile later": lambda s, rank: (
        rank in THREES and s.keeps(rank) and not s.hand_ends
    ),
    "that keeps your <n> <rank> together": lambda s, n, rank: (
        s.keeps(rank) and count(s.expert.kept, rank) == n > 1
    ),
    "you can spare one and still hold <n> <rank>": lambda s, n, rank: (
        s.thrown == rank and count(s.expert.kept, rank) == n > 1
    ),
    "fewer <rank> than <rank> are still unseen": lambda s, one, other: (
        s.thrown == one
        and s.keeps(other)
        and facts.unseen(s.view, one) < facts.unseen(s.view, other)
    ),
    "<rank> score more when melded": lambda s, kept: (
        s.keeps(kept) and s.rules.values[kept] > s.rules.values[s.thrown]
    ),
    "<rank> cost more than <rank> if you are caught with them": lambda s, thrown, kept: (
        s.thrown == thrown
        and s.keeps(kept)
        and facts.cost(s.rules, thrown) > facts.cost(s.rules, kept)
    ),
    "your partner still holds <n> <rank> from the pile": lambda s, _, rank: (
        s.keeps(rank) and _holds_from_pile(s, s.rules.partners_of(s.view.seat), rank)
    ),
    "the next player still holds <n> <rank> from the pile": lambda s, _, rank: (
        s.keeps(rank) and _holds_from_pile(s, [s.next_seat], rank)
    ),
    "the pile holds <n> <rank> to go with yours": lambda s, _, rank: (
        s.keeps(rank) and count(s.expert.deal.table.pile_on_offer, rank)
    ),
    "<n> <rank> would fit one of the next player's melds": lambda s, _, rank: (
        s.keeps(rank) and _fits_a_meld(s, s.deal.view(s.next_seat).melds, facts.CARD_OF[rank])
    ),
    "the next player has thrown <n> <rank> too": lambda s, _, rank: (
        s.thrown == rank
        and any(
            isinstance(event, Discarded)
            and (event.seat, RANK_OF[event.card]) == (s.next_seat, rank)
            for event in s.table.events
        )
    ),
    "the next player has passed up <n> <rank> on the pile": lambda s, _, rank: (
        s.thrown == rank and rank in NATURALS and rank in facts.passed_up(s.table, s.next_seat)
    ),
    "the <rank> looks more useful": lambda s, rank: s.keeps(rank) and rank != RED_THREE,
}

# Why go out, play on, or answer so. What will happen is played out on the true deal.
CLAIMS |= {
    "it should win the game": lambda s: s.gone_out and s.gone_out.winners == (s.view.side,),
    "it looks likely to win the game": lambda s: s.gone_out and s.gone_out.winners,
    "it ends the hand with you in the lead": lambda s: (
        s.gone_out and _leads(s.gone_out, s.view.side)
    ),
    "going out scores <n>": lambda s, n: s.rules.going_out_bonus == n,
    "you have your books and this is your last card": lambda s: (
        len(s.view.held) == 1
        and s.table.phase is Phase.PLAY
        and not books_missing(s.rules, s.view.melds)
    ),
    "ending the hand looks better than playing on": lambda s: not s.hand_ends,
    "going out now would lose the game": _would_lose,
    "going out now could lose the game": lambda s: facts.could_lose(s.view, s.passed_over),
    "going out now would leave you behind": lambda s: (
        s.passed_over and s.passed_over.totals[s.view.side] < max(s.passed_over.totals)
    ),
    "playing on looks better than going out now": lambda s: s.passed_over,
    "you would be caught with <n> <rank>": lambda s, _, rank: count(s.view.held, rank),
    "you hold the cards to finish a book": lambda s: facts.can_finish_a_book(
        s.rules, s.view.melds, s.view.held
    ),
    "nothing in your hand looks worth waiting for": lambda s: s.table.unanswered,
    "an opponent has the books to go out": lambda s: any(
        at != s.view.side and not books_missing(s.rules, side.melds)
        for at, side in enumerate(s.table.sides)
    ),
    "the stock is nearly gone": lambda s: s.table.stock < 2 * s.rules.draw * s.rules.players,
}
