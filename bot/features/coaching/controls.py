import re
from collections.abc import Iterable
from enum import StrEnum

from bot.features.coaching.coach import MOST_PRACTISED, Mistake
from bot.ui.controls import UnknownControl

_MISTAKE = re.compile(r"([0-9]{1,12})\.([0-9]{1,3})\.([0-9])")


class CoachingDo(StrEnum):
    HINT = "hint"
    PLAY_HINT = "playhint"
    ANSWER = "reviewanswer"
    PRACTICE_PAGE = "habitpage"
    PRACTICE_ANSWER = "habitanswer"


def queue_word(queue: Iterable[Mistake]) -> str:
    return "-".join(".".join(map(str, each)) for each in queue)


def read_queue(word: str) -> list[Mistake]:
    found = [_MISTAKE.fullmatch(each) for each in word.split("-")]
    if not all(found) or len(found) > MOST_PRACTISED:
        raise UnknownControl
    return [Mistake(*map(int, each.groups())) for each in found if each]
