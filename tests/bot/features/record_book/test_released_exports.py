"""data/ has the same three games as the releases of those schemas exported them. Never edit it."""

import csv
import io
from pathlib import Path

import pytest

from bot.storage.preferences import Preferences
from tests.bot.features.record_book.test_importing import bring_in, export_of

DATA = Path(__file__).parent / "data"


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def with_semicolons_in_windows_1252(data):
    csv.writer(saved := io.StringIO(), delimiter=";").writerows(rows(data))
    return saved.getvalue().encode("cp1252")


@pytest.mark.parametrize("saved", [bytes, with_semicolons_in_windows_1252])
@pytest.mark.parametrize("schema", [3, 4])
async def test_a_released_export_comes_in_and_goes_out_the_same(world, schema, saved):
    nana = world.person("Nana", manage_guild=True)
    old = (DATA / f"export-schema-{schema}.csv").read_bytes()
    await world.services.preferences.set(nana.id, Preferences(zone="Asia/Tokyo"))

    assert "Imported **3 games**" in (await bring_in(nana, saved(old))).text
    await world.services.preferences.set(nana.id, Preferences(zone="America/Chicago"))
    assert rows(await export_of(nana)) == rows((DATA / "export-schema-4.csv").read_bytes())
