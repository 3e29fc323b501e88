"""Finding a time zone from what is typed, and saving none that was not agreed to."""

from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.features.settings import zones
from bot.features.settings.reach import SEARCH
from bot.model.daily_time import is_zone
from bot.storage.preferences import Preferences

JULY_NOON = datetime(2026, 7, 1, 12, tzinfo=UTC).timestamp()
EASTERN, CENTRAL, PACIFIC = "America/New_York", "America/Chicago", "America/Los_Angeles"
LINES = Path(__file__).with_name("typed_zones.tsv").read_text(encoding="utf-8").splitlines()
IN_PUBLIC = dict(line.split("\t") for line in LINES if not line.startswith("#"))


def found(typed):
    return [match.zone for match in SEARCH.find(typed, JULY_NOON)]


def outcome(typed, meant):
    offered = [zones.offsets(zone, JULY_NOON) for zone in found(typed)]
    if zones.offsets(meant, JULY_NOON) in offered:
        return "one" if len(offered) == 1 else "choice"
    return "wrong" if offered else "unknown"


async def type_in(person, typed):
    menu = await person.send_control(await person.slash("settings"), "hf:myzone")
    await person.press(menu, "Somewhere else")
    return await person.fill_in(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Paris, TX", CENTRAL),
        ("London, ON", "America/Toronto"),
        ("Gary, Indiana", CENTRAL),
        ("Portland Maine", EASTERN),
        ("El Paso, Texas, USA", "America/Denver"),
        ("Nowheresville, Ohio", EASTERN),
        ("Sector 62, Noida, India", "Asia/Kolkata"),
        ("Perth WA", "Australia/Perth"),
        ("I live in Chicago", CENTRAL),
        ("  new york ", EASTERN),
        ("São Paulo", "America/Sao_Paulo"),
        ("U.K.", "Europe/London"),
        ("asia/calcutta", "Asia/Kolkata"),
        ("US/Pacific", PACIFIC),
        ("America/Argentina/Buenos_Aires", "America/Argentina/Buenos_Aires"),
        ("Etc/GMT+5", "Etc/GMT+5"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("+0545", "Asia/Kathmandu"),
        ("17:30", "Asia/Kolkata"),
    ],
)
def test_what_has_one_meaning(typed, zone):
    assert found(typed) == [zone]


@pytest.mark.parametrize(
    ("typed", "likeliest"),
    [
        ("Portland", [PACIFIC, EASTERN]),
        ("GMT-8", ["Etc/GMT+8", PACIFIC]),
        ("UTC−8", ["Etc/GMT+8", PACIFIC]),
        ("UTC+10", ["Etc/GMT-10", "Australia/Sydney"]),
        ("IST", ["Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"]),
        ("AEST", ["Australia/Sydney", "Australia/Brisbane"]),
        ("Central European Time", ["Europe/Paris"]),
        ("Calcutta", ["Asia/Kolkata"]),
        ("Indiana", ["America/Indiana/Indianapolis", CENTRAL]),
        ("Georgia", [EASTERN, "Asia/Tbilisi"]),
        ("Central Florida", [EASTERN, CENTRAL]),
        ("Paris, Ontario", ["America/Toronto"]),
        ("8:02 am", [EASTERN]),
    ],
)
def test_what_has_several(typed, likeliest):
    assert found(typed)[: len(likeliest)] == likeliest
    assert len(likeliest) <= len(found(typed)) <= 6


@pytest.mark.parametrize(
    "typed", ["", "../../etc", "Xyzzy", "25:00", "🙂", "GMT+99", "time", "Paris, Xyzzy", "Chicgo"]
)
def test_what_has_none(typed):
    assert found(typed) == []


def test_every_zone_that_a_time_or_an_offset_offers_can_be_chosen():
    times = [f"{hour}:{minute:02}" for hour in range(24) for minute in (0, 30, 45)]
    offered = {zone for typed in [*times, "-12", "-13", "+14", "+15"] for zone in found(typed)}
    assert len(offered) > 40
    assert all(map(is_zone, {*offered, *zones.COMMON}))


def test_what_people_write_in_public_never_leads_only_to_a_wrong_zone():
    outcomes = defaultdict(list)
    for typed, meant in IN_PUBLIC.items():
        outcomes[outcome(typed, meant)].append(typed)
    assert len(IN_PUBLIC) == 200
    assert outcomes["wrong"] == []
    assert len(outcomes["unknown"]) <= 6
    assert len(outcomes["one"]) >= 140


async def test_nothing_that_is_typed_is_saved_without_a_question(world):
    ann = world.person("Ann")
    form = await ann.slash("settings")
    for typed in IN_PUBLIC:
        await ann.send_control(form, "hf:askplace:quiet")
        form = await ann.fill_in(typed)
        assert form.button("Yes, save it") or form.options("Choose")
        assert await world.services.preferences.of(ann.id) == Preferences()


@pytest.mark.parametrize("typed", ["Paris, TX", "Tennessee", "6 pm", "Xyzzy"])
async def test_every_route_shows_the_name_and_the_time_before_saving(world, typed):
    ann, store = world.person("Ann"), world.services.preferences
    asked = await type_in(ann, typed)
    if options := asked.options("Choose"):
        asked = await ann.choose(asked, "Choose", next(o for o in options if "Central time" in o))
    assert "Are you on Central time?\nIt is **6:00 pm** on Wednesday there now." in asked.text
    assert await store.of(ann.id) == Preferences()
    assert "is saved" in (await ann.press(asked, "Yes, save it")).text
    assert await store.of(ann.id) == Preferences(zone=CENTRAL)


async def test_an_offset_is_named_with_the_sign_that_was_typed(world):
    ann = world.person("Ann")
    choice = await type_in(ann, "GMT-8")
    asked = await ann.choose(choice, "Choose", "4:00 pm · UTC−8")
    assert "The clocks stay the same all year" in asked.text
    assert (await ann.press(asked, "No")).options("Choose")
    assert await world.services.preferences.of(ann.id) == Preferences()


async def test_what_is_not_a_zone_is_refused(world):
    ann = world.person("Ann")
    unknown = await type_in(ann, "**Xyzzy**")
    assert r"I do not know “\*\*Xyzzy\*\*”" in unknown.text
    assert "not a place" in (await ann.send_control(unknown, "hf:zone:quiet", "../x")).text
    assert "not a place" in (await ann.send_control(unknown, "hf:zoneis:only:../x")).text
