"""The application's settings in Discord's Developer Portal that would keep people from playing."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qs

import discord

_AUTHORIZE = re.compile(
    r"https?://(?:\w+\.)?discord(?:app)?\.com/(?:api/(?:v\d+/)?)?oauth2/authorize/?\?([^#]*)", re.I
)


def changes_needed(app: discord.AppInfo) -> Iterator[str]:
    """Each fault with its cure, in the portal's own words."""
    if app.interactions_endpoint_url:
        yield (
            "No command or click will reach the bot. "
            "Under General Information, clear Interactions Endpoint URL."
        )
    if app.bot_require_code_grant:
        yield "The bot cannot join a server. Under Bot, turn off Requires OAuth2 Code Grant."
    if app.user_integration_config and not app.guild_integration_config:
        yield (
            "The bot cannot be added to a server. "
            "Under Installation > Installation Contexts, tick Guild Install."
        )
    elif cure := _install_link_cure(app):
        yield f"The Install Link adds the commands without the bot. Under Installation > {cure}"


def _install_link_cure(app: discord.AppInfo) -> str | None:
    if app.custom_install_url:
        link = _AUTHORIZE.match(app.custom_install_url)
        if not link:  # Where the host's own page leads cannot be known.
            return None
        if scopes := parse_qs(link[1]).get("scope"):
            has_bot = "bot" in scopes[0].split()
            return None if has_bot else "Install Link, add bot to the Custom URL's scope."
    elif not (app.bot_public or app.install_params):  # A private application has no link.
        return None
    guild = app.guild_integration_config
    defaults = (guild and guild.oauth2_install_params) or app.install_params
    if not defaults or "bot" in defaults.scopes:
        return None
    return (
        "Default Install Settings > Guild Install, add the scope bot, with the permissions "
        "View Channels, Send Messages, Send Messages in Threads and Attach Files."
    )
