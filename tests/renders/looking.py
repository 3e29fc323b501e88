"""Reads what was written on a picture, and finds what covers something else or runs off it."""

from io import BytesIO
from itertools import combinations

from PIL import Image

from renders.drawing import MAX_HEIGHT, SMALLEST_TYPE, WIDTH, font
from renders.paper import Box, Paper, Written
from renders.picture import Picture


def opened(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.png))


def words_on(paper: Paper) -> list[str]:
    return [each.text for each in paper.written]


def ink_box(written: Written) -> Box:
    face, (x, y) = font(written.size, bold=written.bold), written.at
    left, top, right, bottom = face.getbbox(written.text, anchor=written.anchor)
    return x + left, y + top, x + right, y + bottom


def collisions(boxes: list[tuple[str, Box]], width: int, height: int) -> list:
    outside = [
        (what, "runs off")
        for what, (left, top, right, bottom) in boxes
        if min(left, top, width - right, height - bottom) < 0
    ]
    return outside + [
        (one, "covers", other)
        for (one, a), (other, b) in combinations(boxes, 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def faults(paper: Paper) -> list:
    """Whatever would keep a phone from showing all of a picture's words at 12 px or more."""
    width, height = paper.image.size
    found = collisions([(each.text, ink_box(each)) for each in paper.written], width, height)
    found += [(each.text, "is small") for each in paper.written if each.size < SMALLEST_TYPE]
    return found + [(paper.image.size, "is shrunk")] * (width > WIDTH or height > MAX_HEIGHT)
