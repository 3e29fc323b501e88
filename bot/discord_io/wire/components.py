"""The parts of a screen as discord.py's components."""

import zlib
from collections.abc import Iterable
from typing import Any, TypeVar

from discord import ButtonStyle, ChannelType, SelectOption, ui

from bot.discord_io.wire.faces import Emojis
from bot.model import parts
from bot.model.parts import Style
from renders.wording import clipped

V = TypeVar("V", ui.View, ui.LayoutView)

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


def view_of(view_class: type[V], items: Iterable[ui.Item[Any]]) -> V:
    view = view_class(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()  # discord.py never stores a stopped view, so every click goes to the router.
    return view


def component(
    part: str | parts.Row | parts.Menu | parts.ChannelMenu | parts.Beside | parts.Link,
    salt: int,
    emojis: Emojis,
) -> ui.Item[Any]:
    if isinstance(part, str):
        return ui.TextDisplay(part)
    if isinstance(part, parts.Row):
        return ui.ActionRow(*(button(each, emojis) for each in part.buttons))
    if isinstance(part, parts.Beside):
        return ui.Section(part.text, accessory=button(part.button, emojis))
    if isinstance(part, parts.Link):
        return ui.ActionRow(ui.Button(label=part.label, url=part.url))
    return ui.ActionRow(_menu(part, salt, emojis))


def button(part: parts.Button, emojis: Emojis) -> ui.Item[Any]:
    emoji = emojis.get(part.face)
    return ui.Button(
        label=clipped(part.by_face if emoji else part.label, 80),
        emoji=emoji,
        style=_STYLES[part.style],
        custom_id=part.id,
        disabled=part.disabled,
    )


def _menu(part: parts.Menu | parts.ChannelMenu, salt: int, emojis: Emojis) -> ui.Item[Any]:
    # A menu's number fits in 31 bits, above those that Discord gives the other components.
    number = zlib.crc32(part.id.encode(), salt) >> 2 | 1 << 30
    if isinstance(part, parts.ChannelMenu):
        return ui.ChannelSelect(
            id=number,
            custom_id=part.id,
            placeholder=part.placeholder,
            channel_types=[ChannelType.text, ChannelType.news],
        )
    options = [_option(option, emojis) for option in part.options]
    return ui.Select(id=number, custom_id=part.id, placeholder=part.placeholder, options=options)


def _option(option: parts.Option, emojis: Emojis) -> SelectOption:
    return SelectOption(
        label=clipped(option.label, 100),
        value=option.value,
        description=clipped(option.note, 100) or None,
        emoji=emojis.get(option.face),
        default=option.chosen,
    )
