from dataclasses import dataclass

from bot.model.kinds import Details, GameKind
from bot.model.room import Room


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


TABLE = TableKind()
