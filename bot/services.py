"""The parts of a running bot, wired together."""

from collections import Counter

import discord

from bot.alarms import Alarms
from bot.chores import Chores
from bot.clock import Clock
from bot.coach import Coach
from bot.config import Config
from bot.daily.boards import Boards
from bot.daily.days import Calendar
from bot.daily.deals import Deals
from bot.daily.midnight import Midnight
from bot.delivery.courier import Courier
from bot.delivery.layout import Studio
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.publisher import Publisher
from bot.delivery.stage import Chatter
from bot.delivery.tables import Tables
from bot.delivery.tokens import Tokens
from bot.departures import Departures
from bot.housekeeping import Housekeeping
from bot.rooms.registry import Rooms
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from bot.trimmers import Trimmers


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
        self.tokens = Tokens(self.db, self.chores)
        self.courier = Courier(client, self.studio, self.tokens)
        self.calendar = Calendar(config.daily_timezone)
        self.deals = Deals(self.db, self.rooms, self.calendar)
        self.boards = Boards(self.db, self.calendar)
        self.midnight = Midnight(
            self.db, self.calendar, self.boards, self.courier, self.chores, client
        )
        self.coach = Coach(self.calendar)
        trim = Trimmers(self.db, self.calendar, self.coach).trim
        self.panels = Panels(self.rooms, self.preferences, self.courier, self.chatter, trim)
        pings = Pings(client, self.rooms, self.preferences, self.courier)
        tables = Tables(client, self.rooms, pings, self.courier, self.chatter)
        self.in_flight: Counter[int] = Counter()
        """How many interactions of each person are being handled."""
        self.publisher = Publisher(self.rooms, tables, self.panels, self.chores, self.in_flight)
        self.alarms = Alarms(self.rooms, self.publisher, self.clock, self.chores)
        self.departures = Departures(client, self.db, self.rooms)
        self.housekeeping = Housekeeping(self.db, self.departures, self.chores)
