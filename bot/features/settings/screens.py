from bot.model.parts import Beside, Button, Screen, Style, lines, row
from bot.storage.preferences import Preferences
from bot.ui.controls import Do, control

PREFER_CONTROL = "prefer"

SWITCHES = {
    "pings": ("Turn pings", "A mention when the table is waiting for you."),
    "text_mode": (
        "Text mode",
        "Words in place of pictures, for screen readers and slow connections.",
    ),
    "draw_for_me": ("Draw for me", "Skips the Draw button when you cannot take the pile."),
    "confirm_discards": ("Confirm my discards", "Asks when you choose a card to discard."),
    "hidden": (
        "Hide from leaderboards",
        "Nobody else sees your name there or in `/record`, or your `/stats`.",
    ),
}


def own_settings(preferences: Preferences, added: Screen) -> Screen:
    """`added` is what features have to say."""
    screen: Screen = ["## Your settings"]
    for key, (title, meaning) in SWITCHES.items():
        on = getattr(preferences, key)
        switch = Button(
            f"Turn {'off' if on else 'on'}",
            control(PREFER_CONTROL, key, int(not on)),
            Style.PLAIN if on else Style.MAIN,
        )
        screen.append(
            Beside(lines(f"**{title}: {'on' if on else 'off'}**", f"-# {meaning}"), switch)
        )
    return [*screen, *added, *row(Button("Erase my data…", control(Do.ERASE)))]
