from dataclasses import dataclass

from bot.model.kinds import Details, GameKind
from bot.model.room import Room


@dataclass(frozen=True)
class Origin(Details):
    rematch_of: int | None = None


class TableKind(GameKind):
    name = "table"
    multiplayer = True
    counted_as = "Table games"
    details = Origin

    def title(self, room: Room) -> str:
        return f"{room.table_name or 'The table'} in {room.location}"

    def is_rematch(self, room: Room) -> bool:
        return Origin.of(room).rematch_of is not None


TABLE = TableKind()
