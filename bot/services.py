"""The parts of a running bot, wired together."""

from collections import Counter

import discord

from bot.alarms import Alarms
from bot.chores import Chores
from bot.clock import Clock
from bot.config import Config
from bot.delivery.courier import Courier
from bot.delivery.layout import Studio
from bot.delivery.panels import Panels
from bot.delivery.publisher import Publisher
from bot.delivery.stage import Chatter
from bot.delivery.tables import Tables
from bot.rooms.registry import Rooms
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore


class Services:
    def __init__(self, client: discord.Client, config: Config) -> None:
        self.config = config
        self.db = Database(config.database_path)
        self.clock = Clock()
        self.chores = Chores()
        self.rooms = Rooms(self.db, self.clock)
        self.preferences = PreferenceStore(self.db)
        self.studio = Studio()
        self.chatter = Chatter()
        self.courier = Courier(client, self.studio)
        self.panels = Panels(self.rooms, self.preferences, self.courier, self.chatter)
        tables = Tables(client, self.rooms, self.preferences, self.courier, self.chatter)
        self.publisher = Publisher(self.rooms, tables, self.panels, self.chores)
        self.alarms = Alarms(self.rooms, self.publisher, self.clock, self.chores)
        self.in_flight: Counter[int] = Counter()
        """How many interactions of each person are being handled."""
