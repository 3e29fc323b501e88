import random
import zlib
from io import BytesIO
from itertools import cycle

import pytest
from PIL import Image

from renders.kit.cache import Cache
from renders.kit.canvas import Box, Canvas
from renders.kit.palette import PALETTE, Colour, ramp
from renders.kit.png import Effort, Strip, joined, packed
from renders.kit.text import Font


def test_every_ramp_runs_from_its_ground_to_its_ink():
    assert len(PALETTE) <= 3 * 256
    for ground in (Colour.FELT, Colour.IVORY, Colour.RED):
        for ink in Colour:
            assert (ramp(ink, ground)[0], ramp(ink, ground)[255]) == (ground, ink)


def test_text_is_smooth_and_inside_the_box_it_reports():
    canvas = Canvas(200, 60, Colour.FELT)
    box = canvas.text("HELM", 20, 30, Font(40), Colour.IVORY)
    image = Image.open(BytesIO(canvas.png()))
    left, top, right, bottom = image.getbbox()
    assert box.x <= left < right <= box.right
    assert box.y - 1 <= top < bottom <= box.bottom
    assert len(image.getcolors()) >= 4


def test_a_rounded_box_leaves_its_corners_and_surroundings_alone():
    canvas = Canvas(60, 60, Colour.FELT)
    canvas.rounded(Box(10, 10, 40, 30), 10, Colour.GOLD)
    image = Image.open(BytesIO(canvas.png()))
    assert image.getbbox() == (10, 10, 50, 40)
    assert (image.getpixel((10, 10)), image.getpixel((30, 25))) == (Colour.FELT, Colour.GOLD)


@pytest.mark.parametrize("size", [(1, 1), (7, 79), (810, 80), (33, 81), (604, 570)])
@pytest.mark.parametrize("rows", [7, 400, 2000])
def test_a_png_holds_exactly_its_pixels_and_palette(size, rows):
    width, height = size
    pixels = bytes(random.Random(0).choices(range(len(PALETTE) // 3), k=width * height))
    data = memoryview(Image.frombytes("P", size, pixels).crop((-1, 0, *size)).tobytes())
    step = rows * (width + 1)
    starts = zip(range(0, len(data), step), cycle(Effort))
    png = joined([Strip(*size, tuple(packed(data[at : at + step], how) for at, how in starts))])
    Image.open(BytesIO(png)).verify()
    image = Image.open(BytesIO(png))
    assert (image.size, image.tobytes(), bytes(image.getpalette())) == (size, pixels, PALETTE)
    # Pillow forgives a stream that is unfinished or too long; other readers may not.
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 :])) == (width + 1) * height


def test_only_the_bands_that_changed_are_packed_again():
    canvas = Canvas(50, 30, Colour.FELT)
    before = canvas.strip(Effort.QUICK, (10, 20))
    canvas.fill(Box(49, 19, 1, 1), Colour.GOLD)
    after = canvas.strip(Effort.QUICK, (10, 20), before)
    assert [a is b for a, b in zip(before.bands, after.bands, strict=True)] == [True, False, True]
    assert Image.open(BytesIO(joined([after]))).getbbox() == (49, 19, 50, 20)


def test_the_cache_forgets_what_was_least_recently_used():
    made = []

    @Cache().keep(2)
    def make(name):
        made.append(name)

    for name in "abacab":
        make(name)
    assert made == list("abcb")
