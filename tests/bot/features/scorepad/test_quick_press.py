import asyncio

from bot.features.scorepad.pads import Pads
from tests.kit.scorepads import start_pad


async def test_a_pad_pressed_before_its_posting_is_stored_opens_its_form(world, monkeypatch):
    ann, bob = world.people("Ann", "Bob")
    save, pressed = Pads._save_message, []

    async def after_a_press(*arguments):
        pad = world.table()
        pressed.append(bob.fire(pad, pad.button("Totals only")["custom_id"]))
        for _ in range(20):  # Long enough for the press to have read the pad.
            await world.services.db.value("SELECT 1")
            await asyncio.sleep(0)
        return await save(*arguments)

    monkeypatch.setattr(Pads, "_save_message", after_a_press)
    await start_pad(ann, [bob])
    assert pressed[0].modal
