from collections import defaultdict
from itertools import combinations

import pytest

from renders.kit.cache import CACHE
from renders.kit.canvas import Box, Canvas


class Marks:
    """Every line of text and every tile drawn, by the canvas it went on."""

    def __init__(self):
        self.on = defaultdict(list)

    @property
    def words(self):
        return [what for marks in self.on.values() for what, _ in marks if what]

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
    seen, text, paste = Marks(), Canvas.text, Canvas.paste

    def noted_text(canvas, words, *args, **kwargs):
        box = text(canvas, words, *args, **kwargs)
        seen.on[canvas].append((words, box))
        return box

    def noted_paste(canvas, sprite, x, y):
        seen.on[canvas].append((None, Box(x, y, sprite.width, sprite.height)))
        paste(canvas, sprite, x, y)

    monkeypatch.setattr(Canvas, "text", noted_text)
    monkeypatch.setattr(Canvas, "paste", noted_paste)
    # Tiles that are remembered would not be drawn again, and so not be seen.
    CACHE.clear()
    return seen
