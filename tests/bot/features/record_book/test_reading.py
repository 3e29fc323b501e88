"""What each shape of spreadsheet is read as. The people and scores are made up."""

import io
import zipfile
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook

from bot.features.record_book.importing import limits
from bot.features.record_book.importing.reading.doubts import Question
from bot.features.record_book.importing.reading.plan import plan
from bot.runtime.errors import Refusal

NOW = datetime(2026, 6, 15, 9, tzinfo=ZoneInfo("America/Chicago"))


def read(file, *replies):
    """The file must ask exactly as many questions as there are replies."""
    data, answers = file if isinstance(file, bytes) else file.replace("|", "\n").encode(), {}
    for reply in replies:
        asked = plan(data, answers, NOW)
        assert isinstance(asked, Question), f"nothing was asked for {reply}"
        answers[asked.topic] = next(n for n, o in enumerate(asked.options) if reply in o)
    found = plan(data, answers, NOW)
    assert not isinstance(found, Question), found
    return found


def games(found):
    return [
        f"{datetime.fromtimestamp(each.ended, NOW.tzinfo):%F} "
        + ", ".join(
            f"{'+'.join(p.name for p in side)} {total}"
            for side, total in zip(each.sides, each.totals, strict=True)
        )
        for each in found.new
    ]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


D, E = "2024-03-20", "2024-03-27"
SINGLES = [f"{D} Ann 1250, Bob -300", f"{E} Ann 900, Bob 2100"]
TEAMS = [f"{D} Ann+Bob 1250, Cy+Di 300"]


@pytest.mark.parametrize(
    "file",
    [
        f"Date,Ann,Bob|{D},1250,-300|{E},900,2100",
        f'Our scores|,,|Kept by,Nana||Date,Ann,Bob|{D},"1,250",(300)|,,|{E},900,"2,100"',
        "Datum;Ann;Bob|20.03.2024;1.250;300-|27.03.2024;900,00;2.100",
        "Date\tAnn\tBob|Mar 20, 2024\t1 250\t−300|Wed 27 March 2024\t+900\t2100 pts",
        ",Ann,Bob|3/20/24,1250,-300|3/27/24,900,2100",
        "Date,Ann,Bob|45371,1250,-300|45378,900,2100",
        "Year,Month,Day,Ann,Bob|2024,3,20,1250,-300|2024,3,27,900,2100",
        f"Day,Date,Ann,Bob|Wed,{D},1250,-300|Wed,{E},900,2100",
        f"#,Date,Ann,Bob,Total,Winner,Margin,Notes|1,{D},1250,-300,950,Ann,1550,fun"
        f"|2,{E},900,2100,3000,Bob,1200,|,Total,2150,1800|,Average,1075,900",
        f"Date,Ann,Cy,Bob,Rainy|{D},1250,-,-300,TRUE|{E},900,,2100,FALSE",
        f"Date,Ann’s score,Bob’s score|{D},1250,-300|{E},900,2100",
        f"Date,Ann R1,Ann R2,Ann total,Bob R1,Bob R2,Bob total|{D},1000,250,1250,0,-300,-300"
        f"|{E},500,400,900,2000,100,2100",
        f"Date,Ann,Bob|{D},1250,-300|Date,Ann,Bob|{E},900,2100",
        f"Date,Player 1,Score 1,Player 2,Score 2|{D},Ann,1250,Bob,-300|{E},Ann,900,Bob,2100",
        f"Date,Team A,Team B,Score B,Score A|{D},Ann,Bob,-300,1250|{E},Ann,Bob,2100,900",
        f"Date,Player,Opponent,Score,Opponent score|{D},Ann,Bob,1250,-300|{D},Bob,Ann,-300,1250"
        f"|{E},Ann,Bob,900,2100",
        f"Date,Player,Score,Won|{D},Ann,1250,x|,Bob,-300,|{E},Ann,900,|,Bob,2100,x",
        f"Game,Date,Name,Score|1,{D},Ann,1250|2,{E},Ann,900|1,{D},Bob,-300|2,{E},Bob,2100",
        f"Date,Team,Round 1,Round 2,Total|{D},Ann,1000,250,1250|{D},Bob,0,-300,-300"
        f"|{E},Ann,500,900,900|{E},Bob,2000,2100,2100",
        f"Date,Round,Ann,Bob|{D},1,1000,0|,2,250,-300|,Total,1250,-300|{E},1,500,2000|,2,400,100",
        f"Date,Round,Player,Book points,Card points|{D},1,Ann,800,200|{D},1,Bob,0,0"
        f"|{D},2,Ann,300,-50|{D},2,Bob,,-300|{E},1,Ann,500,400|{E},1,Bob,2000,100",
        f"Date,Hand,Player,Score,Total|{D},1,Ann,1000,1000|,,Bob,0,0|,2,Ann,250,1250"
        f"|,,Bob,-300,-300|{E},1,Ann,900,900|,,Bob,2100,2100",
        f"SessionId,RoundId,Date,Letter,Ann,Bob|1,1,{D},F,1000,0|1,2,{D},K,250,-300"
        f"|2,1,{E},O,900,2100",
        f"Date,Ann,Bob,Notes|{D},1250,-300,|{E},900,2100,Final",
        f"Game,Date,Ann,Bob|Semi,{D},1250,-300|Final,{E},900,2100",
        f"Player,{D},{E},Total|Ann,1250,900,2150|Bob,-300,2100,1800",
    ],
)
def test_every_way_of_keeping_two_games_gives_the_same_two(file):
    found = read(file)
    assert (games(found), found.left_out) == (SINGLES, [])


