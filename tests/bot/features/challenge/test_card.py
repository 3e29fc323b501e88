"""The public card: what it says, when it closes, and where the bot cannot edit it at will."""

import pytest

from tests.kit.challenges import card_of, given, id_on, play, play_out, rows, try_of
from tests.kit.sitting import assert_within_limits, prefer
from tests.kit.tries import DAY, MINUTE


@pytest.fixture(params=["a group DM", "a server without the bot"])
async def away(request, world):
    """Ann and Bob, where the bot has only their tokens."""
    people = world.people("Ann", "Bob")
    channel = people[0].actor.user.dm_channel if request.param == "a group DM" else world.channel
    people = [person.at(channel) for person in people]
    for person in people:
        person.own_install = True
    return people


async def test_without_the_bot_a_press_updates_the_card_and_nothing_goes_by_the_channel(
    world, away
):
    ann, bob = away
    paths = []

    async def line(call):
        paths.append(call.path)
        return await call.send()

    with world.intercepting(line):
        card = await ann.slash("challenge")
        assert "As of <t:" in card.text
        await world.wait(20 * MINUTE)
        assert (await bob.press(card, "Play")).private
        assert "Still playing: Bob" in card_of(ann).text
        await world.wait(20 * MINUTE)
        await play_out(bob)
        await world.restart(downtime=3 * DAY)
        assert not rows(card_of(ann))
        assert "Press **Another**" in (await ann.press(card, "Play")).text
        closed = card_of(ann)
        assert (closed.id, closed.labels) == (card.id, ["Standings", "Another"])
        assert "Bob wins" in closed.text
        assert (await bob.press(await bob.press(closed, "Standings"), "Your game")).button("Review")
        await bob.press(closed, "Another")
        await play(ann)
        assert "Ann" in rows(card_of(ann))[0]
    assert not [path for path in paths if "/channels/" in path]


async def test_without_the_bot_a_token_that_dies_early_is_not_followed_by_the_channel(world, away):
    ann, _ = away
    card = await ann.slash("challenge")
    await ann.press(card, "Play")
    paths = []

    async def line(call):
        paths.append(call.path)
        if call.path.endswith(f"/messages/{card.id}") and call.token:
            call.refuse(401, 50027)
        return await call.send()

    with world.intercepting(line):
        await play_out(ann)
    assert [path for path in paths if path.endswith(f"/messages/{card.id}")]
    assert not [path for path in paths if "/channels/" in path]


async def test_a_card_that_discord_makes_private_is_no_challenge(world):
    async def line(call):
        if "chplay" in call.text:
            call.body["data"]["flags"] |= 64
        return await call.send()

    ann = world.person("Ann")
    with world.intercepting(line):
        ann.fire_command("challenge")
        await world.env.settle()
    assert "nobody else saw it" in ann.latest.text
    assert await world.services.db.value("SELECT count(*) FROM challenges") == 0


@pytest.mark.parametrize("down", [False, True])
async def test_it_closes_after_three_days_and_a_late_finish_has_no_place(world, down):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    card = await ann.slash("challenge")
    await play(ann)
    await bob.press(card, "Play")
    await world.wait(3 * DAY - MINUTE)
    assert card_of(ann).button("Play")
    await (world.restart(downtime=DAY) if down else world.wait(2 * MINUTE))

    assert "Ann wins" in card_of(ann).text
    assert "Did not finish: Bob" in card_of(ann).text
    assert "Press **Another**" in (await cy.press(card, "Play")).text
    assert "Practice now" in (await bob.slash("hand")).text
    await play_out(bob)
    assert "no place" in (await bob.press(card, "Play")).text
    assert len(rows(card_of(ann))) == 1


@pytest.mark.parametrize("closer", ["maker", "moderator"])
async def test_its_maker_or_a_moderator_closes_it_after_a_question(world, closer):
    ann, bob = world.people("Ann", "Bob")
    closer = ann if closer == "maker" else world.person("Mod", manage_messages=True)
    card = await ann.slash("challenge")
    await bob.press(card, "Play")
    page = await bob.press(card, "Standings")
    assert not page.button("Close")
    assert "Ask whoever" in (await bob.send_control(page, f"hf:chclosenow:{id_on(card)}")).text

    question = await closer.press(await closer.press(card, "Standings"), "Close it")
    assert "Bob, still playing" in question.text
    assert card_of(ann).button("Play")
    await closer.press(question, "Close it")
    assert "closed with no results" in card_of(ann).text
    assert not card_of(ann).button("Play")


async def test_equal_margins_share_the_win_and_namesakes_and_markup_stay_plain(world):
    ann = world.person("Ann")
    card = await ann.slash("challenge")
    await given(world, card, [("Jo", 40), ("**@everyone**", -1200), ("Jo", 40)])
    await world.wait(3 * DAY + 5)
    assert "member1 and member3 share the win" in card_of(ann).text
    assert card_of(ann).text.count("🥇") == 2
    assert "🥉 \\*\\*@\u200beveryone\\*\\* · **−1,200**\n" in card_of(ann).text


