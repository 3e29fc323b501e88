"""What every drawing function returns."""

from dataclasses import dataclass, field

ALT_LIMIT = 1024
"""The most characters of alt text that Discord accepts."""


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes = field(repr=False)
    alt: str
