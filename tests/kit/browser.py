"""SimCord's preview, in the Chromium on PATH."""

import contextlib
import shutil
from unittest import mock

from playwright.async_api import BrowserType, async_playwright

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


class Tab:
    """A page that stays open, which measures far faster than a screenshot does."""

    def __init__(self, preview, page):
        self.preview, self.page = preview, page

    async def refresh(self):
        seen = await self.page.evaluate("() => simcordPreview.publishedRevision")
        await self.preview.refresh()
        await self.page.wait_for_function(
            f"() => simcordPreview.ready && simcordPreview.publishedRevision > {seen}"
        )

    async def at_width(self, message, width):
        await self.page.set_viewport_size({"width": width, "height": 1600})
        await self.page.evaluate(
            "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        return self.page.locator(f'.channel-message[data-message-id="{message.id}"]')


@contextlib.asynccontextmanager
async def open_tab(person):
    async with previewing(person) as preview, async_playwright() as playwright:
        page = await (await playwright.chromium.launch()).new_page()
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        yield Tab(preview, page)
