"""Lets a computer play a turn of a `situation`."""

from engine.cards import RANK_OF
from engine.moves import Verb
from engine.players import CHOOSERS


def turn(deal, chooser=CHOOSERS["normal"]):
    """The deal once the seat to act has discarded, asked, or ended the hand."""
    while True:
        move = chooser(deal.view(deal.table.to_act))
        deal = deal.play(move)
        if deal.table.outcome or move.verb in (Verb.DISCARD, Verb.ASK):
            return deal


def verb(deal, chooser=CHOOSERS["normal"]):
    """What the seat to act does next. The move must be legal."""
    move = chooser(deal.view(deal.table.to_act))
    deal.play(move)
    return move.verb


def discarded(deal):
    return RANK_OF[deal.table.pile[-1]]
