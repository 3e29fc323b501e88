"""The one judge of legality. A seat's own view is enough to decide any move of that seat."""

from engine.cards import NATURALS, RANK_OF, WILD_CARDS, Card, rank_name, spoken
from engine.errors import BelowMinimum, IllegalMove, MustKeepCards
from engine.melds import Melds, books_in_words, books_missing, fits, may_start, placed
from engine.moves import Move, Placement, Placements, Verb, cards_of
from engine.views import Consent, Phase, SeatView


def check(view: SeatView, move: Move) -> None:
    """Raise `IllegalMove`, with the reason, unless the viewing seat may make `move` now."""
    table = view.table
    if table.outcome:
        raise IllegalMove("This hand is over.")
    if move.seat != table.to_act or move.seat != view.seat:
        waiting = "a partner must answer first" if table.unanswered else "it is not your turn"
        raise IllegalMove(f"Not yet: {waiting}.")
    if move.verb in (Verb.YES, Verb.NO):
        if not table.unanswered:
            raise IllegalMove("Nobody has asked to go out.")
    elif table.unanswered:
        raise IllegalMove("Answer your partner first: yes or no.")
    elif move.verb is Verb.ASK:
        _check_ask(view)
    elif move.verb in (Verb.DRAW, Verb.TAKE):
        if table.phase is not Phase.DRAW:
            raise IllegalMove("You have already drawn this turn; meld or discard.")
        if move.verb is Verb.TAKE:
            _check_melding(view, move)
    elif table.phase is not Phase.PLAY:
        raise IllegalMove("Draw or take the pile first.")
    elif move.verb is Verb.MELD:
        _check_melding(view, move)
    elif move.card is None:
        raise IllegalMove("Choose a card to discard.")
    else:
        _check_held(view, (move.card,))


def refusal(view: SeatView, move: Move) -> IllegalMove | None:
    """Why `move` is illegal, or None if it is legal."""
    try:
        check(view, move)
    except IllegalMove as error:
        return error
    return None


def is_legal(view: SeatView, move: Move) -> bool:
    return refusal(view, move) is None


def pile_obstacle(view: SeatView) -> str | None:
    """What keeps this seat from the pile whatever it melds, or None."""
    if not view.table.pile:
        return "The pile is empty."
    rules, top = view.rules, view.table.pile[-1]
    rank = RANK_OF[top]
    if rank not in NATURALS and not (rules.take_wilds and top in WILD_CARDS):
        return f"The pile is blocked by {'a wild' if top in WILD_CARDS else spoken(rank)}."
    if rules.open_before_taking and not view.melds:
        return "Your first meld must be down before you can take the pile."
    count = sum(RANK_OF[card] == rank for card in view.held)
    pair = f"two {rank_name(rank, plural=True)}"
    if count >= 2 and rank in NATURALS and rules.pile_needs == "pair":
        joins = (fits(rules, meld, (top,) * 3) for meld in view.melds)
        if not may_start(rules, view.melds, rank) and not any(joins):
            return (
                f"Your meld of {rank_name(rank, plural=True)} has no room for three more, "
                "and you must finish it before you start another."
            )
    if count >= 2 or (not needs_a_pair(view) and _melds_without_a_pair(view, count)):
        return None
    if needs_a_pair(view):
        return f"To take the pile you need {pair}; you hold {'one' if count else 'none'}."
    return f"To take the pile you need a meld that its {rank_name(rank)} can join or start."


def needs_a_pair(view: SeatView) -> bool:
    """Whether taking the pile as it stands takes two cards like its top one."""
    return view.rules.pile_needs == "pair" or view.table.pile[-1] in WILD_CARDS


def _melds_without_a_pair(view: SeatView, alike: int) -> bool:
    top = view.table.pile[-1:]
    wild = tuple(card for card in view.held if card in WILD_CARDS)[:1]
    joins = any(fits(view.rules, meld, top) for meld in view.melds)
    return joins or fits(view.rules, None, top * (1 + alike) + wild)


