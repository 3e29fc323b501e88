import itertools

import pytest

from bot.model.duplicate import Secret


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch, undrawn):
    numbers = itertools.count(1)
    monkeypatch.setattr(Secret, "fresh", lambda: Secret(f"{next(numbers):064x}"))
