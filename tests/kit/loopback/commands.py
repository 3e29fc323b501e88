"""Registering slash commands, and where Discord then offers them."""

from tests.kit.loopback import payloads
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.places import IN_BOT_DM, IN_PRIVATE_CHANNEL, IN_SERVER, Kind, Place
from tests.kit.loopback.refusals import invalid

SERVER_INSTALL, USER_INSTALL = 0, 1


def registered(command: Json, supported: list[int]) -> Json:
    """A command that names no installs or contexts gets all that the application supports."""
    installs = command.get("integration_types") or supported
    if not set(installs) <= set(supported):
        raise invalid("integration_types", "The application does not support this install type")
    private = [IN_BOT_DM, IN_PRIVATE_CHANNEL] if command.get("dm_permission", True) else []
    return command | {
        "id": str(payloads.snowflake()),
        "application_id": str(payloads.APPLICATION_ID),
        "integration_types": installs,
        "contexts": command.get("contexts") or [IN_SERVER, *private],
    }


def installs_reaching(place: Place, user_id: int, installed: bool) -> dict[str, str]:
    """An interaction's `authorizing_integration_owners`. `installed` is the person's own."""
    owners = {str(USER_INSTALL): str(user_id)} if installed else {}
    if place.bot_in_server or place.kind is Kind.BOT_DM:
        owners[str(SERVER_INSTALL)] = str(place.guild_id or 0)
    return owners


def is_offered(command: Json, place: Place, user_id: int, installed: bool) -> bool:
    needed = int(command.get("default_member_permissions") or 0) if place.guild_id else 0
    reaching = installs_reaching(place, user_id, installed)
    return (
        place.context in command["contexts"]
        and any(str(install) in reaching for install in command["integration_types"])
        and place.permissions_of(user_id) & needed == needed
    )
