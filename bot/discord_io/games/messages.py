"""Which of Discord's messages show each game. The game itself knows nothing of them."""

from pydantic import BaseModel

from bot.discord_io.wire.posted import Posted
from bot.model.room import Room, Status

_COPIES_REMEMBERED = 20


class Ping(BaseModel):
    posted: Posted
    user_id: int
    cue: str
    """What it is for. Once the room has another cue, it is to be taken down."""
    direct: bool = False
    bounced: bool = False
    """It says that their DMs are closed."""
    warning: bool = False
    """It is the reminder before a computer takes over."""
    deadline: int = 0
    """The one it shows."""


class Messages(BaseModel):
    """This is the stored shape, so a new field needs a default."""

    table: Posted | None = None
    copies: list[int] = []
    """The ids of the table's earlier messages, which the bot may have been unable to delete."""
    table_posted_at: tuple[int, int] = (-1, 0)
    """The hand and turn at which the table was last brought down past the chat."""
    sheets_posted: int = 0
    panels: dict[int, Posted] = {}
    """By user id."""
    panel_brought_down: str = ""
    """The cue at which a buried panel was last sent afresh."""
    askers: dict[int, Posted] = {}
    """By user id, the private message that waits for the answer to a request for a seat."""
    pings: list[Ping] = []
    shut_out: list[str] = []
    """What the bot lacks to show the table in its channel at all."""
    no_pictures: bool = False
    """The bot may not attach files there."""
    refused_at: str | None = None
    """The cue at which Discord last refused the bot, whatever its permissions seemed to be."""

    @property
    def table_has_token(self) -> bool:
        return self.table is not None and self.table.has_token

    def shows_the_table(self, message_id: int | None) -> bool:
        current = self.table is not None and self.table.message_id == message_id
        return current or message_id in self.copies

    def owes_a_post(self, room: Room) -> bool:
        """Whether the channel is still to be sent a score sheet, or the table itself."""
        if not room.place or room.without_bot or not (room.open or room.status is Status.OVER):
            return False
        return self.table is None or self.sheets_posted < len(room.game.finished)

    def owes_a_sheet(self, room: Room) -> bool:
        return self.owes_a_post(room) and self.sheets_posted < len(room.game.finished)

    def lose_channel(self) -> None:
        self.table, self.shut_out = None, ["the channel"]
        self.pings = [ping for ping in self.pings if ping.direct]

    def start_afresh(self) -> None:
        """For a game that is resumed. Its pings are left to be taken down."""
        self.table, self.panels, self.askers = None, {}, {}
        self.shut_out, self.refused_at = [], None
        for ping in self.pings:
            ping.cue = ""

    def fit_to_place(self, room: Room, old_table: Posted | None) -> None:
        """Drop what the table's place rules out, so that nothing is owed if that changes."""
        if room.place and not room.has_own_channel:
            # The table itself shows each sheet. The last is owed, since no later edit follows.
            last_is_owed = room.status is Status.OVER and not room.without_bot
            self.sheets_posted = max(self.sheets_posted, len(room.game.finished) - last_is_owed)
        self.table = self.table and self.table.reached(by_channel=not room.without_bot)
        if not room.without_bot:
            self.copies = []
            return
        self.shut_out, self.no_pictures, self.refused_at = [], False, None
        self.pings = [ping for ping in self.pings if ping.direct]
        if old_table and old_table.message_id and not self.shows_the_table(old_table.message_id):
            self.copies = [*self.copies, old_table.message_id][-_COPIES_REMEMBERED:]

    def forget_strangers(self, room: Room) -> None:
        """Someone who has no seat any more may have erased their data."""
        self.panels = {who: at for who, at in self.panels.items() if room.seat_of(who) is not None}
        for ping in self.pings:
            if room.seat_of(ping.user_id) is None:
                ping.user_id = 0
