"""A person who plays by reading the panel, and knows nothing else about the game."""

import re


async def click_once(person):
    """Make the next click of this person's turn. False if their panel asks nothing of them."""
    panel = person.panel
    if panel is None:
        return False
    for label in ("Yes", "Next hand", "Go out", "May I go out?", "Take pile", "Open with"):
        if panel.button(label):
            await person.press(panel, label)
            return True
    for label in ("Play out", "Lay down", "Add", "Draw", "Discard a", "Take back"):
        if panel.button(label):
            await person.press(panel, label)
            if label == "Take back" and person.panel.button("Draw"):  # Or they take the pile again.
                await person.press(person.panel, "Draw")
            return True
    quick = panel.menu("Quick melds")
    worthwhile = [
        option["label"]
        for option in sorted(quick["options"] if quick else (), key=_is_for_wilds, reverse=True)
        if "book" in option["description"] or _is_for_wilds(option)
    ]
    if worthwhile and "Waiting" not in panel.text:
        await person.choose(panel, "Quick melds", worthwhile[0])
    elif menu := panel.menu("Discard"):
        options = sorted(
            menu["options"],
            key=lambda o: (
                "Wild" in o["description"],
                "Blocks" not in o["description"],
                o["description"][-1],
            ),
        )
        await person.choose(panel, "Discard", options[0]["label"])
    else:
        return False
    return True


def _is_for_wilds(option):
    """It starts a meld of wilds or adds to one. Classic needs a book of them."""
    label = option["label"].lower()
    return "wilds" in label or bool(re.fullmatch(r"(\w+ )?(2|joker)s?( \+ .*)?", label))


async def play_turn(person):
    """Click until this person's turn is over, or has come round again."""
    await person.draw()
    assert await click_once(person), f"nothing to do on {person.panel}"
    while not (person.panel.starts_a_turn or person.panel.button("Next hand")):
        if not await click_once(person):
            return


async def play_on(people, until, between=None):
    """Everyone plays until `until()`, opening a panel when the table says it is their turn."""
    while not until():
        for person in people:
            if await click_once(person):
                break
        else:
            for person in people:
                await person.slash("hand")
            assert until() or any([await click_once(person) for person in people]), "stuck"
        if between:
            await between()
