"""Hints and moves in words, and the export of a game."""

import textwrap

from bot.model.parts import Download, Screen, capitalised, lines
from bot.model.room import Room
from bot.ui.cardwords import cards_spoken, moves_spoken, play_effect
from bot.ui.taps.play import Play
from engine import legality, plays, records
from engine.moves import Move, Verb
from engine.players import Advice
from engine.views import SeatView

_LONGEST_EFFECT = 300


def hint_words(view: SeatView, advice: Advice) -> str:
    """One sentence: the move, exactly, and then the reason."""
    move = capitalised(moves_spoken(view, [advice.move]))
    lead, because, why = advice.reason.partition(", because ")
    if lead == "Go out now":
        aim = " to go out"
    else:  # A discard's sentence may go on, as in "rather than a 4".
        aim = lead.removeprefix(move) if advice.move.card else ""
    return lines(f"💡 **{move}**{aim}{because}{why}", _small_print(view, advice.move))


def export_screen(room: Room) -> Screen:
    filename = f"handfoot-{room.id}.jsonl"
    return [
        lines(
            "Here is the whole game: its rules, decks and moves, and no names.",
            f"-# `handfoot replay {filename}` checks it and prints the scores.",
        ),
        Download(filename, (records.dumps(room.game) + "\n").encode()),
    ]


def _small_print(view: SeatView, move: Move) -> str:
    """Which meld is meant where there are several of a rank, and what going out still takes."""
    if not move.placements:
        return ""
    taking = move.verb is Verb.TAKE
    melds = legality.melds_after(view, move.placements, taking=taking)
    ranks = [meld.rank for meld in melds]
    changed = (meld for at, meld in enumerate(melds) if view.melds[at : at + 1] != (meld,))
    notes = []
    if any(ranks.count(meld.rank) > 1 for meld in changed):
        effect = play_effect(view, Play(move.placements, taking=taking))
        notes.append(f"-# {capitalised(textwrap.shorten(effect, _LONGEST_EFFECT))}.")
    left = plays.left_after(view, move.placements)
    if move.verb is Verb.MELD and view.in_foot and len(left) == 1:
        notes.append(f"-# You then go out by discarding {cards_spoken(left)}.")
    return lines(*notes)
