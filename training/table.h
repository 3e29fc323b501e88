// The rules and one hand of the game, by rank alone. It checks no move: turn.h makes only legal
// ones. `ask_partner` and `final_discard` are left out, since they hardly change what a position is
// worth.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
// Code that only trace.c runs.
#ifndef TRACE
#define TRACE(...)
#endif
#define EACH(i, count) for (int i = 0; i < (count); i++)

// Ranks 0 to 10 are the naturals, 4 to ace. A meld of wilds has the rank TWO.
enum { SEVEN = 3, NATURALS = 11, TWO = 11, JOKER, BLACK_THREE, RED_THREE, RANKS };
enum { CLEAN, DIRTY, WILD, KINDS };
enum { HALF, FEWER, THIRD };
enum { ONCE_MELDED, ALWAYS, PENALTY };
enum { BOOK = 7, MOST_SEATS = 8, MOST_MELDS = 96, MOST_CARDS = 540, NOBODY = -1, GONE = 255 };

static const int IN_A_DECK[RANKS] = {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2};

typedef struct {
    int players, sides, decks, hand_size, foot_size, minimum, draw, pile_take, wilds, max_wilds;
    int need_books, need[KINDS], red_threes, red_three_points, sevens_bonus;
    int black_three_points, tens_from, bonus[KINDS], going_out_bonus;
    bool open_before_taking, books_grow, wild_melds, partner_in_foot, foot_next_turn;
    bool no_pair_needed, take_wilds, one_open_meld, short_stock_ends, need_sevens;
} Rules;

typedef struct {
    uint8_t rank, naturals, wilds;
} Meld;

typedef struct {
    int points;  // melded cards and book bonuses
    int red_threes, books[KINDS], count;
    bool sevens;             // it has a clean book of 7s
    Meld melds[MOST_MELDS];  // those that can still take a card
} Side;

typedef struct {
    int held[RANKS], foot[RANKS];
    int known[RANKS];                        // taken from the pile and not seen since
    int turns, threw[RANKS], passed[RANKS];  // its last turn to discard, or draw past, each rank
    int laid[RANKS], foot_turn;              // the same for melding, and for picking up its foot
    int wilds_laid;                          // of the cards it now plays from
    bool in_foot, played_from_foot;
    uint64_t luck;  // decides which cards of the stock it gets
} Seat;

typedef struct {
    Rules rules;
    Seat seats[MOST_SEATS];
    Side sides[MOST_SEATS];
    int shown[RANKS];  // melded, or laid down as red 3s
    int stock_size, pile_size, went_out;
    uint8_t deck[MOST_CARDS];  // GONE where a card has left the stock
    uint8_t pile[MOST_CARDS];  // top last
    bool over;
} Table;

// A number from 0 to `below` - 1, by SplitMix64.
static int roll(uint64_t *dice, int below) {
    uint64_t z = *dice += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return ((z ^ z >> 31) >> 32) * below >> 32;
}

static int total(const int *cards) {
    int count = 0;
    EACH(rank, RANKS) count += cards[rank];
    return count;
}

static int cost(const Rules *rules, int rank) {
    if (rank < NATURALS - 1) return rank + 4 < rules->tens_from ? 5 : 10;
    if (rank == RED_THREE) return rules->red_three_points;
    return rank == BLACK_THREE ? rules->black_three_points : rank == JOKER ? 50 : 20;
}

static int cost_of(const Rules *rules, const int *cards) {
    int points = 0;
    EACH(rank, RANKS) points += cards[rank] * cost(rules, rank);
    return points;
}

static int wilds_allowed(const Rules *rules, int naturals) {
    int share = rules->wilds == HALF    ? naturals
                : rules->wilds == FEWER ? naturals - 1
                                        : naturals / 2;
    return rules->max_wilds ? MIN(share, rules->max_wilds) : share;
}

static int size_of(Meld meld) { return meld.naturals + meld.wilds; }
static int kind_of(Meld meld) { return meld.rank == TWO ? WILD : meld.wilds ? DIRTY : CLEAN; }
static bool is_sevens(Meld meld) { return meld.rank == SEVEN && !meld.wilds; }

static int book_bonus(const Rules *rules, Meld meld) {
    return is_sevens(meld) && rules->sevens_bonus ? rules->sevens_bonus
                                                  : rules->bonus[kind_of(meld)];
}

