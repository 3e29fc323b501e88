"""What has been released. Lines may be added here, but never changed or removed."""

import re

import pytest

from bot.app import create_bot
from bot.cli import main
from bot.ui.taps.actions import Action
from tests.kit.tries import begin

SLASH_COMMANDS = {
    "play": "preset rules players sides level pace hands",
    "solo": "preset rules players sides level hands",
    "daily": "date",
    "stats": "member",
    "record": "member file imports",
    **dict.fromkeys(("hand", "table", "leave", "leaderboard", "rules", "settings"), ""),
    "checkup": "",
    "help": "",
    "scorepad": "preset rules",
    "challenge": "hands preset rules",
}
COMMAND_LINE = {
    "run": "",
    "demo": "--port --no-browser",
    "check": "--all",
    "backup": "file",
    "replay": "file --json --suggest",
    "simulate": "--preset --players --rule --levels --games --seed --record",
}
CONTROLS = """
    join:1 switch:1 leave:1 start:1 allowhints:1:1
    hand:1 turn:1:5:0:draw turn:1:5:0:pick:K history:1 next:1:1 rematch:1
    cover:1:5 pause:1 unpause:1 comeback:1 seats:1 sit:1:2 admit:1:9:1 end:1 endvote:1 resume:1
    rules:0 topic:0 learn lesson
    help play challenge scorepad
    daily dailystart practice:9 postscore:9 board boardpage:week:1:Next
    boardpage:today:0 boardpage:yesterday:0 boardpage:month:0 boardpage:all:0 boardpage:streaks:0
    boardpage:lastweek:0 boardpage:lastmonth:0 boardpage:9:0 skillpage:week:1:Next dayboard:9
    postagain:9:1 reviewday:9 manage manage:named findmember member takeoff:1:1 takeoff:1:0:result
    hand:1:skill more:1 prefer:draw_for_me:1 prefer:confirm_discards:0
    house:1 house:1:deal setrule:1:draw typerule:1:minimums loadrules:1 namerules:1 saverules:1
    house:1:topics house:1:load settopic:1:deal:topics settopic:1:game: rulecard:1 askcode:1
    loadcode:1
    deleterules:1 deleterulesnow:1:0a1b2c3d
    hint:1:5 review:1:0 reviewpage:1:0:2 line:1:own line:1:par line:1:best export:1
    reviewanswer:1:0:2 reviewanswer:1:0:2:3735928559
    habit:bad_pile habitpage:bad_pile:1.0.0-1.0.1 habitanswer:bad_pile:1.0.0
    habitanswer:bad_pile:1.0.0:3735928559
    remindme reminder remindat remindoff reminder:9 remindat:9 dailymore:9 dailymore:9:1
    boardpage:today:0:menu skillpage:today:0:menu
    settings prefer:pings:1 prefer:text_mode:0 prefer:hidden:0 erase erasenow recap recap:in
    defaultrules dismiss
    rematch:1:1 record:0:all record:1:9:Olde recordsheet:1:0:0:all recordwins:people:0:0
    recordexport recordgame:0:all
    recordwins:partners:1:1:Next recordwins:best:0:0 recordrivals:0:0 recordrivals:1:1:9:Next
    solo unvote:1 unsit:1 playhint:1:5:0 checkup replacerules:1:0a1b2c3d
    replacerules:1:0a1b2c3d:Ours
    anew:1:2:0a1b2c3d:normal:4:2:1 lobbymore:1 pace:1 setpace:1:timed starttime:1 starttime:1:9
    setstart:1:0 setstart:1:9 here:1 remove:1 remove:1:9 removenow:1:9
    reach bydm:1 bydm:0 zones zone askplace place quiethour:start quiethour:end noquiet
    myzone quiet zones:only zone:only askplace:only place:only zoneis:only:UTC remindat:9:UTC
    padnew padfind padwho:1 padplayers:1 padwith:1 padpartners:1 padsides:1 padrules:1 padstart:1
    padform:1:0:1:0 padenter:1:0:1:0:3 padmine:1:0:1:0:3 padtheirs:1:0:1:0 padout:1:0:None
    padhand:1 padmore:1 padfinish:1:2 padcarryon:1 padthrow:1 padthrownow:1
    padform:1:0:1:0:3 padmine:1:0:1:0:3:ab:cd padtheirs:1:0:1:0:ab padfinish:1:2:2
    setrule:1:black_three_points settopic:1:deal
    importanswer:1:0 importagain:1 importleft:1 importnow:1 importcancel:1 imports:0
    imports:1:Older unimport:1 unimportnow:1
    chplay:1 chstandings:1 chstandings:1:1:Next chcompare:1:2 chcompare:1:2:1:Next chanother:1
    chclose:1 chclosenow:1
    recordwins:thisyear:0:0 recordwins:lastyear:0:0 recordfix:1:0:0:all recordaskscores:1:0:0
    recordscores:1:0:0:ab recordusescores:1:0:0:ab:1,2 recordaskdate:1 recorddate:1:9
    recordusedate:1:9:9 recordthrow:1 recordthrownow:1 padcorrect:1:0 paddate:1:9:9
    recordnames:1 recordaskwho:=ab joinnames:=ab namequestion:1 nameanswer:1:1 recordpart:=ab
"""
DROPPED = """
    setrule:1:draw typerule:1:minimums manage:named remindat remindat:9 zones zone askplace place
    padmine:1:0:1:0:3 padtheirs:1:0:1:0 padform:1:0:1:0 padfinish:1:2
    line:1:own line:1:par line:1:best
    settopic:1:deal:topics settopic:1:game:
"""
"""Those of `CONTROLS` that no screen offers any more."""
OUT_OF_DATE = "That button is out of date"
TURN_ACTIONS = """
    draw take takeother pick clear meld where play takeback back discard discardwild ask yes no
    discardanyway
"""


