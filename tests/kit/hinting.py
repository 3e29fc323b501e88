"""Asking for a hint and playing it, as the tests and the benchmark both do."""

from bot.ui.forced_draw import as_pressed
from engine.players import advise


async def fiddle(person, rng):
    """Pick cards and open questions at random, but make no move."""
    for _ in range(rng.randrange(4)):
        harmless = (":pick:", ":takeother", ":where")
        ids = [b["custom_id"] for b in person.panel.buttons]
        if ids := [each for each in ids if any(word in each for word in harmless)]:
            await person.send_control(person.panel, rng.choice(ids))


async def play_the_hint(person, game_id):
    """Gives the expert's move, and those of the person's seat that the button made.

    A draw that the panel had made for them is left out, and a question is answered with yes.
    """
    if not person.panel.button("Play the hint"):
        await person.press(person.panel, "Hint")
    rooms = person.world.services.rooms
    before = await rooms.get(game_id)
    seat = before.seat_of(person.id)
    step = int(person.panel.button("Play the hint")["custom_id"].split(":")[3])
    before = as_pressed(before, seat, step)
    advice = advise(before.game.view(seat))

    await person.press(person.panel, "Play the hint")
    if "### Discard " in person.panel.text:
        await person.press(person.panel, "Discard")

    hand = len(before.game.logs) - 1
    since = (await rooms.get(game_id)).game.logs[hand].moves[len(before.game.logs[hand].moves) :]
    return advice.move, [move for move in since if move.seat == seat]
