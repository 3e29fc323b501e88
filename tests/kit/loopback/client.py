"""What people do in Discord's own app, and the events that the bot gets for it."""

from typing import Any

from tests.kit.loopback import commands, payloads
from tests.kit.loopback.api import Api
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.messages import Channel, Message
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.places import Kind


class Discord(Api):
    def add_channel(self, kind: Kind = Kind.TEXT, **settings: Any) -> Channel:
        channel = Channel(kind, **settings)
        self.channels[channel.id] = channel
        if channel.bot_in_server:
            self.gateway.dispatch("GUILD_CREATE", channel.guild)
        return channel

    def install_for(self, user_id: int) -> None:
        """Add the application to that person's account."""
        assert self.user_installs, "the application does not allow user installs"
        self.installed_by.add(user_id)

    def offered(self, channel: Channel, user_id: int) -> set[str]:
        """The commands that this person sees on typing a slash."""
        installed = user_id in self.installed_by
        return {
            command["name"]
            for command in self.commands
            if commands.is_offered(command, channel, user_id, installed)
        }

    def interact(
        self, channel: Channel, user: Json, data: Json, clicked: Message | None = None
    ) -> Interaction:
        """Anyone may click a message, by the install that posted it."""
        user_id = int(user["id"])
        channel.people[user_id] = user
        owners = commands.installs_reaching(channel, user_id, user_id in self.installed_by)
        if clicked and clicked.origin:
            owners = clicked.origin["authorizing_integration_owners"]
        made = Interaction(channel, user, data, clicked, owners, made_at=self.clock.now())
        self.interactions[made.token] = made
        self.gateway.dispatch("INTERACTION_CREATE", made.event)
        return made

    def say(self, channel: Channel, user: Json, *, mentioning_bot: bool = False) -> None:
        """A mention adds the bot to a private thread."""
        if mentioning_bot and channel.kind is Kind.PRIVATE_THREAD and not channel.bot_in_thread:
            channel.bot_in_thread = True
            member = payloads.bot_in_thread(channel.id)
            self.gateway.dispatch("THREAD_CREATE", channel.channel | {"member": member})
            added = {"guild_id": str(channel.id), "member_count": 5, "added_members": [member]}
            self.gateway.dispatch("THREAD_MEMBERS_UPDATE", added | {"id": str(channel.id)})
        if channel.guild_id and channel.open_to_bot:
            said = payloads.message(payloads.snowflake(), channel.id, channel.guild_id)
            mentions = [payloads.BOT] if mentioning_bot else []
            self.gateway.dispatch("MESSAGE_CREATE", said | {"author": user, "mentions": mentions})

    def permit(self, channel: Channel, permissions: int) -> None:
        """An admin changes what the bot may do in the channel."""
        channel.permissions = permissions
        self.gateway.dispatch("CHANNEL_UPDATE", channel.overwritten)
