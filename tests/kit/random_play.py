"""Random settings, and a player who makes every sort of legal move.

It asks only the judge, never engine.plays or engine.going_out, so it can be used to test them.
"""

from contextlib import suppress

from engine import legality
from engine.cards import NATURALS, RANK_OF, WILD_CARDS, by_rank, without
from engine.errors import IllegalMove, RulesError
from engine.melds import MeldKind, books_missing, placed
from engine.moves import Move, Placement, Verb, cards_of
from engine.rules import BOOK_SIZE, CHOICES, PRESETS, Rules
from engine.views import Phase

_FIRST_CHOICES = ("meld_limit", "wilds", "red_threes", "foot_after_discard")


def random_rules(rng, **fixed):
    """Workable rules in which any setting but those `fixed` may differ from the preset."""
    rules = narrow_rules(rng, **fixed)
    while True:
        steps = sorted(rng.sample(range(-500, 3000, 250), len(rules.minimums) - 1))
        settings = {
            "black_three_points": rng.choice([0, 50, 300]),
            "clean_bonus": rng.choice([0, 300, 700]),
            "dirty_bonus": rng.choice([0, 100, 600]),
            "wild_bonus": rng.choice([500, 2500]),
            "going_out_bonus": rng.choice([0, 500]),
            "minimum_steps": steps,
            **dict.fromkeys(("take_wilds", "one_open_meld", "need_sevens"), True),
            **{
                name: rng.choice(CHOICES[name][1:])
                for name in CHOICES
                if name not in _FIRST_CHOICES
            },
        }
        changed = {name: value for name, value in settings.items() if rng.random() < 0.4}
        with suppress(RulesError):
            return Rules.from_dict(rules.to_dict() | changed | fixed)


def narrow_rules(rng, **fixed):
    """The same with only the first 25 settings. Pinned tests rest on what a seed gives."""
    while True:
        players = fixed.get("players") or rng.randint(2, 8)
        settings = {
            "sides": rng.choice([n for n in range(2, 8) if players % n == 0]),
            "decks": rng.randint(1, 10),
            "hand_size": rng.randint(5, 15),
            "foot_size": rng.randint(5, 15),
            "minimums": [rng.choice([0, 30, 50, 90, 120, 150]) for _ in range(rng.randint(1, 3))],
            "target_score": rng.choice([0, 500, 3000]),
            "draw": rng.randint(1, 3),
            "pile_take": rng.choice([0, 1, 2, 5, 7]),
            "max_wilds": rng.randint(0, 3),
            "need_books": rng.randint(0, 5),
            "need_clean": rng.randint(0, 2),
            "need_dirty": rng.randint(0, 2),
            "need_wild": rng.randint(0, 1),
            "red_three_points": rng.choice([0, 100, 300, 500]),
            "sevens_bonus": rng.choice([0, 1500]),
            "open_before_taking": rng.random() < 0.5,
            "wild_melds": rng.random() < 0.5,
            "partner_in_foot": rng.random() < 0.5,
            "ask_partner": rng.random() < 0.5,
            "final_discard": rng.random() < 0.5,
            **{name: rng.choice(CHOICES[name]) for name in _FIRST_CHOICES},
        }
        changed = {name: value for name, value in settings.items() if rng.random() < 0.6}
        try:
            return Rules.of(rng.choice(list(PRESETS)), **changed | {"players": players} | fixed)
        except RulesError:
            continue


def random_move(view, rng):
    """A legal move for the seat to act, whose view this is."""
    return next(move for move in _ideas(view, rng) if legality.is_legal(view, move))


def _ideas(view, rng):
    seat = view.seat
    if view.table.unanswered:
        yield Move(seat, Verb.YES if rng.random() < 0.8 else Verb.NO)
    if view.in_foot and rng.random() < (0.05 if _missing(view.rules, view.melds) else 0.5):
        yield Move(seat, Verb.ASK)
    if view.table.phase is Phase.DRAW:
        if not legality.pile_obstacle(view) and rng.random() < 0.6:
            yield from _meldings(view, rng, Verb.TAKE)
        yield Move(seat, Verb.DRAW)
    if rng.random() < 0.85:
        yield from _meldings(view, rng, Verb.MELD)
    yield Move(seat, Verb.DISCARD, card=_discard(view, rng))


