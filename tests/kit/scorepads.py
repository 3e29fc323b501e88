"""Keeping score on a scorepad with only what is on screen, of hands that computers play."""

import random
import re

from bot.model.rule_sets import RuleSet
from bot.storage import record_book, rule_sets
from engine.analysis.simulation import play_game
from engine.cards import RANK_OF, RED_THREE
from engine.melds import MeldKind
from engine.players import CHOOSERS

GOOD = {
    "Books": "2 clean 2 dirty",
    "Red 3s": "2",
    "Points melded": "500+3x20",
    "Points left": "-85",
}
"""A side's form that makes 1,000 + 600 + 200 + 560 − 85 = 2,275."""
_WIDE = {0x21 + n: 0xFF01 + n for n in range(94)}


async def start_pad(keeper, members=(), names="", sides=None, **options):
    """Seats go to the keeper, the members and then the names, and round the sides in turn."""
    page = await keeper.slash("scorepad", **options or {"preset": "standard"})
    await keeper.press(page, "Players")
    nobody = {label: [] for label in keeper.form if label.startswith("Others")}
    page = await keeper.fill_in(nobody | {"Players on": [keeper, *members], "Anyone": names})
    if sides and page.menu("Other sides"):
        page = await keeper.choose(page, "Other sides", sides)
    await keeper.press(page, "Start")
    return keeper.table


async def start_pad_to(keeper, target):
    """The keeper against Bob, who is a typed name, until one of them has that score."""
    world, saved = keeper.world, RuleSet("Target", "standard", {"target_score": target})
    await rule_sets.save(world.services.db, world.guild.id, saved)
    return await start_pad(keeper, names="Bob", rules=saved.name)


async def score(person, side, answers):
    if person.table.menu("Enter a score"):
        await person.choose(person.table, "Enter a score", f"Score {side}")
    else:
        await person.press(person.table, f"Score {side}")
    return await person.fill_in(answers)


async def totals(person, by_side):
    await person.press(person.table, "Totals only")
    return await person.fill_in(by_side)


async def play_out(person, hands=4):
    for _ in range(hands):
        await totals(person, {"Ann": "1,000", "Bob": "900"})


async def book(world):
    """The results in the server's record book."""
    ids = [row[0] for row in await world.services.db.rows("SELECT id FROM results")]
    return await record_book.load(world.services.db, world.guild.id, ids)


def standing(pad):
    """Each side's score, as the pad's text gives it."""
    figures = re.findall(r": \*\*(−?[\d,]+)\*\*$", pad.text, re.MULTILINE)
    return tuple(int(each.replace(",", "").replace("−", "-")) for each in figures)


async def copy_game(keeper, rules, seed, **options):
    """Computers play a game, and the keeper enters what lies on the table after each hand.

    Gives, for each hand, the engine's totals and the pad's, and last the engine's game.
    """
    chance = random.Random(seed)
    choosers = [CHOOSERS[chance.choice(("easy", "normal"))] for _ in range(rules.players)]
    game = play_game(rules, choosers, seed)
    sides = "Everyone" if rules.sides == rules.players else f"{rules.sides} sides"
    await start_pad(
        keeper, (), ",".join(f"P{n}" for n in range(1, rules.players)), sides, **options
    )
    pairs = []
    for log in game.logs:
        table = log.deal.table
        assert f"First meld: **{table.minimum(0):,}**" in keeper.table.text, (seed, keeper.table)
        out = table.outcome.went_out
        await keeper.choose(keeper.table, "Who went out", "Nobody" if out is None else _name(out))
        for side in chance.sample(range(rules.sides), rules.sides):
            await score(keeper, _name(side), _counted(log.deal, side, chance))
        pairs.append((table.totals, standing(keeper.table)))
    return pairs, game


def _name(seat):
    return f"P{seat}" if seat else "Ann"


def _counted(deal, side, chance):
    """From the cards alone, and not from the engine's score."""
    rules, melds = deal.table.rules, deal.table.sides[side].melds
    left = [card for seat in rules.seats_of(side) for card in deal.held[seat] + deal.feet[seat]]
    held = sum(RANK_OF[card] == RED_THREE for card in left)
    laid = deal.table.sides[side].red_threes
    kinds = [
        "sevens"
        if rules.sevens_bonus and m.rank == "7" and m.kind is MeldKind.CLEAN
        else str(m.kind)
        for m in melds
        if m.is_book
    ]
    threes = f"{laid}-{held}" if held else str(laid or "")
    return {
        "Books": ", ".join(f"{kinds.count(kind)} {kind}" for kind in dict.fromkeys(kinds)),
        "Red 3s": str(held) if rules.red_threes == "penalty" else threes,
        "Points melded": _typed([rules.points(meld.cards) for meld in melds], chance),
        "Points left": _typed([rules.points([card]) for card in left], chance, minus=True),
    }


def _typed(values, chance, *, minus=False):
    """In one of the ways that people would."""
    whole = sum(values)
    ways = [
        str(whole),
        f"{whole:,}",
        str(whole).translate(_WIDE),
        "+".join(map(str, values)),
        " + ".join(f"{values.count(value)}x{value}" for value in dict.fromkeys(values)),
        *([f"-{whole}", f"−{whole:,}"] if minus else []),
    ]
    return chance.choice([way for way in ways if 0 < len(way) <= 300])