@pytest.mark.parametrize(
    ("file", "replies"),
    [
        (f"Date,Ann & Bob,Cy and Di|{D},1250,300", []),
        (f"Date,Team 1,Score,Team 2,Score|{D},Ann/Bob,1250,Cy + Di,300", []),
        (f"Date,Winners,Losers,Winning score,Losing score|{D},Ann & Bob,Cy & Di,1250,300", []),
        (f"Date,Player 1,Player 2,Score,Player 3,Player 4,Score|{D},Ann,Bob,1250,Cy,Di,300", []),
        (f"Date,P1,P2,P3,P4,Score 1,Score 2|{D},Ann,Cy,Bob,Di,1250,300", ["P3"]),
        (f"Date,Ann,Cy,Bob,Di,Eve|{D},1250,300,1250,300,", ["partners"]),
        (
            f"Date,Team 1,Team 2,Team 1 R1,Team 2 R1,Team 1 R2,Team 2 R2"
            f"|{D},Ann & Bob,Cy & Di,1000,0,250,300",
            [],
        ),
        (f"Date,Player,Partner,Score|{D},Ann,Bob,1250|{D},Cy,Di,300", []),
        (f"Date,Team,Player,Score|{D},1,Ann,1250|{D},1,Bob,1250|{D},2,Cy,300|{D},2,Di,300", []),
        (f"Date,Team,Player,Score|{D},A,Ann,1000|{D},A,Bob,250|{D},B,Cy,150|{D},B,Di,150", ["Add"]),
        (
            f"Date,Name,Partner,Opponent 1,Opponent 2,Round,Score: Hand 1,Score: Hand 2"
            f"|{D},Ann,Bob,Cy,Di,1,1000,250|{D},Bob,Ann,Di,Cy,1,1000,250"
            f"|{D},Cy,Di,Ann,Bob,1,0,300|{D},Di,Cy,Bob,Ann,1,0,300",
            [],
        ),
    ],
)
def test_every_way_of_keeping_partners_gives_the_same_sides(file, replies):
    assert games(read(file, *replies)) == TEAMS


