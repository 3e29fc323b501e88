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
    viewer = person.actor if person.channel.guild else person.actor.user
    preview = env.preview(
        person.channel, viewers=[viewer], layout="channel", assets=face_images(env)
    )

    def launch_chromium(self, **options):
        return launch(self, executable_path=chromium, **options)

    with mock.patch.object(BrowserType, "launch", launch_chromium):
        async with preview:
            yield preview


class Tabs:
    """A page for each width, which stays open and so measures far faster than a screenshot."""

    def __init__(self, preview, pages):
        self.preview, self.pages = preview, pages

    async def showing(self, message):
        """The message in each page, by width, once the page is up to date."""
        revision = "simcordPreview.publishedRevision"
        seen = [await page.evaluate(f"() => {revision}") for page in self.pages.values()]
        await self.preview.refresh()
        for page, old in zip(self.pages.values(), seen, strict=True):
            await page.wait_for_function(f"() => simcordPreview.ready && {revision} > {old}")
        selector = f'.channel-message[data-message-id="{message.id}"]'
        return {width: page.locator(selector) for width, page in self.pages.items()}


@contextlib.asynccontextmanager
async def open_tabs(person, widths):
    async with previewing(person) as preview, async_playwright() as playwright:
        browser, pages = await playwright.chromium.launch(), {}
        for width in widths:
            pages[width] = page = await browser.new_page(viewport={"width": width, "height": 1600})
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
        yield Tabs(preview, pages)
