import re

from tests.kit.sitting import text_mode
from tests.kit.situations import end_turn, two_people


async def test_the_table_and_text_mode_both_tell_the_last_move(world):
    ann, bob = await two_people(world)
    await text_mode(bob)
    await ann.slash("hand")
    await end_turn(ann)
    await world.wait(5)
    alt = world.table().pictures[0]["description"]
    discard = re.search(r"Pile 2, (.*?) on top", alt)[1]
    assert f"**Ann** discarded {discard}." in world.table().text
    assert f"**Ann** discarded {discard}." in (await bob.slash("hand")).text