@pytest.mark.parametrize(
    ("file", "reply", "expected"),
    [
        ("Date,A,B|03/04/2024,5,6|05/04/2024,7,6", "3 April", "2024-04-03 A 5, B 6"),
        ("Date,A,B|03/04/2024,5,6|05/04/2024,7,6", "March 4", "2024-03-04 A 5, B 6"),
        ("Date,A,B|20 Mar,5,6", "2024", f"{D} A 5, B 6"),
        ("A,B|5,6", "Today", "2026-06-15 A 5, B 6"),
        ("A,B|5,6", "2019", "2019-01-01 A 5, B 6"),
        (f"Date,A,B|{D},12.000,6", "12000", f"{D} A 12000, B 6"),
        (f"Date,A,B,C|{D},500,600,0", "Did not play", f"{D} A 500, B 600"),
        (f"Date,A,B,Weather|{D},5000,6000,71", "No", f"{D} A 5000, B 6000"),
        (f"Date,A,B,Top score|{D},5000,6000,6000", "No", f"{D} A 5000, B 6000"),
        (f"Date,A,B,Both|{D},5000,6000,11000", "No", f"{D} A 5000, B 6000"),
        (f"Date,A,B|{D},9,8|,1,2|Total,10,10", "Hands", f"{D} A 10, B 10"),
        (f"Date,Hand,A,B|{D},1,10,5|,2,20,30|,3,45,40", "add them", f"{D} A 75, B 75"),
        (f"Date,Hand,A,B|{D},1,10,5|,2,20,30|,3,45,40", "last one", f"{D} A 45, B 40"),
        (f"Date,Name,Score,Penalty|{D},A,500,40|{D},B,600,200", "Subtract", f"{D} A 460, B 400"),
        (f"Date,Name,Points,Clean books|{D},A,50,2|{D},B,60,1", "500", f"{D} A 1050, B 560"),
        (f"Date,Team,Score|{D},A,1|{D},B,2|{D},C,3|{D},D,4", "each two", f"{D} A 1, B 2"),
    ],
)
def test_what_is_in_doubt_is_asked_once(file, reply, expected):
    assert games(read(file, reply))[0] == expected


def test_one_day_over_twelve_settles_the_order_for_the_file():
    assert games(read("Date,A,B|03/04/2024,5,6|25/04/2024,7,6"))[0] == "2024-04-03 A 5, B 6"


def test_hands_go_by_their_numbers_and_names_by_who_they_are():
    (game,) = read(f"Date,Name,Hand 2,Hand 1|{D},A,5,6|{D},B,7,8").new
    assert game.hands == ((6, 8), (5, 7))
    file = f"Date,Hand,Name,Score|{D},1,Jo Ann,5|,1,B,1|,2,joann,6|,2,B,1"
    assert games(read(file)) == [f"{D} Jo Ann 11, B 2"]


def test_parts_of_a_score_are_not_taken_for_players():
    assert read(f"Date,Book points,Card points|{D},500,600", "No", "No").new == []


def test_an_older_export_in_utc_saved_with_semicolons():
    file = (
        "Game;Ended (UTC);Played;With computers;Rules;Side;Player 1;Player 2;Result;Total;Hand 1\n"
        "1;20.03.2024 02:53;online;yes;standard;1;Zoë;A former player;lost;-300;-300\n"
        "1;20.03.2024 02:53;online;yes;standard;2;'=Bob;Ada (computer);won;3.800;3.800\n"
    )
    found = read(file.encode("cp1252"))
    assert games(found) == ["2024-03-19 Zoë+ -300, =Bob+Ada 3800"]
    assert (found.new[0].sides[1][1].computer, found.new[0].with_cards) == (True, False)


def test_a_game_with_no_date_takes_the_one_above_or_is_left_out():
    file = f"Date,A,B|{D},5,6|,7,1"
    assert games(read(file, "above"))[1] == f"{D} A 7, B 1"
    assert read(file, "Leave").left_out == [("", (3,), "no date")]


def test_totals_of_all_games_so_far_become_each_games_own():
    file = f"date,score_a,score_b|{D},1,0|{D},1,1|{D},1,2|{D},3,2"
    assert [each.totals for each in read(file, "so far").new] == [(1, 0), (0, 1), (0, 1), (2, 0)]


def test_a_row_for_each_player_and_round_with_split_scores_and_other_figures():
    file = (
        "game,round,player,down_first,score_books,score_cards,piles"
        "|1,1,A,,-900,340,|1,1,B,,1100,555,|1,2,B,TRUE,800,305,7|1,2,A,FALSE,600,380,9"
    )
    (game,) = read(file, "Not part", "Today").new
    assert game.hands == ((-560, 1655), (980, 1105))


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (f"Date,A,B|{D},5,6O0", "“6O0” is not a score"),
        (f"Date,A,B|{D},5,12.5", "“12\\.5” is not whole"),
        (f"Date,A,B|{D},5,|{D},,6", "only one side has a score"),
        ("Date,A,B|2024-02-31,5,6", "is not a date"),
        ("Date,A,B|2062-02-13,5,6", "is in the future"),
        (f"Date,A & B,C|{D},5,6", "not the same size"),
        (f"Date,A & B,A & C|{D},5,6", "named twice"),
        (f"Date,A,B,C,D,E,F,G,I|{D},11,12,13,14,15,16,17,18", "over 8 players or 7 sides"),
        (f"Date,A,B,Winner|{D},5,6,A", "“A” is the winner, but not the highest"),
        (f"Date,Team,Hand 1,Hand 2,Total|{D},A,5,6,12|{D},B,1,1,2", "add up to 11, not 12"),
        (f"Date,Hand,A,B|{D},1,5,6|,2,7,", "“B” has no score for one of the hands"),
        (f"Date,Player,Score|{D},A,5|{D},B,6|{D},C,7|{D},A,8", "number of its own"),
        (f"Date,Team 1,Team 2,Hand 1,Hand 2|{D},A,B,5,6|{D},C,D,5,6", "whose each score is"),
        ("id,game_id,team_id,score,seed|1,1,1,13,3|2,1,2,10,9", "no players"),
        ("Dear diary|nothing today", "no headings"),
    ],
)
def test_what_cannot_be_right_is_left_out_with_its_reason(file, reason):
    found = read(file)
    assert found.new == []
    assert reason in found.left_out[0].reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_make_no_difference(encoding):
    file = f"Date;Zoë;José\r\n{D};5;6\r\n".encode(encoding)
    assert games(read(file)) == [f"{D} Zoë 5, José 6"]


