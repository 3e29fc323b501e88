"""Control ids: "hf:<what>:<argument>:…". Each carries all it needs, so it outlives a restart.

A word and its arguments never change their meaning, since buttons already posted hold them.
"""

from dataclasses import replace
from enum import StrEnum

from bot.model.parts import Beside, Button, Screen
from bot.model.room import Room

PREFIX = "hf"


class Do(StrEnum):
    """The controls that features share. Each feature keeps the words of its own."""

    JOIN = "join"
    SWITCH = "switch"
    LEAVE = "leave"
    START = "start"

    HAND = "hand"
    TURN = "turn"
    HISTORY = "history"
    MORE = "more"
    NEXT = "next"
    REMATCH = "rematch"

    HELP = "help"
    PLAY = "play"
    SOLO = "solo"
    DAILY = "daily"
    CHALLENGE = "challenge"
    SCOREPAD = "scorepad"

    COVER = "cover"
    PAUSE = "pause"
    UNPAUSE = "unpause"
    COME_BACK = "comeback"
    SEATS = "seats"
    ADMIT = "admit"
    END = "end"
    PACE = "pace"
    REMOVE = "remove"
    LOBBY_MORE = "lobbymore"
    HERE = "here"

    RULES = "rules"
    DISMISS = "dismiss"
    SETTINGS = "settings"
    ZONE = "myzone"
    ERASE = "erase"

    HOUSE = "house"

    LEARN = "learn"
    ALLOW_HINTS = "allowhints"
    REVIEW = "review"
    REVIEW_PAGE = "reviewpage"
    PRACTISE_HABIT = "habit"
    EXPORT = "export"


class UnknownControl(Exception):
    """Raised for a control that no screen offers any more, so that it gets the general answer."""


def control(do: str, *arguments: int | str) -> str:
    return ":".join(map(str, (PREFIX, do, *arguments)))


def menu_control(do: str, *arguments: int | str) -> str:
    """For a menu whose choice is the handler's last argument."""
    return control(do, *arguments, "")


MY_SETTINGS = Button("My settings", control(Do.SETTINGS))
"""For places in which people may have no commands."""
LEARN = Button("Learn to play", control(Do.LEARN))


def review_button(room: Room, hand: int) -> Button:
    return Button("Review", control(Do.REVIEW, room.id, hand))


def earlier_review_button(room: Room, hand: int) -> Button | None:
    """For the hand before `hand`, if there was one."""
    return replace(review_button(room, hand - 1), label=f"Review hand {hand}") if hand else None


def export_button(room: Room) -> Button:
    return Button("Export", control(Do.EXPORT, room.id))


LESSON_OFFER: Screen = [Beside("-# New to Hand and Foot? A guided hand takes five minutes.", LEARN)]
