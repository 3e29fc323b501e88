"""The parts of a screen as Discord's JSON.

discord.py's items take longer to build, and refer to one another, so they would lie in memory
until the next garbage collection.
"""

import zlib
from typing import Any

from discord import ButtonStyle, ChannelType, ComponentType, ui

from bot.discord_io.wire.faces import Emojis
from bot.model import parts
from bot.model.parts import Style
from engine.cards import Rank
from renders.wording import clipped

Json = dict[str, Any]

STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


class Components(ui.LayoutView):
    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._json = components
        self.stop()  # discord.py never stores a stopped view: every click goes to the router.

    def to_components(self) -> list[Json]:
        return self._json

    def has_components_v2(self) -> bool:
        return True


def picture(filename: str, alt: str | None) -> Json:
    item = {"media": _attached(filename), "spoiler": False, **_given(description=alt)}
    return {"type": ComponentType.media_gallery.value, "items": [item]}


def download(filename: str) -> Json:
    return {"type": ComponentType.file.value, "file": _attached(filename), "spoiler": False}


def component(
    part: str | parts.Row | parts.Menu | parts.ChannelMenu | parts.Beside | parts.Link,
    salt: int,
    emojis: Emojis,
) -> Json:
    if isinstance(part, str):
        return _text(part)
    if isinstance(part, parts.Row):
        return _row(*(_button(button, emojis) for button in part.buttons))
    if isinstance(part, parts.Beside):
        beside = {"components": [_text(part.text)], "accessory": _button(part.button, emojis)}
        return {"type": ComponentType.section.value, **beside}
    if isinstance(part, parts.Link):
        link = {"style": ButtonStyle.link.value, "label": part.label, "url": part.url}
        return _row({"type": ComponentType.button.value, "disabled": False, **link})
    menu = {
        "id": zlib.crc32(part.id.encode(), salt) >> 2 | 1 << 30,
        "custom_id": part.id,
        "placeholder": part.placeholder,
        "min_values": 1,
        "max_values": 1,
        "disabled": False,
    }
    if isinstance(part, parts.ChannelMenu):
        kinds = [ChannelType.text.value, ChannelType.news.value]
        return _row({"type": ComponentType.channel_select.value, "channel_types": kinds, **menu})
    options = [_option(option, emojis) for option in part.options]
    return _row({"type": ComponentType.string_select.value, "options": options, **menu})


def _text(content: str) -> Json:
    return {"type": ComponentType.text_display.value, "content": content}


def _row(*components: Json) -> Json:
    return {"type": ComponentType.action_row.value, "components": list(components)}


def _button(button: parts.Button, emojis: Emojis) -> Json:
    emoji = _emoji(button.face, emojis)
    return {
        "type": ComponentType.button.value,
        "style": STYLES[button.style].value,
        "disabled": button.disabled,
        "custom_id": button.id,
        **_given(label=clipped(button.by_face if emoji else button.label, 80), emoji=emoji),
    }


def _option(option: parts.Option, emojis: Emojis) -> Json:
    return {
        "label": clipped(option.label, 100),
        "value": option.value,
        "default": option.chosen,
        **_given(description=clipped(option.note, 100), emoji=_emoji(option.face, emojis)),
    }


def _emoji(rank: Rank, emojis: Emojis) -> object:
    return emojis[rank].to_dict() if rank in emojis else None


def _attached(filename: str) -> Json:
    return {"url": f"attachment://{filename}"}


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
