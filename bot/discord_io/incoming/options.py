"""The options of the commands that open a game."""

from bot.discord_io.incoming.feature import Argument
from bot.model.rule_sets import RuleSet, key_of
from bot.runtime.errors import Refusal
from bot.storage import rule_sets
from bot.storage.database import Database
from engine.players import LEVELS
from engine.rules import MAX_HANDS, MAX_PLAYERS, PRESETS


async def _suggest_rules(db: Database, guild_id: int | None, typed: str) -> list[str]:
    found = [each for each in await rule_sets.of(db, guild_id) if key_of(typed) in each.key]
    return [each.name for each in sorted(found, key=lambda each: each.is_preset)]


GAME_OPTIONS = {
    "preset": Argument("Which rules to play by", {name: name for name in PRESETS}),
    "rules": Argument("House rules that this server has saved", suggest=_suggest_rules),
    "players": Argument("How many seats. Computers fill the empty ones", between=(2, MAX_PLAYERS)),
    "sides": Argument(
        "How many sides. As many as players means everyone for themselves",
        between=(2, MAX_PLAYERS - 1),
    ),
    "level": Argument("How well the computers play", {name: name for name in LEVELS}),
    "hands": Argument("How many hands the game lasts. 1 is a quick game", between=(1, MAX_HANDS)),
}


async def chosen_rules(
    db: Database, guild_id: int | None, preset: str | None = None, saved: str | None = None
) -> RuleSet:
    if preset and saved:
        raise Refusal("Choose a `preset` or saved `rules`, not both.")
    name = preset or saved or await rule_sets.default_key(db, guild_id)
    return await rule_sets.named(db, guild_id, name)
