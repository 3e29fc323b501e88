from enum import StrEnum


class ChallengeDo(StrEnum):
    """The first argument of each is the challenge's id."""

    PLAY = "chplay"
    STANDINGS = "chstandings"
    COMPARE = "chcompare"
    ANOTHER = "chanother"
    CLOSE = "chclose"
    CLOSE_NOW = "chclosenow"
