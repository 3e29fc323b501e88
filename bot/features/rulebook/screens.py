"""The rules in force, by topic, with a few tips."""

from collections.abc import Callable

from bot.model.parts import Menu, Option, Screen, capitalised, lines, row
from bot.model.room import Room
from bot.ui.controls import LEARN, control
from bot.ui.rule_summary import (
    bonuses,
    books_needed,
    card_values,
    house_rules,
    in_a_line,
    length,
    minimums_by_score,
)
from engine.rules import Rules
from renders.wording import counted, listed

TOPIC_CONTROL = "topic"

SERVERS_DEFAULT = "This server’s default"
NEW_GAME = "A new solo game"


def rules_screen(room: Room, game_id: int, topic: str, owner: str) -> Screen:
    """`owner` says whose rules these are."""
    rules = room.rules
    topic = topic if topic in TOPICS else next(iter(TOPICS))
    title, page = TOPICS[topic]
    options = tuple(Option(name, key, chosen=key == topic) for key, (name, _) in TOPICS.items())
    return [
        lines(f"## {title}", *page(rules), f"-# {owner}: {in_a_line(room)}"),
        house_rules(rules),
        Menu("Another topic…", control(TOPIC_CONTROL, game_id), options),
        *row(LEARN),
    ]


def _basics(rules: Rules) -> list[str]:
    each = rules.players // rules.sides
    table = f"in {rules.sides} sides of {each}" if each > 1 else "each for themselves"
    end = (
        f"Play goes on until someone has {rules.target_score:,} points after a hand; the highest"
        if rules.target_score
        else f"After {length(rules)} the highest"
    )
    return [
        f"{rules.players} people play, {table}, with {counted(rules.decks, 'deck')}. You get "
        f"{rules.hand_size} cards now, your **hand**, and {rules.foot_size} face down for later, "
        "your **foot**.",
        "Partners share their melds and their score." * (each > 1),
        "Lay down three or more of a rank to make a **meld**. Build it to seven cards and it is a "
        "**book**, where the big points are.",
        f"On your turn: **draw** {counted(rules.draw, 'card')} or take the pile, **meld** if you "
        "like, then **discard** one card.",
        f"Play your whole hand, then your whole foot, to **go out**. {end} score wins.",
    ]


def _melds(rules: Rules) -> list[str]:
    share = {
        "half": "as many wilds as naturals, but no more",
        "fewer": "wilds, but always fewer than its naturals",
        "third": "one wild for every two naturals",
    }[rules.wilds]
    cap = f", and at most {rules.max_wilds}" if rules.max_wilds else ""
    return [
        "4s up to aces are **naturals**; 2s and jokers are **wild**. 3s are never melded.",
        f"A meld is three or more cards of one rank, with at least two naturals. It may hold "
        f"{share}{cap}.",
        "Wilds may also make a meld of their own; seven are a **wild** book."
        if rules.wild_melds
        else "",
        "You must finish a meld before you start another of that rank."
        if rules.one_open_meld
        else "",
        "Seven cards make a book: **clean** with no wilds, **dirty** with some. "
        + (
            "A book is closed; more of that rank start a new meld."
            if rules.meld_limit
            else "Books keep growing, but a clean book never takes a wild."
        ),
        f"{_whose(rules)} **first meld** of each hand must reach a minimum in card points"
        f"{_minimums(rules)}. Several melds laid together count as one.",
    ]


def _whose(rules: Rules) -> str:
    return "Your side’s" if rules.partners_of(0) else "Your"


def _minimums(rules: Rules) -> str:
    if rules.minimum_steps:
        return f", set by your score when the hand is dealt: {minimums_by_score(rules)}"
    each = [f"{minimum:,}" for minimum in rules.minimums]
    if len(each) == 1:
        return f": {each[0]}"
    return f": {listed(each)}, hand by hand" + f", then {each[-1]} again" * bool(rules.target_score)


def _pile(rules: Rules) -> list[str]:
    amount = f"up to {counted(rules.pile_take, 'card')} in all" if rules.pile_take else "all of it"
    needs = {
        "pair": "You need two naturals in your hand that match its top card, and you meld the "
        "three at once.",
        "meld": "You need no pair, but must meld its top card at once: on one of your "
        "melds, or in a new one with cards from your hand.",
    }[rules.pile_needs]
    return [
        f"Instead of drawing you may **take the pile**. {needs}",
        "You get only that card."
        if rules.pile_take == 1
        else f"Then the cards beneath come into your hand: {amount}.",
        "A 3 on top blocks the pile. A wild can be taken with two of its own kind from your hand: "
        "2s for a 2, jokers for a joker."
        if rules.take_wilds
        else "A wild or a 3 on top blocks the pile.",
        f"{_whose(rules)} first meld must be down before you can take the pile."
        if rules.open_before_taking
        else "Taking the pile can be your first meld. The top card counts toward the minimum; "
        "the cards under it do not.",
    ]


