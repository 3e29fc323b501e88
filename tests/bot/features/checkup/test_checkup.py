"""/checkup says what is so, and leaves nothing behind."""

import pytest

from tests.kit.mishaps import refusing
from tests.kit.own_installs import installed
from tests.kit.situations import is_post


async def check_up(world, code=0, wanted=lambda call: False):
    host = world.person("Ann", manage_guild=True)
    with refusing(world, code, wanted):
        await host.slash("checkup")
    (report,) = host.sees()
    assert report.private
    return host, report


def failures(report):
    return [line.split("**")[1] for line in report.text.splitlines() if line.startswith("❌")]


async def test_all_is_well_and_a_click_settles_the_rest(world):
    host, report = await check_up(world)
    assert failures(report) == []
    assert report.text.count("⬜") == 1
    assert report.text.splitlines()[2] == "✅ A picture stays through an edit"
    assert "discord.py" in report.text
    assert "Ann" not in report.text

    with refusing(world, 0, lambda call: False):
        await host.press(report, "Check again")
    (report,) = host.sees()
    assert "✅ A clicked message is edited by its id" in report.text
    assert not set("❌⬜") & set(report.text)


@pytest.mark.parametrize(
    ("code", "wanted", "failed", "advice"),
    [
        (
            50035,
            lambda call: call.method == "PATCH" and call.body["attachments"],
            ["A picture stays through an edit: no.", "A picture is added by an edit: no."],
            "upload pictures again",
        ),
        (
            50013,
            lambda call: is_post(call) and call.files,
            ["Posting a picture: no."],
            "Attach Files",
        ),
        (50035, lambda call: "card_king" in call.text, ["Card faces on buttons: no."], "plain"),
        (50001, is_post, ["Posting in this channel: no."], "Send Messages"),
        (
            400001,
            lambda call: call.files,
            ["A private reply with a picture: no.", "Posting a picture: no."],
            "limiting uploads",
        ),
    ],
)
async def test_each_fault_is_named_with_what_to_change(world, code, wanted, failed, advice):
    _, report = await check_up(world, code, wanted)
    assert failures(report) == failed
    assert advice in report.text
    assert f"code {code}" in report.text


async def test_a_discord_that_ignores_nonces_is_found_out(world):
    host = world.person("Ann", manage_guild=True)
    await host.slash("checkup")  # As SimCord does, unless its requests are intercepted.
    (report,) = host.sees()
    assert failures(report) == ["A post sent twice shows once: no."]


async def test_it_is_for_those_who_manage_the_server(world):
    bob = world.person("Bob")
    assert "checkup" not in world.commands(bob)
    assert "Manage Server" in (await bob.send_control(await bob.slash("rules"), "hf:checkup")).text


async def test_a_server_without_the_bot_keeps_it_for_managers_too(world):
    (bob,) = installed(world.channel, world.person("Bob"))
    assert "Only a member" in (await bob.send_control(await bob.slash("rules"), "hf:checkup")).text
    assert not world.messages()
