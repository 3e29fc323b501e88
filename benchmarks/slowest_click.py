"""The slowest click that can be found on the turn's panel, in CPU time on the event loop.

    python -m benchmarks.slowest_click [--positions N]

Positions have ten decks, odd house rules, up to all of the cards in one hand and up to a hundred
melds down. In each, a player picks more and more and tries every sort of control. A click is its
action, its moves and the next screen, with every cache empty. Exits with 1 if a click takes
over 100 ms.
"""

import argparse
import random
import signal
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.model.draft import Draft
from bot.runtime.errors import Refusal
from bot.ui.taps import first_meld
from bot.ui.taps.actions import Action
from bot.ui.taps.play import Play
from engine import going_out
from engine.cards import NATURALS, ONE_DECK, RANK_OF, THREES, WILD_CARDS, Card, by_rank, in_order
from engine.deal import Deal
from engine.errors import IllegalMove
from engine.melds import fits, grown
from engine.moves import Placements
from engine.plays import lay_naturals
from engine.views import SeatView
from tests.kit.positions import situation
from tests.kit.random_play import random_rules
from tests.kit.routes import Click, after_click, clicks_on

TARGET = 0.1
GIVE_UP = 2.0
"""Seconds after which a click is abandoned, and its position with it."""


def extreme_position(seed: int) -> Deal:
    """The first is 121 cards with 31 wilds, where wild melds keep growing."""
    rng = random.Random(seed)
    rules = random_rules(
        rng,
        players=rng.choice([2, 4]) if seed else 2,
        sides=2,
        decks=10,
        minimums=[rng.choice([0, 150, 1000, 3000, 1_000_000])],
        need_books=rng.choice([5, 5, 12, 40]),
        **({} if seed else {"meld_limit": 0, "wild_melds": True, "draw": 3}),
    )
    deck = [card for card in ONE_DECK * 10 if RANK_OF[card] not in THREES]
    rng.shuffle(deck)
    wilds = [card for card in deck if card in WILD_CARDS]
    groups = by_rank(card for card in deck if card not in WILD_CARDS)

    def cut(cards: list[Card], count: int) -> list[Card]:
        return [cards.pop() for _ in range(min(count, len(cards)))]

    held = cut(wilds, rng.choice([1, 3, 6, 10, 15, 31, 60]) if seed else 31)
    size = rng.choice([1, 2, 4, 8, 20, 40])
    for at, rank in enumerate(NATURALS):
        count = rng.choice([size, size, 2, rng.randint(0, size)]) if seed else 8 + (at < 2)
        held += cut(groups[rank], count)
    melds = []
    for _ in range(rng.choice([0, 0, 5, 15, 40, 150]) if seed else 5):
        naturals = cut(groups[rng.choice(NATURALS)], rng.choice([0, 2, 3, 3, 4, 5, 6, 7]))
        meld = naturals + cut(wilds, rng.choice([0, 0, 1, 2]) if naturals else rng.randint(3, 7))
        if fits(rules, None, meld):
            melds.append(grown(rules, None, tuple(meld)))

    settings = rules.to_dict()
    deal = situation(
        " ".join(held),
        pile="4 " * rng.choice([0, 0, 1, 30]) + rng.choice(NATURALS),
        phase=rng.choice(["draw", "play", "play"]) if seed else "play",
        in_foot=bool(melds) and rng.random() < 0.6,
        played_from_foot=range(1, rules.players),
        **settings,
    )
    sides = (replace(deal.table.sides[0], melds=tuple(melds)), deal.table.sides[1])
    return replace(deal, table=replace(deal.table, sides=sides))


def clicks_to_try(deal: Deal) -> Iterator[tuple[str, Callable[[], None]]]:
    """One of each sort of control, from drafts of a few picks, of many and of melds waiting."""
    view = deal.view(0)
    groups, wilds = by_rank(view.held), tuple(card for card in view.held if card in WILD_CARDS)
    first, *_ = groups.values()
    drafts = [Draft()]
    if deal.table.phase == "play":
        picks = (wilds[:1], (*first, *wilds[:2]), view.held[1:], view.held[: -len(wilds)])
        drafts += [Draft(in_order(each)) for each in picks]
        laid = lay_naturals(view.rules, view.melds, view.held)
        if laid and _waits(view, laid):
            waiting = Draft(waiting=laid)
            drafts += [waiting, replace(waiting, picks=waiting.in_hand(view)[-1:])]
    yield "opening the panel", partial(_show, deal, Draft())
    for draft in drafts:
        for click in {click.action: click for click in clicks_on(view, draft)}.values():
            if click.action not in (Action.CLEAR, Action.TAKE_BACK):
                yield click.action, partial(_press, deal, draft, click)


def _waits(view: SeatView, laid: Placements) -> bool:
    try:
        return isinstance(Play(laid).made(view), Draft)
    except IllegalMove:
        return False


def empty_caches() -> None:
    for module in (going_out, first_meld):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def _press(deal: Deal, draft: Draft, click: Click) -> None:
    try:
        deal, draft = after_click(deal, draft, click)
    except (Refusal, IllegalMove):
        if click.action is not Action.MELD:
            raise
    _show(deal, draft)


def _show(deal: Deal, draft: Draft) -> None:
    if not deal.table.outcome:
        list(clicks_on(deal.view(deal.table.to_act), draft))


def _seconds(click: Callable[[], None]) -> float:
    empty_caches()
    signal.setitimer(signal.ITIMER_PROF, GIVE_UP)
    start = time.process_time()
    click()
    return time.process_time() - start


def _give_up(*_: object) -> None:
    raise TimeoutError


def search(positions: int) -> float:
    signal.signal(signal.SIGPROF, _give_up)
    times: list[tuple[float, int, str]] = []
    for seed in range(positions):
        name = "listing the controls"
        try:
            for name, click in clicks_to_try(extreme_position(seed)):
                times.append((_seconds(click), seed, name))
                signal.setitimer(signal.ITIMER_PROF, GIVE_UP)
        except TimeoutError:
            times.append((GIVE_UP, seed, name))
        signal.setitimer(signal.ITIMER_PROF, 0)
    times.sort()
    slow = {seed for seconds, seed, _ in times if seconds > TARGET}
    print(
        f"{len(times):,} clicks in {positions} positions: median "
        f"{times[len(times) // 2][0] * 1000:.1f} ms; {len(slow)} positions had one over 100 ms"
    )
    example = max(each for each in times if each[1] == 0)
    for seconds, seed, name in (example, *times[-3:]):
        view = extreme_position(seed).view(0)
        print(
            f"{'over' if seconds >= GIVE_UP else '':>6}{seconds * 1000:6.0f} ms  position {seed}: "
            f"{name}, {len(view.held)} cards, {len(view.melds)} melds"
        )
    return times[-1][0]


def main() -> int:
    parser = argparse.ArgumentParser(description="Search for the slowest click.")
    parser.add_argument("--positions", type=int, default=200)
    options = parser.parse_args()
    positions = max(options.positions, 1)
    slowest = search(positions)
    return 0 if slowest <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
