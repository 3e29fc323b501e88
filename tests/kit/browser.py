"""SimCord's preview, photographed by the Chromium on PATH."""

import contextlib
import shutil
from unittest import mock

from playwright.async_api import BrowserType

from bot.cli.demo_server import face_images


@contextlib.asynccontextmanager
async def previewing(person):
    env, launch = person.world.env, BrowserType.launch
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    preview = env.preview(
        person.channel, viewers=[person.actor], layout="channel", assets=face_images(env)
    )

    def launch_chromium(self, **options):
        return launch(self, executable_path=chromium, **options)

    with mock.patch.object(BrowserType, "launch", launch_chromium):
        async with preview:
            yield preview
