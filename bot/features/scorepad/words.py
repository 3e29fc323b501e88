"""What a pad's sides and rules are called."""

from bot.features.scorepad.pad import Pad
from bot.model.names import escaped, isolated
from renders.wording import listed


def side_label(pad: Pad, side: int) -> str:
    """For a button, a menu or a form, which show text as it is."""
    return listed([isolated(name.display) for name in pad.names[side :: pad.sides]], "&")


def side_name(pad: Pad, side: int) -> str:
    """For Markdown."""
    return listed([escaped(name.display) for name in pad.names[side :: pad.sides]], "&")


def rules_name(pad: Pad) -> str:
    return escaped(pad.rules_name) or f"{pad.preset.title()} rules"
