// What the network is told. It mirrors sight.py and features.py in engine/players/expert, which
// explain each number.

enum { TO_DRAW, TO_DISCARD, DISCARDED };

// The seat's own cards and its side's melds, at some moment of its turn.
typedef struct {
    int held[RANKS], owed, stage, top;
    Side side;
    TRACE(int step_count, steps[MOST_CARDS][4];)
} Position;

// Each feature with its highest level; anything more counts as that.
#define RANK_SEEN(F) \
    F(unseen, 16) F(card_value, 5) F(their_clean, 6) F(their_dirty, 6) F(next_holds, 3) \
    F(partner_holds, 3) F(in_pile, 3) F(next_threw, 6) F(next_passed, 6) F(needed, 2) \
    F(their_growing, 1) F(next_laid, 6) F(previous_threw, 6) F(previous_holds, 2) \
    F(unseen_share, 20) F(near_top, 6) F(previous_laid, 6) F(partner_threw, 6) F(partner_laid, 6) \
    F(own_threw, 5) F(own_passed, 6) F(own_laid, 5) F(deeper, 3) ALIKE(F)
// These are the same for every rank.
#define ALIKE(F) \
    F(rank_time, 12) F(rank_in_foot, 1) F(rank_partners, 2) F(no_pair_needed, 1) \
    F(next_hidden, 12) F(rank_book_wilds, 3) F(rank_next_minimum, 7) F(rank_their_short, 20) \
    F(rank_their_feet, 4) F(rank_partner_feet, 4) F(rank_pile, 8) \
    F(rank_next_turns, 8) F(next_ruled_out, 11)
#define RANK_OWN(F) \
    F(held, 7) F(clean, 6) F(dirty, 6) F(wild_room, 3) F(open_melds, 3) F(growing, 1) \
    F(top_of_pile, 12) F(top_for_hand, 12) F(exposed, 3) OWN_ALIKE(F)
#define OWN_ALIKE(F) \
    F(rank_wilds, 4) F(rank_cards, 14) F(rank_stuck, 7) F(rank_minimum, 7) F(rank_missing_clean, 3)
#define TABLE_SEEN(F) \
    F(time, 26) F(wilds_unseen, 18) F(pile, 14) F(pile_threes, 4) F(pile_red, 2) F(pile_wilds, 2) \
    F(next_cards, 14) F(next_minimum, 7) F(their_missing, 6) F(their_missing_clean, 3) \
    F(their_missing_wild, 1) F(their_short, 20) F(their_wild_meld, 6) F(their_feet, 4) \
    F(their_hand, 14) F(their_foot, 14) F(their_cards, 16) F(partner_feet, 4) F(partner_hand, 14) \
    F(partner_foot, 14) F(partners, 3) F(sides, 5) F(draw, 3) F(pile_take, 12) F(book_wilds, 3) \
    F(books_grow, 1) F(wild_melds, 1) F(partner_in_foot, 1) F(open_before_taking, 1) \
    F(foot_next_turn, 1) F(foot_size, 7) F(red_penalty, 5) F(black_penalty, 6) F(clean_bonus, 10) \
    F(dirty_bonus, 6) F(wild_bonus, 6) F(going_out_bonus, 5) F(pile_needs_meld, 1) \
    F(take_wilds, 1) F(one_open_meld, 1) F(previous_cards, 14) F(next_in_foot, 1) \
    F(their_melds, 11) F(threes_unseen, 8) F(their_clean_short, 14) F(their_wild_places, 8) \
    F(depth, 10) TELLS(F, next) TELLS(F, previous) TELLS(F, partner)