def _meldings(view, rng, verb):
    """A random run of sound placements, then shorter ones in case it leaves too few cards."""
    melds, held, placements = view.melds, view.held, ()
    if verb is Verb.TAKE:
        placements = (_pile_placement(view, rng),)
        if not _is_sound(view, placements[0]):
            return
        melds = legality.melds_after(view, placements, taking=True)
        held = without(held, cards_of(placements))
    most = rng.choice([1, 2, 3, 99, 99]) if view.melds else 99
    while len(placements) < most:
        placement = _placement(view.rules, melds, held, rng, eager=not view.melds)
        if placement is None:
            break
        placements += (placement,)
        melds, held = placed(view.rules, melds, placement), without(held, placement.cards)
    if not view.melds and placements:
        yield Move(view.seat, verb, placements[: rng.randint(1, len(placements))])
    for count in range(len(placements), 0, -1)[:3]:
        yield Move(view.seat, verb, placements[:count])


def _pile_placement(view, rng):
    top = view.table.pile[-1]
    same = by_rank(view.held).get(RANK_OF[top], [])
    rng.shuffle(same)
    wilds = [card for card in view.held if card in WILD_CARDS and card not in same]
    least = 2 if legality.needs_a_pair(view) else 0
    for _ in range(4):
        cards = (*same[: rng.randint(least, len(same))], *wilds[: rng.choice([0, 0, 0, 1, 2])])
        target = _target(view.melds, None if top in WILD_CARDS else RANK_OF[top], rng)
        if _is_sound(view, Placement(target, cards)):
            return Placement(target, cards)
    return Placement(None, tuple(same[:2]))


def _is_sound(view, first):
    with suppress(IllegalMove):
        return legality.melds_after(view, (first,), taking=True)


def _placement(rules, melds, held, rng, *, eager):
    """Mostly one that works toward books, sometimes a whim; None if nothing comes to mind."""
    groups = {rank: cards for rank, cards in by_rank(held).items() if rank in NATURALS}
    wilds = [card for card in held if card in WILD_CARDS]
    rng.shuffle(wilds)
    missing = _missing(rules, melds)
    ideas = []
    for rank, same in groups.items():
        rng.shuffle(same)
        target = _target(melds, rank, rng)
        room = BOOK_SIZE - (0 if target is None else melds[target].size)
        count = rng.randint(1, len(same)) if rng.random() < 0.15 else room if room > 0 else 99
        cards = same[:count]
        needs_wild = target is None and len(cards) == 2
        if rng.random() < (0.05 if not needs_wild else 0.8 if eager or not missing else 0.15):
            cards += wilds[: rng.choice([1, 1, 2])]
        ideas.append((target, cards))
    if wilds:
        ideas.append((_target(melds, None, rng), wilds[: rng.randint(1, 5)]))
        for at, meld in enumerate(melds):
            short = BOOK_SIZE - meld.size
            if eager or not missing or rng.random() < 0.02:
                ideas.append((at, wilds[: rng.randint(1, 2)]))
            elif 0 < short <= len(wilds) and (
                meld.wilds or missing.keys() & {MeldKind.DIRTY, None}
            ):
                ideas.append((at, wilds[:short]))
    rng.shuffle(ideas)
    for target, cards in ideas:
        with suppress(IllegalMove):
            placed(rules, melds, Placement(target, tuple(cards)))
            return Placement(target, tuple(cards))
    return None


def _target(melds, rank, rng):
    same = [at for at, meld in enumerate(melds) if meld.rank == rank]
    if rng.random() < 0.15:
        return rng.choice([None, *same])
    unfinished = [at for at in same if not melds[at].is_book]
    return max(unfinished, key=lambda at: melds[at].size, default=rng.choice([None, *same[:1]]))


def _discard(view, rng):
    if rng.random() < 0.1:
        return rng.choice(view.held)
    groups = by_rank(view.held)

    def use(card):
        rank = RANK_OF[card]
        return 99 if card in WILD_CARDS else len(groups[rank]) if rank in NATURALS else 0

    return min(view.held, key=lambda card: use(card) + rng.random())


def _missing(rules, melds):
    return books_missing(rules, melds)
