"""/checkup where only tokens work, on the Discord that refuses what the real one would."""

import pytest

from tests.kit.loopback.evening import DEADLINE
from tests.kit.loopback.people import Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import SHORT_PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import setting


def marked(report, mark):
    return [line[2:] for line in report.text.splitlines() if line.startswith(mark)]


@pytest.mark.parametrize("kind", [Kind.GROUP_DM, Kind.SERVER_WITHOUT_BOT])
async def test_it_tries_a_public_press_and_a_dm_and_leaves_nothing(tmp_path, kind):
    async with (
        serving(deadline=DEADLINE) as discord,
        started(discord, tmp_path, **SHORT_PATIENCE) as bot,
    ):
        await bot.connected()
        group = Table(discord, people=1, kind=kind)
        (ann,) = group.people
        discord.install_for(ann.id)
        if group.channel.guild_id:
            assert "checkup" not in ann.commands
            group.channel.managers.add(ann.id)

        def public():
            return list(group.channel.newest_first(None))

        async def by_command():
            report = await ann.ask("checkup")
            await bot.until(lambda: report.button("Check again"))
            return report

        async def by_press(earlier):
            await ann.press(await ann.use(earlier, "Check again"), "Finish the checkup")
            await bot.until(lambda: not public() and ann.latest is not earlier)
            return ann.latest

        while "✅ Card faces" not in (first := await by_command()).text:
            assert not marked(first, "❌")  # They are uploaded as the bot starts.
        assert "A DM to someone who added the app" in marked(first, "✅")
        assert all("needs the button" in line for line in marked(first, "⬜"))
        assert not public()

        second = await by_press(first)
        assert any(line.startswith("One press updates") for line in marked(second, "✅"))
        assert marked(first, "❌") + marked(second, "❌") + marked(second, "⬜") == []
        assert not [name for name, n in discord.counts.items() if n and "HTTP 4" in name]

        with setting(discord, reaches_clicked_by_id=False):
            (fault,) = marked(await by_press(second), "❌")
        assert "clicked message" in fault
        with setting(group.channel, forces_private=True):
            (fault,) = marked(await by_command(), "❌")
        assert "A public reply" in fault