def test_every_sheet_of_a_workbook_is_read_and_a_formula_without_a_value_is_no_absence():
    file = workbook(
        **{"2023": [["Scores"], [], ["Date", "A", "B"], ["20 Mar", 1250.0, -5]]},
        Later=[
            ["Date", "A", "B", "C", "Total"],
            [datetime(2024, 3, 4), 7, 8, None, "=SUM(B2:D2)"],
            [datetime(2024, 3, 5), 7, 8, "=5+4", "=SUM(B3:D3)"],
        ],
        Notes=[["Bring snacks"]],
    )
    found = read(file)
    assert games(found) == ["2023-03-20 A 1250, B -5", "2024-03-04 A 7, B 8"]
    assert [(each.sheet, each.rows) for each in found.left_out] == [("Later", (3,)), ("Notes", ())]


def test_a_workbook_that_unpacks_to_something_huge_is_refused_unopened():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("xl/sharedStrings.xml", bytes(limits.MOST_UNPACKED + 1))
    with pytest.raises(Refusal, match="unpacks to over 100 MB"):
        read(data.getvalue())


@pytest.mark.parametrize(("limit", "said"), [("ROWS", "many rows"), ("GAMES", "has 3 games")])
def test_a_file_past_a_limit_is_refused(monkeypatch, limit, said):
    monkeypatch.setattr(limits, f"MOST_{limit}", 2)
    with pytest.raises(Refusal, match=said):
        read(f"Date,A,B|{D},5,6|{D},5,6|{D},5,6")


@pytest.mark.parametrize("data", [b"PK\3\4broken", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99)])
def test_what_is_no_spreadsheet_is_refused(data):
    with pytest.raises(Refusal, match="Save it as CSV"):
        read(data)


@pytest.mark.parametrize("name", ["Max", "Min", "Win", "Day", "Mean Jean", "Grandma (Max)", "Sum"])
def test_a_player_whose_name_is_also_a_heading_is_asked_about(name):
    file = f"Date,Ann,Bob,{name}|{D},5200,4100,6300|{E},3900,6100,4800"

    assert games(read(file, "Yes"))[0] == f"{D} Ann 5200, Bob 4100, {name} 6300"
    assert games(read(file, "No"))[0] == f"{D} Ann 5200, Bob 4100"


def test_so_is_a_team_or_a_partner_with_such_a_name():
    assert games(read(f"Date,Ann & Max,Cy & Di|{D},1250,300", "Yes")) == [
        f"{D} Ann+Max 1250, Cy+Di 300"
    ]
    assert games(read(f"Date,Ann,Max,Cy,Di|{D},1250,1250,300,300", "Yes", "partners")) == [
        f"{D} Ann+Max 1250, Cy+Di 300"
    ]


def test_a_margin_or_an_average_is_not_asked_about():
    file = f"Date,Ann,Bob,Margin,Average|{D},1250,-300,1550,475|{E},900,2100,1200,1500"
    assert games(read(file)) == SINGLES


def test_a_player_called_won_keeps_their_row():
    file = f"Player,Date,Score|Won,{D},5200|Ann,{D},4100|Bob,{D},4000"
    assert games(read(file)) == [f"{D} Won 5200, Ann 4100, Bob 4000"]