static bool lacks_sevens(const Rules *rules, const Side *side) {
    return rules->need_sevens && !side->sevens;
}

// A book of 7s that is needed counts as one more clean book.
static int missing_kind(const Rules *rules, const Side *side, int kind) {
    if (kind != CLEAN) return MAX(rules->need[kind] - side->books[kind], 0);
    return MAX(rules->need[CLEAN] + rules->need_sevens - side->books[CLEAN],
               lacks_sevens(rules, side));
}

static int missing(const Rules *rules, const Side *side) {
    int by_kind = 0, books = 0;
    EACH(kind, KINDS) by_kind += missing_kind(rules, side, kind), books += side->books[kind];
    return MAX(by_kind, rules->need_books - books);
}

// What the side's cards on the table score.
static int banked(const Rules *rules, const Side *side) {
    int sign = rules->red_threes == ONCE_MELDED && !side->points ? -1 : 1;
    return side->points + sign * side->red_threes * rules->red_three_points;
}

// A side's final score less the mean of the others'.
static float final_margin(const Table *table, int side) {
    const Rules *rules = &table->rules;
    float margin = 0, theirs = -1.0f / (rules->sides - 1);
    EACH(at, rules->sides) margin += (at == side ? 1 : theirs) * banked(rules, &table->sides[at]);
    EACH(at, rules->players) {
        const Seat *seat = &table->seats[at];
        int score = rules->going_out_bonus * (at == table->went_out) - cost_of(rules, seat->held);
        if (!seat->in_foot) score -= cost_of(rules, seat->foot);
        margin += (at % rules->sides == side ? 1 : theirs) * score;
    }
    return margin;
}

static bool last_turn(const Table *table) {
    return table->stock_size < (table->rules.short_stock_ends ? table->rules.draw : 1);
}

static int on_offer(const Rules *rules, int pile_size) {
    return rules->pile_take ? MIN(pile_size, rules->pile_take) : pile_size;
}

// Each seat draws by its own dice, so that two ways of playing one deal meet much the same cards.
static int from_stock(Table *table, int seat) {
    for (;;) {
        uint8_t *card = &table->deck[roll(&table->seats[seat].luck, 54 * table->rules.decks)];
        int rank = *card;
        if (rank == GONE) continue;
        *card = GONE;
        table->stock_size--;
        TRACE(printf("stock %d\n", rank);)
        return rank;
    }
}

static void receive(Table *table, int seat, int rank) {
    while (rank == RED_THREE && table->rules.red_threes != PENALTY) {
        table->sides[seat % table->rules.sides].red_threes++;
        table->shown[RED_THREE]++;
        if (!table->stock_size) return;
        rank = from_stock(table, seat);
    }
    table->seats[seat].held[rank]++;
}

static void pick_up_foot(Table *table, int seat) {
    table->seats[seat].in_foot = true, table->seats[seat].wilds_laid = 0;
    table->seats[seat].foot_turn = table->seats[seat].turns;
    EACH(rank, RANKS)
        EACH(copy, table->seats[seat].foot[rank]) receive(table, seat, rank);
    if (!total(table->seats[seat].held)) table->over = true;
}

static uint64_t new_dice(uint64_t *dice) {
    uint64_t high = roll(dice, 1 << 30);
    return high << 30 | roll(dice, 1 << 30);
}

static void deal(Table *table, const Rules *rules, uint64_t dice) {
    *table = (Table){.rules = *rules, .went_out = NOBODY};
    EACH(rank, RANKS)
        EACH(copy, IN_A_DECK[rank] * rules->decks) table->deck[table->stock_size++] = rank;
    uint8_t *first;
    do first = &table->deck[roll(&dice, table->stock_size)];
    while (*first >= NATURALS && *first != BLACK_THREE);
    table->pile[table->pile_size++] = *first;
    *first = GONE;
    table->stock_size--;
    EACH(seat, rules->players) {
        table->seats[seat].luck = new_dice(&dice);
        EACH(card, rules->foot_size) table->seats[seat].foot[from_stock(table, seat)]++;
        EACH(card, rules->hand_size) receive(table, seat, from_stock(table, seat));
    }
}
