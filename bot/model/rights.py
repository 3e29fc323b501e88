"""Who may see a game, a scorepad or a result, and who may change it.

docs/privacy.md has these rules as a table.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.place import Place

WHOLE_SERVER = -1
"""In place of a channel, for what every member may see."""


class Ownership(NamedTuple):
    """Whose something is, and where it is kept."""

    channel_id: int | None
    """None for a private game."""
    players: Collection[int | None]
    owner: int | None = None
    """The opener of a table, or whoever started a scorepad."""


@dataclass(frozen=True)
class Viewer:
    """A person, with what Discord lets them do in the channels that have games."""

    id: int
    sees: frozenset[int] = frozenset()
    moderates: frozenset[int] = frozenset()
    """The channels in which they have Manage Messages."""
    unseen: frozenset[int] = frozenset()
    """The server's other channels with games, for a query to leave out."""
    manages_server: bool = False

    def may_see(self, thing: Ownership) -> bool:
        in_sight = thing.channel_id == WHOLE_SERVER or thing.channel_id in self.sees
        return in_sight or self.may_change(thing)

    def may_change(self, thing: Ownership) -> bool:
        """To write on a pad, or to have a say in a table's pace, pause and ending."""
        return self.id in thing.players or self.may_control(thing)

    def may_control(self, thing: Ownership) -> bool:
        """To throw a pad away, or to arrange a table and remove a player from it."""
        return self.id == thing.owner or self.may_moderate(thing)

    def may_moderate(self, thing: Ownership) -> bool:
        return thing.channel_id in self.moderates

    def may_write_on(self, pad: Ownership, place: Place) -> bool:
        """With no moderator to turn to, the pad of a starter who has erased is the group's."""
        return self.may_change(pad) or (pad.owner is None and not place.has_moderators)

    def may_throw_away(self, pad: Ownership, place: Place) -> bool:
        return self.may_write_on(pad, place) and (pad.owner is None or self.may_control(pad))

    def keeps_book(self, place: Place) -> bool:
        """To put right a game with cards that has no pad, and to join any typed name in sight."""
        return self.manages_server or not place.has_moderators

    def may_replace_rules(self, author: int | None, *, is_default: bool) -> bool:
        """To save over a server's rule set, or delete it."""
        return self.manages_server or (self.id == author and not is_default)