def going_out_obstacle(view: SeatView, melds: Melds) -> str | None:
    """What keeps this seat from going out if its side has `melds`, or None."""
    if missing := books_missing(view.rules, melds):
        return f"you still need {books_in_words(missing)}"
    if not partners_in_foot(view):
        return "every partner must first have played from their foot"
    if must_ask(view):
        if view.table.consent is Consent.REFUSED:
            return "your partner said no for this turn"
        return 'you must first ask "May I go out?"'
    return None


def partners_in_foot(view: SeatView) -> bool:
    """Whether the `partner_in_foot` condition is met, as it always is where it does not apply."""
    return not view.rules.partner_in_foot or all(
        view.table.players[seat].played_from_foot for seat in view.rules.partners_of(view.seat)
    )


def must_ask(view: SeatView) -> bool:
    """Whether this seat still lacks a yes that it needs to go out."""
    asks = view.rules.ask_partner and bool(view.rules.partners_of(view.seat))
    return asks and view.table.consent is not Consent.GIVEN


def as_laid(view: SeatView, placements: Placements, *, taking: bool) -> Placements:
    """The placements as they land: when taking, the pile's top card joins the first."""
    if not taking or not placements:
        return placements
    first = placements[0]
    return (Placement(first.target, (*first.cards, view.table.pile[-1])), *placements[1:])


def melds_after(view: SeatView, placements: Placements, *, taking: bool = False) -> Melds:
    """The side's melds after `placements`. Raises `IllegalMove` if a meld is not sound."""
    melds = view.melds
    for placement in as_laid(view, placements, taking=taking):
        melds = placed(view.rules, melds, placement)
    return melds


def _check_melding(view: SeatView, move: Move) -> None:
    taking = move.verb is Verb.TAKE
    if taking and (obstacle := pile_obstacle(view)):
        raise IllegalMove(obstacle)
    if not move.placements:
        raise IllegalMove("Choose the cards to meld.")
    cards = cards_of(move.placements)
    _check_held(view, cards)
    if taking and needs_a_pair(view):
        rank = RANK_OF[view.table.pile[-1]]
        if sum(RANK_OF[card] == rank for card in move.placements[0].cards) < 2:
            raise IllegalMove(
                f"To take the pile, meld its top card with two {rank_name(rank, plural=True)} "
                "from your hand."
            )
    melds = melds_after(view, move.placements, taking=taking)

    if not view.melds:
        worth = sum(view.rules.points(meld.cards) for meld in melds)
        if worth < view.minimum:
            raise BelowMinimum(worth, view.minimum)

    left = len(view.held) - len(cards) + (len(view.table.pile_on_offer) - 1 if taking else 0)
    if view.in_foot and left < 2:
        if obstacle := going_out_obstacle(view, melds):
            raise MustKeepCards(
                f"Keep two cards, one to discard and one to hold: to go out, {obstacle}."
            )
        if left == 0 and view.rules.final_discard:
            raise MustKeepCards("Keep one card: at this table you go out by discarding.")


def _check_held(view: SeatView, cards: tuple[Card, ...]) -> None:
    for card in dict.fromkeys(cards):
        have, need = view.held.count(card), cards.count(card)
        if not have:
            raise IllegalMove(f"You do not hold {card}.")
        if have < need:
            raise IllegalMove(f"That uses {card} {need} times; you hold {have}.")


def _check_ask(view: SeatView) -> None:
    if not view.rules.ask_partner:
        raise IllegalMove("At this table nobody has to ask before going out.")
    if not view.rules.partners_of(view.seat):
        raise IllegalMove("You have no partner to ask.")
    if view.table.consent is not Consent.NOT_ASKED:
        raise IllegalMove("You have already asked this turn.")
    if not view.in_foot:
        raise IllegalMove("You can ask to go out only once you are in your foot.")
    if not partners_in_foot(view):
        raise IllegalMove("You can ask only once every partner has played from their foot.")
