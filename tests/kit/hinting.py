"""Asking for a hint and playing it, as the tests and the benchmark both do."""

from engine.players import advise


async def fiddle(person, rng):
    """Pick cards and open questions at random, but make no move."""
    for _ in range(rng.randrange(4)):
        harmless = (":pick:", ":takeother", ":where")
        ids = [b["custom_id"] for b in person.panel.buttons]
        if ids := [each for each in ids if any(word in each for word in harmless)]:
            await person.send_control(person.panel, rng.choice(ids))


async def play_the_hint(person, game_id):
    """Gives the expert's move, and those of the person's seat that the button made."""
    if not person.panel.button("Play the hint"):
        await person.press(person.panel, "Hint")  # This stores a draw that was made for them.
    rooms = person.world.services.rooms
    before = await rooms.get(game_id)
    seat = before.seat_of(person.id)
    advice = advise(before.game.view(seat))

    await person.press(person.panel, "Play the hint")

    hand = len(before.game.logs) - 1
    since = (await rooms.get(game_id)).game.logs[hand].moves[len(before.game.logs[hand].moves) :]
    return advice.move, [move for move in since if move.seat == seat]