def _threes(rules: Rules) -> list[str]:
    value, black = f"{rules.red_three_points:,}", rules.black_three_points
    red = {
        "penalty": f"A **red 3** stays in your hand and costs you {value} if you still have it "
        "when the hand ends. Discard it: it blocks the pile too.",
        "always": f"A **red 3** is laid down for you and replaced. Each scores {value}.",
        "once_melded": f"A **red 3** is laid down for you and replaced. Each scores {value}, "
        f"or costs {value} if you have no meld when the hand ends.",
    }[rules.red_threes]
    return [
        red,
        f"A red 3 in a foot that was never picked up costs {value}.",
        "A **black 3** can only be discarded. It blocks the pile for the next player. "
        f"Left in a hand or a foot, it costs {f'{black:,}' if black else 'nothing'}.",
    ]


def _going_out(rules: Rules) -> list[str]:
    partners = bool(rules.partners_of(0))
    stock = f"fewer than {rules.draw} cards in the stock" if rules.ends_on(1) else "the stock empty"
    when = "at once" if rules.foot_after_discard == "at_once" else "as your next turn begins"
    return [
        "Meld your hand’s last card and you pick up your foot and play on. Discard it, and you "
        f"pick up your foot {when} and play it next turn.",
        f"To go out, you need {books_needed(rules)}.",
        "Every partner must have played from their foot."
        if partners and rules.partner_in_foot
        else "",
        'You must ask "May I go out?" and hear yes from every partner. A yes lasts for that turn.'
        if partners and rules.ask_partner
        else "",
        f"You go out by {'' if rules.final_discard else 'melding or '}discarding your foot’s last "
        "card. Until you may, keep two cards when you meld: one to discard and one to hold.",
        f"If a turn ends with {stock}, the hand ends with nobody out.",
    ]


def _scoring(rules: Rules) -> list[str]:
    def listing(points: dict[str, int]) -> list[str]:
        return [f"- {capitalised(what)}: **{each:,}**" for what, each in points.items()]

    return [
        *listing(bonuses(rules)),
        f"- Red 3: **{rules.red_three_points:,}**"
        + " taken off for each one you hold" * (rules.red_threes == "penalty"),
        "Each melded card adds its points. Each card left in a hand or a foot takes them off:",
        *listing(card_values(rules) | {"black 3": rules.black_three_points}),
    ]


def _tips(rules: Rules) -> list[str]:
    return [
        "- Get to your foot quickly. Until you do, all of it counts against you.",
        "- Keep your longest melds clean, and use wilds to finish books, not to start them."
        if rules.need_clean or rules.clean_bonus > rules.dirty_bonus
        else "- Use wilds to finish books, not to start them.",
        "- Hold on to a pair or two: they are your key to the pile."
        if rules.pile_needs == "pair"
        else "- A discard that fits one of the next player’s melds gives them the pile.",
        "- Throw black 3s early: they are costly to be caught with."
        if rules.black_three_points > rules.values["A"]
        else "- Throw a black 3 when the pile is worth having.",
        "- Keep your 7s clean: you cannot go out without a book of them." * rules.need_sevens,
        "- Wilds are scarce and the wild book needs seven. Start saving early."
        if rules.need_wild
        else "",
        "- Before you go out, see whether your partner is still in their hand."
        if rules.partners_of(0)
        else "",
    ]


def _buttons(rules: Rules) -> list[str]:
    return [
        "Only you see your panel. **My hand** brings it back at any time.",
        "The buttons are your cards. Tap a rank to pick all of it, and tap again to put one back. "
        "Wilds count up from one.",
        "The green button says what it will meld. A play that spends a wild says so.",
        "A first meld that is short of the minimum waits, unseen, until you add enough.",
        "Choosing a **Discard** ends your turn. A move cannot be undone.",
        "When you cannot take the pile, I draw for you, unless your settings say not to.",
        "**More** has what your cards are worth, and the hand’s **History**.",
    ]


TOPICS: dict[str, tuple[str, Callable[[Rules], list[str]]]] = {
    "basics": ("The game in a minute", _basics),
    "melds": ("Melds, wilds and books", _melds),
    "pile": ("Taking the pile", _pile),
    "threes": ("Red and black 3s", _threes),
    "out": ("The foot and going out", _going_out),
    "scoring": ("Scoring", _scoring),
    "tips": ("Tips", _tips),
    "buttons": ("Using the buttons", _buttons),
}
