"""/settings: a person's own choices."""

from bot.screens.controls import Do, control
from bot.screens.parts import Beside, Button, Screen, Style, lines
from bot.storage.preferences import Preferences

SWITCHES = {
    "pings": ("Turn pings", "A mention when the table is waiting for you."),
    "text_mode": (
        "Text mode",
        "Words in place of pictures, for screen readers and slow connections.",
    ),
}


def own_settings(preferences: Preferences) -> Screen:
    screen: Screen = ["## Your settings"]
    for key, (title, meaning) in SWITCHES.items():
        on = getattr(preferences, key)
        switch = Button(
            f"Turn {'off' if on else 'on'}",
            control(Do.PREFER, key, int(not on)),
            Style.PLAIN if on else Style.MAIN,
        )
        screen.append(
            Beside(lines(f"**{title}: {'on' if on else 'off'}**", f"-# {meaning}"), switch)
        )
    return screen
