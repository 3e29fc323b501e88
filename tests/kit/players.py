"""A person who plays by reading the panel, and knows nothing else about the game."""


async def click_once(person):
    """Make the next click of this person's turn. False if their panel asks nothing of them."""
    panel = person.panel
    if panel is None:
        return False
    for label in ("Yes", "Next hand", "Go out", "May I go out?", "Take pile"):
        if panel.button(label):
            await person.press(panel, label)
            return True
    if option := _worth_a_wild(panel):
        await person.choose(panel, *option)
        return True
    for label in ("Play out", "To your foot", "To foot", "Meld", "Draw", "Discard a", "Take back"):
        if (button := panel.button(label)) and (label != "Meld" or ":play:" in button["custom_id"]):
            await person.press(panel, label)
            if label == "Take back" and person.panel.button("Draw"):  # Or they take the pile again.
                await person.press(person.panel, "Draw")
            return True
    if menu := panel.menu("Discard"):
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


def _worth_a_wild(panel):
    """A menu and its option that makes a first meld or a book, or reaches the foot."""
    for title in ("First meld", "Meld with a wild"):
        options = panel.menu(title)["options"][1:] if panel.menu(title) else []
        for option in sorted(options, key=lambda o: "wilds" not in o["description"].lower()):
            note = option["description"].lower()
            # Classic needs a book of wilds.
            gains = "book" in note or "wilds" in note or "your foot" in option["label"]
            if not note.startswith("waits") and (gains or title == "First meld"):
                return title, option["label"]
    return None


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
