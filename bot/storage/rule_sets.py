"""The rule sets a server can pick from: the presets, then those it has saved."""

import json

from bot.model.rule_sets import PRESET_SETS, RuleSet, key_of
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage.database import Database


async def of(db: Database, guild_id: int | None) -> list[RuleSet]:
    found = list(PRESET_SETS)
    for name, author, rules in await db.rows(
        "SELECT name, author, rules FROM rule_sets WHERE guild_id = ? ORDER BY key", (guild_id,)
    ):
        settings = json.loads(rules)
        found.append(RuleSet(name, settings.pop("preset"), settings, author))
    return found


async def named(db: Database, guild_id: int | None, name: str) -> RuleSet:
    for rule_set in await of(db, guild_id):
        if rule_set.key == key_of(name):
            return rule_set
    raise Refusal(
        "There are no saved rules by that name here. Pick from the list, or make some with "
        "**House rules** in a `/play` lobby."
        if guild_id
        else "Only a server with the bot has saved `rules`. Choose a `preset` instead."
    )


async def marked(db: Database, guild_id: int | None, mark: str) -> RuleSet | None:
    return next((each for each in await of(db, guild_id) if each.mark == mark), None)


async def save(db: Database, guild_id: int, saved: RuleSet) -> None:
    rules = json.dumps({"preset": saved.preset, **saved.settings})
    await db.write(
        "INSERT OR REPLACE INTO rule_sets VALUES (?, ?, ?, ?, ?)",
        (guild_id, saved.key, saved.name, saved.author, rules),
    )


async def delete(db: Database, guild_id: int, key: str) -> None:
    async with db.transaction() as tx:
        await tx.execute("DELETE FROM rule_sets WHERE guild_id = ? AND key = ?", (guild_id, key))
        await tx.execute(
            "UPDATE servers SET default_rules = NULL WHERE guild_id = ? AND default_rules = ?",
            (guild_id, key),
        )


async def default_key(db: Database, guild_id: int | None) -> str:
    key = await db.value("SELECT default_rules FROM servers WHERE guild_id = ?", (guild_id,))
    return str(key or "standard")


async def set_default(db: Database, guild_id: int, key: str | None) -> None:
    await db.write(
        "INSERT INTO servers (guild_id, default_rules) VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET default_rules = excluded.default_rules",
        (guild_id, key),
    )


def disown(tx: Transaction, user_id: int) -> None:
    tx.queue("UPDATE rule_sets SET author = NULL WHERE author = ?", (user_id,))
