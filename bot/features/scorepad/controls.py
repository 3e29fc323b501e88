from enum import StrEnum

from bot.ui import record_book


class PadDo(StrEnum):
    """As with `Do`, these never change. The first argument of each is the pad's id."""

    NEW = "padnew"
    """It has no argument, and nor has `FIND`."""
    FIND = "padfind"
    ASK_PLAYERS = "padwho"
    PLAYERS = "padplayers"
    ASK_PARTNERS = "padwith"
    PARTNERS = "padpartners"
    SIDES = "padsides"
    RULES = "padrules"
    START = "padstart"

    FORM = "padform"
    ENTER = "padenter"
    USE_MINE = "padmine"
    KEEP_THEIRS = "padtheirs"
    WENT_OUT = "padout"
    HAND = "padhand"
    CORRECT = record_book.CORRECT_PAD

    MORE = "padmore"
    FINISH = "padfinish"
    REDATE = record_book.REDATE_PAD
    CARRY_ON = "padcarryon"
    THROW_AWAY = record_book.THROW_PAD_AWAY
    THROW_AWAY_NOW = "padthrownow"
