from dataclasses import dataclass

from bot.model.kinds import Details, GameKind
from bot.model.result import Result
from bot.model.room import Room, Status
from bot.runtime.clock import wall_time
from bot.runtime.transaction import Transaction
from bot.storage import record_book


@dataclass(frozen=True)
class Origin(Details):
    rematch_of: int | None = None


class TableKind(GameKind):
    name = "table"
    shared = True
    counted_as = "Table games"
    details = Origin

    def title(self, room: Room) -> str:
        return f"The table in <#{room.channel_id}>"

    def is_rematch(self, room: Room) -> bool:
        return Origin.of(room).rematch_of is not None

    async def record(self, tx: Transaction, before: Room | None, room: Room) -> None:
        if room.status is Status.OVER and not (before and before.status is Status.OVER):
            record_book.save(tx, Result.of(room, wall_time()))


TABLE = TableKind()
