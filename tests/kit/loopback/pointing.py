import discord
import yarl


def point_at(port: int) -> None:
    """Make discord.py in this process talk to that loopback port, and to nothing else."""
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
