// Plays hands on to their end from given positions, for benchmarks/prices. All four seats are
// experts, or all are `normal`, under standard rules. It reads each position as numbers, in the
// order of `read_table`, and answers with side 0's mean margin. Two positions with one seed meet
// much the same draws.

#include <stdio.h>
#include <stdlib.h>

#include "table.h"

#include "features.h"
#include "house_rules.h"
#include "network.h"
#include "planning.h"
#include "turn.h"

#include "normal.h"
#include "weights_file.h"

static int number(void) {
    int value;
    if (scanf("%d", &value) != 1) exit(0);
    return value;
}

static void read_ranks(int *counts) {
    EACH(rank, RANKS) counts[rank] = number();
}

static void read_seat(Seat *seat) {
    seat->turns = number(), seat->foot_turn = number(), seat->wilds_laid = number();
    seat->in_foot = number(), seat->played_from_foot = number();
    read_ranks(seat->held), read_ranks(seat->known);
    read_ranks(seat->threw), read_ranks(seat->passed), read_ranks(seat->laid);
}

static void read_side(Side *side) {
    side->points = number(), side->red_threes = number();
    EACH(kind, KINDS) side->books[kind] = number();
    side->count = number();
    EACH(at, side->count) {
        Meld *meld = &side->melds[at];
        meld->rank = number(), meld->naturals = number(), meld->wilds = number();
    }
}

static Table read_table(void) {
    uint64_t dice = 0;
    Table table = {.rules = preset(STANDARD, 4, &dice), .went_out = NOBODY};
    table.rules.minimum = number();
    EACH(at, table.rules.players) read_seat(&table.seats[at]);
    EACH(at, table.rules.sides) read_side(&table.sides[at]);
    read_ranks(table.shown);
    int stock[RANKS], place = 0;
    read_ranks(stock);
    EACH(rank, RANKS)
        EACH(copy, IN_A_DECK[rank] * table.rules.decks)
            table.deck[place++] = copy < stock[rank] ? rank : GONE;
    table.stock_size = total(stock), table.pile_size = number();
    EACH(at, table.pile_size) table.pile[at] = number();
    return table;
}

// Nobody has seen a foot that is still down, so it is dealt afresh from the stock.
static void deal_feet(Table *table, uint64_t *dice) {
    EACH(at, table->rules.players) {
        Seat *seat = &table->seats[at];
        seat->luck = new_dice(dice);
        EACH(card, seat->in_foot ? 0 : table->rules.foot_size) seat->foot[from_stock(table, at)]++;
        seat->luck = new_dice(dice);
    }
}

int main(int count, char **arguments) {
    static Network network;
    if (count != 2) return fprintf(stderr, "Usage: %s WEIGHTS.py|normal\n", arguments[0]), 2;
    bool normal = !strcmp(arguments[1], "normal");
    lay_out_rows();
    if (!normal && !read_weights(&network, arguments[1])) return perror(arguments[1]), 1;
    for (;;) {
        uint64_t seed = number(), dice = 0;
        int playouts = number(), first = number();
        Table start = read_table();
        float sum = 0;
        EACH(playout, playouts) {
            Table table = start;
            Turn turn = {.unwatched = true};
            deal_feet(&table, &seed);
            for (int at = first; !table.over; at = (at + 1) % table.rules.players)
                if (normal) play_normal_turn(&table, at);
                else play_turn(&table, at, &(Player){.network = &network}, &dice, &turn);
            sum += final_margin(&table, 0);
        }
        printf("%f\n", sum / playouts);
        fflush(stdout);
    }
}
