"""Watches everything the bot writes, for what no player should ever meet."""

from math import inf

from tests.kit.loopback.client import Discord
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.messages import Message


class Witness:
    """Of what happens from now on."""

    def __init__(self, discord: Discord) -> None:
        self._discord = discord
        self._earlier = set(discord.interactions)
        self._posted_through: dict[Message, Interaction | None] = {}
        self._repeated: list[Message] = []
        discord.watchers.append(self._watch)

    def _watch(self, message: Message, made: Interaction | None) -> None:
        if message in self._posted_through:
            return
        self._repeated += [
            other
            for other in message.channel.newest_first(message.viewer)
            if other in self._posted_through and self._posted_through[other] is made
            if (other.text, other.control_ids) == (message.text, message.control_ids)
        ]
        self._posted_through[message] = made

    @property
    def posted_twice(self) -> list[str]:
        """Messages sent again by the same route, unless the first was then taken away."""
        return [each.text for each in self._repeated if each.id in each.channel.messages]

    @property
    def waits(self) -> list[float]:
        """For each command and click, the seconds until it was acknowledged."""
        return [
            made.took or inf
            for token, made in self._discord.interactions.items()
            if token not in self._earlier
        ]

    @property
    def notifications(self) -> list[str]:
        channels = {message.channel for message in self._posted_through}
        return [text for channel in channels for _, text in channel.notifications]