#define TELLS(F, who) \
    F(who##_stage, 2) F(who##_turns, 12) F(who##_threes, 3) F(who##_wilds_laid, 5) \
    F(who##_melded, 6) F(who##_blocked, 6)
#define TABLE_OWN(F) \
    F(stage, 3) F(hand_cards, 20) F(foot_cards, 20) F(wilds, 9) F(jokers, 4) F(black_threes, 5) \
    F(red_threes, 3) F(red_cost, 15) F(hand_odd, 9) F(foot_odd, 9) F(pairs, 6) F(minimum, 7) \
    F(missing, 6) F(missing_clean, 3) F(missing_dirty, 3) F(missing_wild, 1) F(cards_short, 20) \
    F(wild_meld, 6) F(wild_thrown, 1) F(black_cost, 12) F(takers, 7) F(wilds_to_book, 6) \
    F(wild_places, 12) F(clean_short, 14) F(opening_gap, 12) F(stuck, 9) \
    F(hand_kept, 10) F(foot_kept, 10) F(stuck_kept, 7)

#define AS_NAME(name, highest) F_##name,
#define AS_ONE(name, highest) +1
#define AS_LEVELS(name, highest) +highest + 1
#define AS_FEATURE(name, highest) {#name, highest},
#define ALL_FEATURES(F) RANK_SEEN(F) RANK_OWN(F) TABLE_SEEN(F) TABLE_OWN(F)

enum { ALL_FEATURES(AS_NAME) FEATURE_COUNT };
enum {
    FIRST_RANK_OWN = 0 RANK_SEEN(AS_ONE),
    FIRST_ALIKE = FIRST_RANK_OWN - (0 ALIKE(AS_ONE)),
    FIRST_TABLE_SEEN = FIRST_RANK_OWN RANK_OWN(AS_ONE),
    FIRST_OWN_ALIKE = FIRST_TABLE_SEEN - (0 OWN_ALIKE(AS_ONE)),
    FIRST_TABLE_OWN = FIRST_TABLE_SEEN TABLE_SEEN(AS_ONE),
    RANK_LEVELS = 0 RANK_SEEN(AS_LEVELS) RANK_OWN(AS_LEVELS),
    TABLE_LEVELS = 0 TABLE_SEEN(AS_LEVELS) TABLE_OWN(AS_LEVELS),
};
static const struct {
    const char *name;
    int highest;
} FEATURES[] = {ALL_FEATURES(AS_FEATURE)};

typedef struct {
    uint8_t rank[NATURALS][FIRST_TABLE_SEEN], table[FEATURE_COUNT];
    int8_t thrown;             // the natural rank just discarded, or NOBODY
    uint8_t secret[NATURALS];  // how many it holds that the others did not see it take
} Features;

#define OF_RANK(name, level) features->rank[rank][F_##name] = capped(F_##name, level)
#define OF_TABLE(name, level) features->table[F_##name] = capped(F_##name, level)

static inline int capped(int feature, int level) { return MIN(level, FEATURES[feature].highest); }

// Exact up to `fine`, and in threes beyond.
static int coarse(int count, int fine) { return count < fine ? count : fine + (count - fine) / 3; }

static int minimum_level(const Rules *rules, const Side *side) {
    return side->points ? 0 : 1 + rules->minimum / 30;
}

// For each rank, and TWO for wilds: a side's longest unfinished melds.
typedef struct {
    int clean, dirty, dirty_wilds, open, growing;
} Progress;

static void read_progress(const Side *side, Progress progress[NATURALS + 1]) {
    memset(progress, 0, (NATURALS + 1) * sizeof *progress);
    EACH(at, side->count) {
        Meld meld = side->melds[at];
        Progress *of = &progress[meld.rank];
        int size = size_of(meld);
        if (size >= BOOK) {
            of->growing = 1;
            continue;
        }
        of->open++;
        if (!meld.wilds) of->clean = MAX(of->clean, size);
        else if (size > of->dirty) of->dirty = size, of->dirty_wilds = meld.wilds;
    }
}

// How many cards the side's longest melds lack of being the books it needs.
static int cards_short(const Rules *rules, const Side *side) {
    int left = missing(rules, side), clean = missing_kind(rules, side, CLEAN);
    int wild = missing_kind(rules, side, WILD), other = left - clean - wild, lack = BOOK * left;
    int melds[BOOK][KINDS] = {0};
    int sevens = 0;
    EACH(at, side->count) {
        Meld meld = side->melds[at];
        if (size_of(meld) >= BOOK) continue;
        melds[size_of(meld)][kind_of(meld)]++;
        if (is_sevens(meld)) sevens = MAX(sevens, meld.naturals);
    }
    if (lacks_sevens(rules, side)) clean--, lack -= sevens, melds[sevens][CLEAN]--;
    for (int size = BOOK - 1; size >= 3; size--) {
        int as_clean = MIN(clean, melds[size][CLEAN]), as_wild = MIN(wild, melds[size][WILD]);
        int as_other = MIN(other, melds[size][CLEAN] - as_clean + melds[size][DIRTY]);
        clean -= as_clean, wild -= as_wild, other -= as_other;
        lack -= size * (as_clean + as_wild + as_other);
    }
    return lack;
}

// How many cards the side lacks for the clean books it needs, once those `held` are melded.
static int clean_short(const Rules *rules, const Side *side, const Progress *progress,
                       const int *held) {
    int books = missing_kind(rules, side, CLEAN), lack = 0, ranks[BOOK + 1] = {0};
    if (!books) return 0;
    EACH(rank, NATURALS) ranks[MAX(BOOK - progress[rank].clean - held[rank], 0)]++;
    EACH(cards, BOOK + 1) {
        int count = MIN(books, ranks[cards]);
        books -= count, lack += count * cards;
    }
    return lack;
}

// How many more wilds the longest dirty meld of each rank can take.
static int wild_places(const Progress *progress, int book_wilds) {
    int places = 0;
    EACH(rank, NATURALS) {
        Progress of = progress[rank];
        if (of.dirty) places += MAX(MIN(book_wilds - of.dirty_wilds, BOOK - of.dirty), 0);
    }
    return places;
}

// Roughly what the cards held lack of the first-meld minimum.
static int opening_gap(const Rules *rules, const int *held) {
    int wilds = held[TWO] + held[JOKER];
    int points = held[TWO] * cost(rules, TWO) + held[JOKER] * cost(rules, JOKER);
    for (int rank = NATURALS - 1; rank >= 0; rank--)
        if (held[rank] > 2 || (held[rank] == 2 && wilds-- > 0))
            points += held[rank] * cost(rules, rank);
    return MAX(rules->minimum - points, 0);
}

// How far some seats are toward going out. `hand` and `foot` are the fewest cards held there,
// plus 1.
typedef struct {
    int feet, hand, foot, cards;
} Race;

static Race race_of(const Table *table, int side, int but) {
    int seats = 0, in_foot = 0, fewest[2] = {0}, cards = 0;
    for (int at = side; at < table->rules.players; at += table->rules.sides) {
        if (at == but) continue;
        const Seat *seat = &table->seats[at];
        int held = total(seat->held), level = 1 + coarse(held, 10), *least = &fewest[seat->in_foot];
        *least = *least ? MIN(*least, level) : level;
        seats++, in_foot += seat->in_foot, cards += held;
    }
    return (Race){seats ? 1 + 3 * in_foot / seats : 0, fewest[0], fewest[1], cards / 3};
}

// How lately the seat did something on that turn of its own, with the cards it now plays from.
static int lately(const Seat *seat, int turn) {
    return turn > seat->foot_turn ? MAX(6 - seat->turns + turn, 0) : 0;
}

// Fills in the TELLS that start at `first`.
static void see_tells(const Seat *seat, int first, Features *features) {
    int melded = 0;
    EACH(rank, NATURALS) melded = MAX(melded, seat->laid[rank]);
    int levels[] = {
        seat->in_foot + seat->played_from_foot,
        seat->turns - seat->foot_turn,
        seat->known[BLACK_THREE] + seat->known[RED_THREE],
        seat->wilds_laid,
        lately(seat, melded),
        lately(seat, seat->threw[BLACK_THREE]),
    };
    EACH(at, COUNT(levels)) features->table[first + at] = capped(first + at, levels[at]);
}

// Fills in what does not change while `seat` melds, and counts the cards it has not seen.
static void see_table(const Table *table, int seat, Features *features, int unseen[RANKS]) {
    const Rules *rules = &table->rules;
    int side = seat % rules->sides, next_at = (seat + 1) % rules->players;
    const Seat *next = &table->seats[next_at];
    const Seat *previous = &table->seats[(seat + rules->players - 1) % rules->players];
    static const Seat nobody;
    const Seat *own = &table->seats[seat], *partner = &nobody;
    if (rules->players > rules->sides)
        partner = &table->seats[(seat + rules->sides) % rules->players];
    const Side *next_side = &table->sides[next_at % rules->sides];
    int partners_hold[RANKS] = {0}, in_pile[RANKS] = {0};
    EACH(rank, RANKS)
        unseen[rank] =
            IN_A_DECK[rank] * rules->decks - table->shown[rank] - table->seats[seat].held[rank];
    EACH(at, table->pile_size) unseen[table->pile[at]]--;
    EACH(at, rules->players)
        if (at != seat)
            EACH(rank, RANKS) {
                unseen[rank] -= table->seats[at].known[rank];
                if (at % rules->sides == side) partners_hold[rank] += table->seats[at].known[rank];
            }
    int under = on_offer(rules, table->pile_size + 1) - 1, hidden = MAX(total(unseen), 1);
    EACH(at, under) in_pile[table->pile[table->pile_size - 1 - at]]++;
    int near_top[RANKS] = {0}, deeper[RANKS] = {0}, covered = table->pile_size - under;
    EACH(at, on_offer(rules, covered)) deeper[table->pile[covered - 1 - at]]++;
    for (int depth = MIN(under, 6); depth > 0; depth--)
        near_top[table->pile[table->pile_size - depth]] = 7 - depth;
    int half_rounds = 2 * table->stock_size / (rules->draw * rules->players);
    int partners = rules->players / rules->sides - 1;

    Progress progress[NATURALS + 1];
    read_progress(next_side, progress);
    int their_melds = 0, ruled_out = 0;
    int next_hidden = coarse(total(next->held) - total(next->known), 8);
    int sevens = lacks_sevens(rules, &table->sides[side]) ? 2 : lacks_sevens(rules, next_side);
    int book_wilds = MIN(wilds_allowed(rules, 4), 3);
    EACH(rank, NATURALS) {
        bool prized = rank == SEVEN && rules->sevens_bonus > rules->bonus[CLEAN];
        OF_RANK(unseen, 100 * unseen[rank] / hidden);
        OF_RANK(card_value, prized ? 3 + rules->sevens_bonus / 1500 : cost(rules, rank) / 10);
        OF_RANK(their_clean, progress[rank].clean);
        OF_RANK(their_dirty, progress[rank].dirty);
        OF_RANK(next_holds, next->known[rank]);
        OF_RANK(partner_holds, partners_hold[rank]);
        OF_RANK(in_pile, in_pile[rank]);
        OF_RANK(next_threw, lately(next, next->threw[rank]));
        OF_RANK(next_passed, lately(next, next->passed[rank]));
        OF_RANK(rank_time, coarse(half_rounds / 2, 6));
        OF_RANK(rank_in_foot, table->seats[seat].in_foot);
        OF_RANK(rank_partners, partners);
        OF_RANK(no_pair_needed, rules->no_pair_needed);
        OF_RANK(needed, rank == SEVEN ? sevens : 0);
        OF_RANK(their_growing, progress[rank].growing);
        OF_RANK(next_laid, lately(next, next->laid[rank]));
        OF_RANK(previous_threw, lately(previous, previous->threw[rank]));
        OF_RANK(previous_holds, previous->known[rank]);
        OF_RANK(unseen_share, 5 * unseen[rank] / rules->decks);
        OF_RANK(near_top, near_top[rank]);
        OF_RANK(previous_laid, lately(previous, previous->laid[rank]));
        OF_RANK(partner_threw, lately(partner, partner->threw[rank]));
        OF_RANK(partner_laid, lately(partner, partner->laid[rank]));
        OF_RANK(own_threw, lately(own, own->threw[rank]));
        OF_RANK(own_passed, lately(own, own->passed[rank]));
        OF_RANK(own_laid, lately(own, own->laid[rank]));
        OF_RANK(deeper, deeper[rank]);
        features->secret[rank] = own->held[rank] - own->known[rank];
        OF_RANK(next_hidden, next_hidden);
        OF_RANK(rank_book_wilds, book_wilds);
        their_melds += progress[rank].open > 0;
        ruled_out += progress[rank].open || lately(next, next->threw[rank]);
    }

    int leader = NOBODY, lack = 0;
    for (int step = 1; step < rules->sides; step++) {
        int other = (side + step) % rules->sides, cards = cards_short(rules, &table->sides[other]);
        if (leader == NOBODY || cards < lack) leader = other, lack = cards;
    }
    const Side *theirs = &table->sides[leader];
    Race them = race_of(table, leader, NOBODY), us = race_of(table, side, seat);
    read_progress(theirs, progress);
    OF_TABLE(time, coarse(half_rounds, 12));
    OF_TABLE(wilds_unseen, 100 * (unseen[TWO] + unseen[JOKER]) / hidden);
    OF_TABLE(pile, coarse(under, 8));
    OF_TABLE(pile_threes, in_pile[BLACK_THREE] + in_pile[RED_THREE]);
    OF_TABLE(pile_red, in_pile[RED_THREE]);
    OF_TABLE(pile_wilds, in_pile[TWO] + in_pile[JOKER]);
    OF_TABLE(next_cards, coarse(total(next->held), 10));
    OF_TABLE(next_minimum, minimum_level(rules, next_side));
    OF_TABLE(their_missing, missing(rules, theirs));
    OF_TABLE(their_missing_clean, missing_kind(rules, theirs, CLEAN));
    OF_TABLE(their_missing_wild, missing_kind(rules, theirs, WILD));
    OF_TABLE(their_short, coarse(lack, 12));
    OF_TABLE(their_wild_meld, progress[TWO].dirty);
    OF_TABLE(their_feet, them.feet);
    OF_TABLE(their_hand, them.hand);
    OF_TABLE(their_foot, them.foot);
    OF_TABLE(their_cards, them.cards);
    OF_TABLE(partner_feet, us.feet);
    OF_TABLE(partner_hand, us.hand);
    OF_TABLE(partner_foot, us.foot);
    OF_TABLE(partners, partners);
    OF_TABLE(sides, rules->sides - 2);
    OF_TABLE(draw, rules->draw);
    OF_TABLE(pile_take, rules->pile_take ? rules->pile_take : 12);
    OF_TABLE(book_wilds, book_wilds);
    OF_TABLE(books_grow, rules->books_grow);
    OF_TABLE(wild_melds, rules->wild_melds);
    OF_TABLE(partner_in_foot, rules->partner_in_foot && partners);
    OF_TABLE(open_before_taking, rules->open_before_taking);
    OF_TABLE(foot_next_turn, rules->foot_next_turn);
    OF_TABLE(foot_size, rules->foot_size / 2);
    OF_TABLE(red_penalty, rules->red_threes == PENALTY ? rules->red_three_points / 100 : 0);
    OF_TABLE(black_penalty, rules->black_three_points / 50);
    OF_TABLE(clean_bonus, rules->bonus[CLEAN] / 100);
    OF_TABLE(dirty_bonus, rules->bonus[DIRTY] / 100);
    OF_TABLE(wild_bonus, rules->wild_melds ? rules->bonus[WILD] / 500 : 0);
    OF_TABLE(going_out_bonus, rules->going_out_bonus / 100);
    OF_TABLE(pile_needs_meld, rules->no_pair_needed);
    OF_TABLE(take_wilds, rules->take_wilds);
    OF_TABLE(one_open_meld, rules->one_open_meld);
    OF_TABLE(previous_cards, coarse(total(previous->held), 10));
    OF_TABLE(next_in_foot, next->in_foot);
    OF_TABLE(their_melds, their_melds);
    OF_TABLE(threes_unseen, 100 * unseen[BLACK_THREE] / hidden);
    OF_TABLE(their_clean_short, clean_short(rules, theirs, progress, nobody.held));
    OF_TABLE(their_wild_places, wild_places(progress, book_wilds));
    OF_TABLE(depth, coarse(covered, 7));
    see_tells(next, F_next_stage, features);
    see_tells(previous, F_previous_stage, features);
    see_tells(partner, F_partner_stage, features);
    EACH(rank, NATURALS) {
        OF_RANK(rank_next_minimum, features->table[F_next_minimum]);
        OF_RANK(rank_their_short, features->table[F_their_short]);
        OF_RANK(rank_their_feet, them.feet);
        OF_RANK(rank_partner_feet, us.feet);
        OF_RANK(rank_pile, features->table[F_pile]);
        OF_RANK(rank_next_turns, features->table[F_next_turns]);
        OF_RANK(next_ruled_out, ruled_out);
    }
}

// Fills in the rest, once `see_table` has.
static void see_position(const Rules *rules, const Position *position, Features *features) {
    const int *held = position->held;
    const Side *side = &position->side;
    bool in_foot = features->rank[0][F_rank_in_foot];
    int odd = held[BLACK_THREE] + held[RED_THREE], pairs = 0, cards = 1 + coarse(total(held), 14);
    Progress progress[NATURALS + 1];
    read_progress(side, progress);
    int takers = 0, wilds_to_book = BOOK;
    EACH(rank, NATURALS) {
        Progress of = progress[rank];
        bool top = rank == position->top;
        OF_RANK(held, held[rank]);
        OF_RANK(clean, of.clean);
        OF_RANK(dirty, of.dirty);
        OF_RANK(wild_room, of.dirty ? MAX(features->table[F_book_wilds] - of.dirty_wilds, 0) : 0);
        OF_RANK(open_melds, of.open);
        OF_RANK(growing, of.growing);
        OF_RANK(top_of_pile, top ? 1 + features->table[F_pile] : 0);
        OF_RANK(top_for_hand, top ? 1 + features->table[F_next_cards] : 0);
        OF_RANK(exposed, MAX(held[rank] - features->secret[rank], 0));
        if (!of.open && !of.growing) odd += held[rank] == 1, pairs += held[rank] == 2;
        int room = of.dirty ? features->table[F_book_wilds] - of.dirty_wilds : 0;
        takers += held[rank] >= 2;
        if (room >= BOOK - of.dirty) wilds_to_book = MIN(wilds_to_book, BOOK - of.dirty);
    }
    OF_TABLE(stage, position->stage + (position->top >= NATURALS));
    OF_TABLE(hand_cards, in_foot ? 0 : cards);
    OF_TABLE(foot_cards, in_foot ? cards : 0);
    OF_TABLE(wilds, held[TWO] + held[JOKER]);
    OF_TABLE(jokers, held[JOKER]);
    OF_TABLE(black_threes, held[BLACK_THREE]);
    OF_TABLE(red_threes, held[RED_THREE]);
    OF_TABLE(red_cost, held[RED_THREE] * rules->red_three_points / 100);
    OF_TABLE(hand_odd, in_foot ? 0 : odd);
    OF_TABLE(foot_odd, in_foot ? odd : 0);
    OF_TABLE(pairs, pairs);
    OF_TABLE(minimum, minimum_level(rules, side));
    OF_TABLE(missing, missing(rules, side));
    OF_TABLE(missing_clean, missing_kind(rules, side, CLEAN));
    OF_TABLE(missing_dirty, missing_kind(rules, side, DIRTY));
    OF_TABLE(missing_wild, missing_kind(rules, side, WILD));
    OF_TABLE(cards_short, coarse(cards_short(rules, side), 12));
    OF_TABLE(wild_meld, progress[TWO].dirty);
    OF_TABLE(wild_thrown, position->top == TWO || position->top == JOKER);
    OF_TABLE(black_cost, held[BLACK_THREE] * rules->black_three_points / 50);
    OF_TABLE(takers, takers);
    OF_TABLE(wilds_to_book, BOOK - wilds_to_book);
    OF_TABLE(wild_places, wild_places(progress, features->table[F_book_wilds]));
    OF_TABLE(clean_short, clean_short(rules, side, progress, held));
    OF_TABLE(opening_gap, side->points ? 0 : (opening_gap(rules, held) + 9) / 10);
    int wilds = held[TWO] + held[JOKER];
    OF_TABLE(stuck, odd + 2 * MAX(pairs - wilds, 0));
    int stage = position->stage;
    OF_TABLE(hand_kept, stage != TO_DRAW && !in_foot ? stage + total(held) : 0);
    OF_TABLE(foot_kept, stage != TO_DRAW && in_foot ? stage + total(held) : 0);
    OF_TABLE(stuck_kept, stage != TO_DRAW ? stage + features->table[F_stuck] : 0);
    features->thrown = position->top < NATURALS ? position->top : NOBODY;
    int rank = 0;  // The network reads these from the first rank alone.
    OF_RANK(rank_wilds, wilds);
    OF_RANK(rank_cards, total(held));
    OF_RANK(rank_stuck, features->table[F_stuck]);
    OF_RANK(rank_minimum, features->table[F_minimum]);
    OF_RANK(rank_missing_clean, features->table[F_missing_clean]);
}
