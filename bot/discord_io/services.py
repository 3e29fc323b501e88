"""The parts of a running bot, wired together."""

from collections import Counter

import discord

from bot.play.timers import Timers
from bot.runtime.tasks import Tasks
from bot.runtime.clock import Clock
from bot.features.coaching.coach import Coach
from bot.config import Config
from bot.features.daily.boards import Boards
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Deals
from bot.features.daily.midnight import Midnight
from bot.discord_io.sender import Sender
from bot.discord_io.layout import Layouts
from bot.discord_io.panels import Panels
from bot.discord_io.pings import Pings
from bot.discord_io.publisher import Publisher
from bot.discord_io.slots import Chatter
from bot.discord_io.tables import Tables
from bot.discord_io.tokens import Tokens
from bot.features.housekeeping.departures import Departures
from bot.features.housekeeping.rounds import Housekeeping
from bot.play.registry import Rooms
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from bot.trimmers import Trimmers


class Services:
    def __init__(self, client: discord.Client, config: Config) -> None:
        self.config = config
        self.db = Database(config.database_path)
        self.clock = Clock()
        self.tasks = Tasks()
        self.rooms = Rooms(self.db, self.clock)
        self.preferences = PreferenceStore(self.db)
        self.layouts = Layouts()
        self.chatter = Chatter()
        self.tokens = Tokens(self.db, self.tasks)
        self.sender = Sender(client, self.layouts, self.tokens)
        self.calendar = Calendar(config.daily_timezone)
        self.deals = Deals(self.db, self.rooms, self.calendar)
        self.boards = Boards(self.db, self.calendar)
        self.midnight = Midnight(
            self.db, self.calendar, self.boards, self.sender, self.tasks, client
        )
        self.coach = Coach(self.calendar)
        trim = Trimmers(self.db, self.calendar, self.coach).trim
        self.panels = Panels(self.rooms, self.preferences, self.sender, self.chatter, trim)
        pings = Pings(client, self.rooms, self.preferences, self.sender)
        tables = Tables(client, self.rooms, pings, self.sender, self.chatter)
        self.in_flight: Counter[int] = Counter()
        """How many interactions of each person are being handled."""
        self.publisher = Publisher(self.rooms, tables, self.panels, self.tasks, self.in_flight)
        self.alarms = Timers(self.rooms, self.publisher, self.clock, self.tasks)
        self.departures = Departures(client, self.db, self.rooms)
        self.housekeeping = Housekeeping(self.db, self.departures, self.tasks)