def test_create_bot_builds_from_the_environment_with_every_slash_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "mine.db"))

    bot = create_bot()

    assert bot.services.db.path == tmp_path / "mine.db"
    for name, options in SLASH_COMMANDS.items():
        parameters = bot.tree.get_command(name).parameters
        assert set(options.split()) <= {parameter.name for parameter in parameters}
        assert not any(parameter.required for parameter in parameters)


def test_the_command_line_keeps_its_commands_and_options():
    for name, options in COMMAND_LINE.items():
        offered = {opt for param in main.get_command(None, name).params for opt in param.opts}
        assert set(options.split()) <= offered


@pytest.mark.parametrize("command", ["play", "solo", "daily"])
async def test_no_control_breaks_on_a_game_it_was_not_meant_for(world, errors, command):
    ann = world.person("Ann")
    await (begin(ann) if command == "daily" else ann.slash(command))
    game_id = await world.services.db.value("SELECT id FROM games")
    last = ("leave", "endvote", "start", "anew", "erasenow")

    for control in sorted(CONTROLS.split(), key=lambda control: control.startswith(last)):
        aimed = re.sub(r"^(\w+):1\b", rf"\1:{game_id}", control)
        await ann.send_control(await ann.slash("rules"), f"hf:{aimed}")

    assert errors == []


async def test_every_control_that_was_ever_posted_gets_its_handler_or_the_general_answer(world):
    ann = world.person("Ann")

    async def gets_the_general_answer(control):
        answer = await ann.send_control(await ann.slash("rules"), f"hf:{control}")
        return answer is not None and OUT_OF_DATE in answer.text

    dropped = {each for each in CONTROLS.split() if await gets_the_general_answer(each)}
    assert dropped == set(DROPPED.split())
    assert await gets_the_general_answer("join:1:2:3")
    assert set(TURN_ACTIONS.split()) <= set(Action)


async def test_the_general_answer_is_the_table_or_their_cards_or_a_way_back(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await world.start_table(ann, bob)
    room = await world.room()
    dropped = f"hf:typerule:{room.id}:minimums"

    panel = await ann.send_control(await ann.slash("rules"), dropped)
    assert OUT_OF_DATE in panel.text
    assert panel.pictures

    told = await cy.send_control(await cy.slash("rules"), dropped)
    assert "`/hand`" in told.text
    assert not told.pictures

    await cy.send_control(world.table(), "hf:gone")
    assert "The table has its current buttons" in cy.latest.text
    assert world.table().pictures
    assert (await world.room()).game == room.game


async def test_every_option_of_every_command_is_described(world):
    commands = world.commands(world.person("Ann", manage_guild=True))
    options = {(name, each["name"]): each for name in commands for each in commands[name]}

    assert ("play", "preset") in options
    assert [where for where, each in options.items() if len(each["description"]) < 5] == []
