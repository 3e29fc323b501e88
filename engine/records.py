"""Game records: the public JSON format of docs/records.md."""

import json
import reprlib
from typing import Any

from engine.cards import Card, parse_card
from engine.deal import check_deck
from engine.errors import (
    DealError,
    HandFootError,
    IllegalMove,
    NotationError,
    RecordError,
    RulesError,
)
from engine.game import Game
from engine.moves import Move
from engine.rules import Rules

FORMAT = 1


class RefusedMove(HandFootError):
    """The first move of a record that is illegal or cannot be parsed. Both numbers count from 0."""

    def __init__(self, hand: int, move: int, written: str, reason: str) -> None:
        super().__init__(reason)
        self.hand = hand
        self.move = move
        self.written = written
        """The move as the record has it, quoted, and cut short if it is very long."""


def to_record(game: Game) -> dict[str, Any]:
    hands = [{"deck": " ".join(log.deck), "moves": list(map(str, log.moves))} for log in game.logs]
    return {"format": FORMAT, "rules": game.rules.to_dict(), "hands": hands}


def dumps(game: Game) -> str:
    """The game as one line of JSON."""
    return json.dumps(to_record(game))


def loads(text: str) -> Game:
    """Replay a record given as JSON. Raises `RecordError` or `RefusedMove`."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"This is not JSON: {error}.") from None
    return from_record(record)


def from_record(record: Any) -> Game:
    """Replay a record. Raises `RecordError` or `RefusedMove`."""
    rules, hands = _read(record)
    game = Game(rules)
    for hand, (deck, moves) in enumerate(hands):
        try:
            game = game.deal(deck)
        except DealError as error:
            raise RecordError(str(error)) from None
        for number, text in enumerate(moves):
            try:
                if not isinstance(text, str):
                    raise NotationError('A move must be text, such as "0 draw".')
                game = game.play(Move.parse(text))
            except (NotationError, IllegalMove) as error:
                raise RefusedMove(hand, number, _quoted(text), str(error)) from None
    return game


def _quoted(move: Any) -> str:
    return json.dumps(move[:200]) if isinstance(move, str) else reprlib.repr(move)[:200]


def _read(record: Any) -> tuple[Rules, list[tuple[list[Card], list[Any]]]]:
    """All that can be checked without playing a move."""
    if not isinstance(record, dict):
        raise RecordError("A record must be a JSON object.")
    version = record.get("format")
    if type(version) is not int or version < 1:
        raise RecordError(f'A record needs its format number: "format": {FORMAT}.')
    if version > FORMAT:
        raise RecordError(
            f"This record is in a newer format; this handfoot reads format {FORMAT}. Upgrade it."
        )
    settings, hands = record.get("rules", {}), record.get("hands")
    if not isinstance(settings, dict):
        raise RecordError('"rules" must be an object of settings.')
    if not isinstance(hands, list):
        raise RecordError('A record needs "hands": a list of decks with their moves.')
    try:
        rules = Rules.from_dict(settings)
    except RulesError as error:
        raise RecordError(str(error)) from None
    if not rules.target_score and len(hands) > len(rules.minimums):
        raise RecordError(f"Too many hands: {len(hands)} in a game of {len(rules.minimums)}.")
    return rules, [_read_hand(rules, number, hand) for number, hand in enumerate(hands, 1)]


def _read_hand(rules: Rules, number: int, hand: Any) -> tuple[list[Card], list[Any]]:
    if not isinstance(hand, dict) or not isinstance(hand.get("deck"), str):
        raise RecordError(f'Hand {number} needs a "deck": its cards as text, top first.')
    moves = hand.get("moves", [])
    if not isinstance(moves, list):
        raise RecordError(f'The "moves" of hand {number} must be a list.')
    try:
        deck = [parse_card(word) for word in hand["deck"].split()]
        check_deck(rules, deck)
    except (NotationError, DealError) as error:
        raise RecordError(f"Hand {number}: {error}") from None
    return deck, moves