async def test_two_hundred_players_fit_on_the_card_and_its_pages(world):
    ann = world.person("Ann")
    card = await ann.slash("challenge")
    await given(world, card, [(f"{n:03}" + "*" * 29, 10**6 - n // 2) for n in range(199)])
    await play(ann)
    assert_within_limits(card_of(ann))
    assert len(rows(card_of(ann))) == 5
    assert "…and 195 more" in card_of(ann).text

    seen, page = set(), await ann.press(card, "Standings")
    while True:
        assert_within_limits(page)
        assert rows(page)[-1].startswith("200\\. Ann (you)")
        seen.update(rows(page))
        if not page.button("Next"):
            break
        page = await ann.press(page, "Next")
    assert len(seen) == 200


async def test_whoever_hides_is_on_no_standings_but_their_own(world):
    ann, bob = world.people("Ann", "Bob")
    card = await ann.slash("challenge")
    await play(ann)
    await play(bob)
    await prefer(bob, "hidden", on=True)
    page = await ann.press(card, "Standings")
    assert "Bob" not in str([card_of(ann).components, page.components])
    forged = await ann.send_control(page, f"hf:chcompare:{id_on(card)}:2")
    assert "not on the standings" in forged.text
    assert "Bob (you)" in (await bob.press(card, "Standings")).text
    await prefer(bob, "hidden", on=False)
    assert "Bob" in card_of(ann).text

    mark = len(world.env.http_requests)
    await prefer(bob, "pings", on=False)
    assert not [each for each in world.requests_since(mark) if str(card.id) in each.path]


async def test_a_skill_that_comes_late_is_added_to_the_card(world, monkeypatch):
    ann = world.person("Ann")
    await ann.slash("challenge")
    await ann.press(card_of(ann), "Play")
    with monkeypatch.context() as patch:
        patch.setattr(world.services.ratings, "_begin", lambda room, hand: None)
        await play_out(ann)
    assert "Skill" not in rows(card_of(ann))[0]
    await world.restart()
    assert "Skill" in rows(card_of(ann))[0]


async def test_names_that_automod_refuses_become_numbers(world):
    async def line(call):
        return call.refuse(400, 200000) if "Rude" in call.text else await call.send()

    ann, rude = world.people("Ann", "Rude")
    card = await ann.slash("challenge")
    with world.intercepting(line):
        await play(ann)
        await play(rude, "easy")
        assert "Player 2" in card_of(ann).text
        page = await ann.press(card, "Standings")
        assert "You and Player 2" in (await ann.choose(page, "Compare", "Player 2")).text


async def test_a_deleted_card_stays_deleted_and_its_tries_go_on(world):
    ann = world.person("Ann")
    card = await ann.slash("challenge")
    await ann.press(card, "Play")
    await world.delete(card)
    await play_out(ann)
    await world.wait(3 * DAY + 5)
    assert not world.messages()
    assert "Ann wins" in (await ann.press(ann.latest, "Standings")).text


async def test_another_has_the_same_terms_and_new_cards_and_is_posted_once(world):
    ann, bob = world.people("Ann", "Bob")
    card = await ann.slash("challenge", hands=3, preset="kitchen")
    await bob.press(card, "Play")
    first = await try_of(bob)
    for person in (bob, bob, ann):
        person.fire(card, card.button("Another")["custom_id"])
    await world.env.settle()
    assert len(world.messages()) == 2
    assert "Challenge 2\n-# 3 hands · Kitchen rules" in card_of(ann).text

    await world.wait(MINUTE)
    await bob.press(await bob.press(card, "Another"), "Play")
    second = await try_of(bob)
    assert second.rules == first.rules
    assert second.game.logs[0].deck != first.game.logs[0].deck
    await world.wait(4 * DAY)
    await ann.press(card, "Another")
    assert "Challenge 3" in card_of(ann).text


async def test_in_a_channel_that_the_bot_cannot_see_a_press_updates_the_card(world):
    ann = world.person("Ann")
    card = await ann.slash("challenge")
    await ann.press(card, "Play")
    await world.deny("view_channel")
    await world.wait(20 * MINUTE)
    mark = len(world.env.http_requests)
    await play_out(ann)
    assert not world.requests_since(mark)
    await ann.press(card, "Standings")
    assert "Ann" in rows(card_of(ann))[0]


async def test_a_card_whose_place_was_never_stored_is_found_by_its_first_press(world):
    ann = world.person("Ann")
    await ann.slash("challenge")
    await world.services.db.write("UPDATE challenges SET card = NULL")
    await play(ann)
    assert "Ann" in rows(card_of(ann))[0]
    assert len(world.messages()) == 1
