from collections import defaultdict
from itertools import combinations

import pytest

from renders.kit.cache import CACHE, STRIPS
from renders.kit.canvas import Box, Canvas
from renders.kit.png import joined
from renders.kit.text import lettering
from renders.seats import PLATE_WIDTH
from tests.renders.tables import opened


class Marks:
    """Every line of text and every tile drawn, by the canvas it went on."""

    def __init__(self):
        self.on = defaultdict(list)
        self.sizes = set()
        self.order = defaultdict(list)
        self.last = None

    @property
    def words(self):
        return [what for marks in self.on.values() for what, _ in marks if what]

    def read(self, canvas):
        """Its words and those of its tiles, in the order drawn."""
        each = ([it] if isinstance(it, str) else self.read(it) for it in self.order[canvas])
        return [words for some in each for words in some]

    def smallest(self, picture):
        """The size of the smallest type on a phone, which fits a picture into 302 by 350."""
        width, height = opened(picture).size
        return min(self.sizes) * min(302 / width, 350 / height)

    def faults(self):
        """Whatever leaves its canvas or covers something else."""
        found = []
        for canvas, marks in self.on.items():
            found += [
                (what, box)
                for what, box in marks
                if min(box.x, box.y, canvas.width - box.right, canvas.height - box.bottom) < 0
            ]
            found += [
                (one, a, other, b)
                for (one, a), (other, b) in combinations(marks, 2)
                if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
            ]
        return found


@pytest.fixture
def marks(monkeypatch):
    seen, text, paste, strip = Marks(), Canvas.text, Canvas.paste, Canvas.strip

    def noted_text(canvas, words, *args, **kwargs):
        box = text(canvas, words, *args, **kwargs)
        seen.on[canvas].append((words, box))
        seen.order[canvas].append(words)
        return box

    def noted_paste(canvas, sprite, x, y):
        if sprite.width != PLATE_WIDTH or seen.on.get(sprite):  # A blank plate is for writing on.
            seen.on[canvas].append((None, Box(x, y, sprite.width, sprite.height)))
        seen.order[canvas].append(sprite)
        paste(canvas, sprite, x, y)

    def noted_strip(canvas, *args):
        made = strip(canvas, *args)
        seen.order[made] = [canvas]
        return made

    def noted_joining(strips):
        seen.last = tuple(strips)
        seen.order[seen.last] = strips
        return joined(strips)

    def noted_lettering(words, font):
        seen.sizes.add(font.size)
        return lettering(words, font)

    monkeypatch.setattr(Canvas, "text", noted_text)
    monkeypatch.setattr(Canvas, "paste", noted_paste)
    monkeypatch.setattr("renders.kit.canvas.lettering", noted_lettering)
    monkeypatch.setattr(Canvas, "strip", noted_strip)
    monkeypatch.setattr("renders.table.joined", noted_joining)
    # Tiles that are remembered would not be drawn again, and so not be seen.
    CACHE.clear()
    STRIPS.clear()
    return seen
