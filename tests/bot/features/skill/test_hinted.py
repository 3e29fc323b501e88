"""A hinted decision earns no Skill, and is not reviewed."""

import pytest

from bot.model import hinted
from engine import legality
from engine.analysis.rating import rate_hand
from engine.game import Game
from engine.moves import Move, Verb
from engine.players import choose
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.kit.hinting import play_the_hint
from tests.kit.players import play_on, play_turn
from tests.kit.sitting import tap

pytestmark = pytest.mark.usefixtures("undrawn")


async def solo(world, **options):
    ann = world.person("Ann")
    await ann.slash("solo", hands=1, **options)
    return ann, await world.services.db.value("SELECT id FROM games")


async def test_a_game_played_wholly_by_the_hint_has_no_skill_and_is_still_theirs(world):
    ann, game_id = await solo(world, preset="kitchen")
    while (await world.services.rooms.get(game_id)).game.in_play:
        await play_the_hint(ann, game_id)

    assert "no Skill, because you made too few decisions without a hint" in ann.latest.text
    await ann.press(ann.latest, "Review")
    assert "You made no decisions of your own" in ann.latest.text
    stats = await ann.slash("stats")
    assert "Skill" not in stats.text
    assert not stats.pictures
    assert "**1** finished" in stats.text
    assert (await world.services.rooms.get(game_id)).played_by(0).id == ann.id


async def test_a_hint_that_is_ignored_is_left_out_too_after_a_restart_with_draw_for_me(world):
    ann, game_id = await solo(world)
    await tap(ann, "Hint")
    assert not (await world.services.rooms.get(game_id)).game.logs[0].moves
    await world.restart()
    await ann.slash("hand")
    await ann.choose(ann.panel, "Discard", ann.panel.options("Discard")[1])
    await play_turn(ann)
    await play_on([ann], until=lambda: "Skill" in ann.latest.text)

    room = await world.services.rooms.get(game_id)
    log, own = room.game.logs[0], room.own_moves(0, 0)
    assert [move.verb for move in log.moves[:2]] == [Verb.DRAW, Verb.DISCARD]
    assert room.unaided_moves(0, 0) == own - {1}
    rating = rate_hand(log, 0, own - {1})
    assert await world.services.db.value("SELECT lost FROM ratings") == rating.lost
    assert f"**Skill {rating.skill}**" in ann.latest.text
    assert "Hinted moves are left out" in ann.latest.text


def positions(preset):
    """Each move of hand after hand of `normal` play: the game before it, and the game after."""
    rules = Rules.of(preset)
    for seed in range(50):
        game = Game(rules).deal(shuffled_deck(rules, f"hinted {seed}"))
        while game.in_play:
            before, game = game, game.play(choose("normal", game.view(game.table.to_act)))
            yield before, game


def verbs(game):
    return [move.verb for move in game.logs[0].moves]


def test_a_hint_covers_what_follows_until_a_draw_or_a_discard():
    ending = [Verb.DRAW, Verb.MELD, Verb.DISCARD, Verb.DRAW]
    log = next(game for _, game in positions("standard") if verbs(game)[-4:] == ending).logs[0]
    draw, meld, discard, _ = range(len(log.moves))[-4:]

    assert hinted.given_away(log, [draw]) == {draw}
    assert hinted.given_away(log, [meld]) == {meld, discard}
    assert hinted.given_away(log, [discard]) == {discard}


def test_a_hint_says_nothing_of_the_foot_that_it_leads_to():
    game = next(
        game
        for before, game in positions("standard")
        if verbs(game)[-1] is Verb.MELD and before.logs[0].deal.feet != game.logs[0].deal.feet
    )
    meld = len(verbs(game)) - 1
    game = game.play(choose("normal", game.view(game.table.to_act)))

    assert hinted.given_away(game.logs[0], [meld]) == {meld}


def test_asking_before_a_draw_that_was_shown_does_not_shake_off_the_hint():
    undrawn, shown = next(
        (before, game)
        for before, game in positions("classic")
        if verbs(game)[-1] is Verb.DRAW
        and legality.is_legal(before.view(seat := before.table.turn), Move(seat, Verb.ASK))
    )
    seat = undrawn.table.turn
    game = undrawn.play(Move(seat, Verb.ASK))
    game = game.play(Move(game.table.to_act, Verb.NO)).play(Move(seat, Verb.DRAW))
    game = game.play(choose("normal", game.view(seat)))

    hint = hinted.plays_in(shown.logs[0])
    assert hinted.given_away(game.logs[0], [hint]) == {len(verbs(game)) - 1}
