from bot.model.parts import Button, Menu, Option, Screen, lines, row
from bot.storage.preferences import Preferences
from bot.ui.controls import Do, control, menu_control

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
        "When on, nobody else sees your name there or in `/record`, or your `/stats`.",
    ),
}


def own_settings(preferences: Preferences, added: Screen) -> Screen:
    """`added` is what features have to say."""
    told, switches = [], []
    for key, (title, meaning) in SWITCHES.items():
        on = getattr(preferences, key)
        told.append(lines(f"**{title}: {'on' if on else 'off'}**", f"-# {meaning}"))
        switches.append(Option(f"{title}: turn {'off' if on else 'on'}", f"{key}:{int(not on)}"))
    return [
        lines("## Your settings", *told),
        Menu("Turn one on or off…", menu_control(PREFER_CONTROL), tuple(switches)),
        *added,
        *row(Button("Erase my data…", control(Do.ERASE))),
    ]
