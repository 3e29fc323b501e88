"""Measures the computer players against each other and against the usual printed tips.

Run from the checkout: python -m benchmarks.players [--games N] [--seed TEXT]

On a shared AMD EPYC this takes 7 minutes. Below are the percentages of 200 games won, with 95%
intervals; of hands that end by going out, when all are `normal` or all `easy`; and `normal`'s p99.

    Table                   normal-easy  tips-easy   normal-tips  Out, normal  easy  ms
    standard                96 (93-98)   88 (84-92)  75 (69-80)   98           69    0.26
    classic                 88 (82-91)   74 (68-80)  68 (62-75)   89           47    0.26
    kitchen                 86 (81-90)   79 (73-84)  66 (60-72)   100          100   0.28
    2 players               89 (84-93)   78 (72-83)  70 (64-75)   89           43    0.34
    6 players, classic      98 (94-99)   88 (83-92)  72 (66-78)   88           29    0.24
    8 players               94 (90-97)   86 (81-90)  78 (72-82)   99           71    0.22
    whole pile, growing     87 (81-91)   78 (72-83)  66 (60-72)   100          100   0.29
    7s, 2 wilds, to 10,000  95 (91-97)   80 (74-85)  74 (69-80)   99           81    0.28
    kitchen, open first     92 (88-95)   78 (72-83)  63 (58-68)   100          100   0.30
"""

import argparse
import time
from array import array
from collections.abc import Iterator
from functools import partial

from engine import going_out, plays
from engine.analysis.match_statistics import Estimate, MatchResults, percentile
from engine.analysis.simulation import play_match, timed
from engine.cards import NATURALS, RANK_OF, THREES, WILDS, Card, by_rank
from engine.melds import MeldKind, books_missing
from engine.moves import Move, Placement, Placements, Verb
from engine.players import CHOOSERS, Chooser, options
from engine.rules import Rules
from engine.views import Phase, SeatView

TABLES = {
    "standard": Rules.of(),
    "classic": Rules.of("classic"),
    "kitchen": Rules.of("kitchen"),
    "2 players": Rules.of(players=2),
    "6 players, classic": Rules.of("classic", players=6),
    "8 players": Rules.of(players=8),
    "whole pile, growing books": Rules.of(pile_take=0, meld_limit=0),
    "7s 1,500, 2 wilds a meld, to 10,000": Rules.of(
        sevens_bonus=1500, max_wilds=2, target_score=10_000
    ),
    "kitchen, open first, final discard": Rules.of(
        "kitchen", open_before_taking=True, final_discard=True
    ),
}


def tips(view: SeatView) -> Move:
    """The baseline: the advice printed with most rules, followed without a slip.

    Take the pile when you can. Meld all you can and race to the foot. Keep clean the melds that
    going out needs, and finish the others with wilds. Save wilds for a wild book if one is needed.
    Discard 3s, then low odd cards; keep pairs. Go out as soon as you can.
    """
    if view.table.unanswered:
        return Move(view.seat, Verb.YES)
    if view.table.phase is Phase.DRAW:
        pairs = ((pair,) for pair in plays.pile_places(view))
        takes = pairs if view.melds else plays.openings(view, taking=True)
        return options.first_legal(view, takes, taking=True) or Move(view.seat, Verb.DRAW)
    way_out = options.way_out(view)
    return (
        (None if way_out is None else options.leaving(view, way_out))
        or options.first_legal(view, _tips_melds(view))
        or Move(
            view.seat,
            Verb.DISCARD,
            card=min(by_rank(view.held).values(), key=partial(_tips_use, view))[0],
        )
    )


def _tips_melds(view: SeatView) -> Iterator[Placements]:
    rules, melds, wilds = view.rules, view.melds, tuple(plays.wilds_in(view.held))
    if not melds:
        yield from plays.openings(view)
        return
    yield from options.naturals(view)

    missing = books_missing(rules, view.melds)
    unfinished = [at for at, meld in enumerate(melds) if not meld.is_book]
    unfinished.sort(key=lambda at: -melds[at].size)
    clean = [at for at in unfinished if melds[at].kind is MeldKind.CLEAN][
        : missing.get(MeldKind.CLEAN, 0)
    ]
    free = [at for at in unfinished if at not in clean]
    if MeldKind.WILD in missing:
        started = [at for at in unfinished if melds[at].kind is MeldKind.WILD]
        yield from (options.one_wild(view, at) for at in started)
        if not started and len(wilds) >= 3:
            yield (Placement(None, wilds[:7]),)
    else:
        yield from (options.finishing(view, at) for at in free)

    odd = sum(
        len(c)
        for r, c in by_rank(view.held).items()
        if r in THREES or (r in NATURALS and len(c) == 1)
    )
    if not view.in_foot and odd <= 2:
        pairs = sum(len(c) == 2 for r, c in by_rank(view.held).items() if r in NATURALS)
        if pairs <= len(wilds):
            yield from options.pairs_with_a_wild(view)
            yield from (options.one_wild(view, at) for at in free)
    if not view.in_foot and options.searchable(view):
        for keep in (0, 1):
            yield going_out.lay_all(rules, melds, view.held, keep=keep) or ()


def _tips_use(view: SeatView, cards: list[Card]) -> tuple[bool, bool, int, int]:
    rank = RANK_OF[cards[0]]
    return (
        rank not in THREES,
        rank in WILDS,
        0 if rank in THREES else len(cards),
        view.rules.values[rank],
    )


def percent(share: Estimate) -> str:
    bounds = f" ({share.interval[0]:.0%}–{share.interval[1]:.0%})" if share.interval else ""
    return f"{share.mean:.0%}{bounds}"


def _row(rules: Rules, games: int, seed: str) -> list[str]:
    times = array("d")
    choosers: dict[str, Chooser] = CHOOSERS | {"tips": tips}
    choosers["normal"] = timed(choosers["normal"], time.process_time, times)

    def match(first: str, second: str) -> MatchResults:
        return MatchResults(play_match(rules, (first, second), choosers, games, seed))

    pairings = (("normal", "easy"), ("tips", "easy"), ("normal", "tips"))
    wins = [percent(match(first, second).wins[first].share()) for first, second in pairings]
    alone = [match(level, level) for level in ("normal", "easy")]
    went_out = [f"{tally.went_out / tally.hands:.0%}" for tally in alone]
    return [*wins, *went_out, f"{percentile(times, 99) * 1000:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=200, help="games for each figure")
    parser.add_argument("--seed", default="benchmark")
    arguments = parser.parse_args()
    if arguments.games < 2 or arguments.games % 2:
        parser.error("--games must be even and at least 2: each set of decks is played twice")
    print(
        "| Table | normal beats easy | tips beats easy | normal beats tips "
        "| Going out, all normal | Going out, all easy | normal's p99, ms |"
    )
    print("|---" * 7 + "|")
    for name, rules in TABLES.items():
        cells = [name, *_row(rules, arguments.games, arguments.seed)]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
