"""The `expert` player: it counts cards, and judges each way to play with a trained network.

docs/computer-players.md describes the method.
"""

from engine.players.expert.advice import Advice, advise
from engine.players.expert.deciding import choose

__all__ = ["Advice", "advise", "choose"]
