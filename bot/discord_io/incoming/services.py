"""What every feature can be built from. Its `setup` hands each of its parts what that needs."""

import discord

from bot.config import Config
from bot.discord_io.games.channel_events import ChannelEvents
from bot.discord_io.games.panels import Panels
from bot.discord_io.games.pings import Pings
from bot.discord_io.games.publisher import Publisher
from bot.discord_io.games.shared_channels import SharedChannels
from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.games.tables import Tables
from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.audiences import Audiences
from bot.discord_io.wire.chatter import Chatter
from bot.discord_io.wire.faces import Faces
from bot.discord_io.wire.layout import Layouts
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.servers import Servers
from bot.discord_io.wire.tokens import Tokens
from bot.play.ratings import Ratings
from bot.play.registry import Rooms
from bot.play.timers import Timers
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.runtime.tasks import Tasks
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore


class Services:
    def __init__(self, client: discord.Client, config: Config) -> None:
        self.config = config
        self.features: list[Feature] = []
        self.db = db = Database(config.database_path)
        self.clock = Clock()
        self.tasks = tasks = Tasks()
        self.events = events = Events(tasks)
        self.preferences = PreferenceStore(db, events)
        self.rooms = rooms = Rooms(db, self.clock, self.preferences, events)
        self.ratings = Ratings(db, rooms, tasks, events)
        self.timers = Timers(rooms, tasks, events)
        self.servers = Servers(client)
        self.audiences = Audiences(client, db)
        self.layouts = Layouts(Faces(client, tasks))
        self.chatter = Chatter()
        self.tokens = Tokens(db, tasks)
        self.sender = sender = Sender(client, self.layouts, self.tokens)
        self.shown = shown = ShownGames(db, rooms, events)
        self.panels = Panels(rooms, self.preferences, self.chatter, self.features)
        pings = Pings(client, rooms, self.preferences, sender)
        shared = SharedChannels(tasks, events)
        tables = Tables(client, rooms, pings, sender, self.chatter, shared, self.features)
        self.publisher = Publisher(rooms, shown, tables, self.panels, sender, tasks, events)
        self.channel_events = ChannelEvents(client, db, rooms, shown, tables, self.publisher)
