"""The proof of the design: a kind of game that is defined here alone plays through the real bot."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bot.app import create_bot
from bot.discord_io.incoming.feature import Argument, Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.model import names
from bot.model.events import GameEnded
from bot.model.kinds import Details, GameKind, Seal
from bot.model.parts import Button, row
from bot.play import lobby
from bot.play.opening import open_private_game
from bot.play.registry import Rooms
from bot.storage import meta
from bot.ui.controls import Do, control
from engine.players import easy
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.kit import world as kit
from tests.kit.players import click_once

RULES = Rules.of(players=2, minimums=[50, 50], need_books=0, need_clean=0)


@dataclass(frozen=True)
class Dare(Details):
    word: str


@dataclass(eq=False)
class DareKind(GameKind):
    """Two short hands against `easy`, on decks that a word gives, and no hints until it is over."""

    name = "dare"
    counted_as = "Dares"
    details = Dare

    async def deck(self, room):
        return shuffled_deck(room.rules, f"{Dare.of(room).word} {len(room.game.logs)}")

    def computer(self, room):
        return easy.choose

    def seal(self, room):
        return Seal(2**31, "/dare") if room.open else None

    async def add_to_panel(self, extras, room, seat, place):
        extras.heading = f"**Dare: {Dare.of(room).word}**"
        extras.buttons.append(Button("Whose idea?", control("dareidea", room.id)))


@dataclass
class Dares(Feature):
    rooms: Rooms
    kind: DareKind = field(default_factory=DareKind)

    @Command("dare", "Play the cards that a word gives")
    async def dare(self, request, word: str):
        room = lobby.private_room(self.kind, request.person, RULES)
        room.details = Dare(word)
        await open_private_game(self.rooms, room, request.companion_for(room))
        await request.show_panel(room.id)

    @OnClick("dareidea")
    async def idea(self, request, game_id: int):
        await request.reply.send(["Yours.", *row(Button("Back", control(Do.HAND, game_id)))])

    @OnClick(Do.REMATCH, DareKind.name)
    async def again(self, request, game_id: int):
        await self.dare(request, Dare.of(await request.visit(game_id)).word + "!")


def setup(services):
    def note_step(tx, event):
        meta.put_within(tx, "dare", str(event.room.game.step))

    dares = Dares(services.rooms)
    services.events.store_with(GameEnded, note_step)
    services.rooms.add_kind(dares.kind)
    return [dares]


def with_feature(setup, config):
    bot = create_bot(config)
    bot.add_features(setup)
    return bot


async def test_it_plays_survives_a_restart_and_is_counted(tmp_path, monkeypatch, errors, undrawn):
    monkeypatch.setattr(kit, "create_bot", partial(with_feature, setup))
    async with kit.running(tmp_path / "handfoot.db", frozen=True) as world:
        ann = world.person("Ann")
        panel = await ann.slash("dare", word="plum")
        assert "Dare: plum" in panel.text
        assert not panel.button("Hint")
        assert "Yours" in (await ann.press(panel, "Whose idea?")).text

        await world.restart()
        await ann.slash("hand")
        while not ann.panel.button("Rematch"):
            assert await click_once(ann)

        room = await world.services.rooms.get(await world.services.db.value("SELECT id FROM games"))
        decks = [tuple(shuffled_deck(RULES, f"plum {hand}")) for hand in (0, 1)]
        assert [log.deck for log in room.game.logs] == decks
        assert await meta.get(world.services.db, "dare") == str(room.game.step)
        more = await ann.press(ann.panel, "More")
        assert more.button("Export")
        await ann.press(more, "Back")
        assert "Dare: plum!" in (await ann.press(ann.panel, "Rematch")).text
        assert "Dares: **1** finished" in (await ann.slash("stats")).text


async def test_the_recipe_for_a_command_works_as_written(tmp_path, monkeypatch, errors):
    guide = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text(encoding="utf-8")
    recipe = globals() | {"Argument": Argument, "Request": Request, "names": names, "Services": 0}
    exec(guide.partition("```python")[2].partition("```")[0], recipe)
    monkeypatch.setattr(kit, "create_bot", partial(with_feature, recipe["setup"]))
    async with kit.running(tmp_path / "handfoot.db", frozen=True) as world:
        ann = world.person("Ann")
        greeting = await ann.slash("hello", name="Bob")
        assert (greeting.text, (await ann.press(greeting, "Again")).text) == (
            "Hello, Bob.",
            "Hello, you.",
        )
