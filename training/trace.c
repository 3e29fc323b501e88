// Plays hands as the trainer does and prints all that happens, for the engine to check.
// tests/engine/players/test_trainer.py reads it.

#include <stdio.h>
#include <stdlib.h>

#define TRACE(...) __VA_ARGS__

#include "table.h"

#include "features.h"
#include "house_rules.h"
#include "network.h"
#include "planning.h"

static void print_numbers(const char *word, const int *numbers, int count) {
    fputs(word, stdout);
    EACH(at, count) printf(" %d", numbers[at]);
    puts("");
}

static void trace_steps(const Position *position) {
    print_numbers("lay", *position->steps, 4 * position->step_count);
}

static void trace_note(const Features *features, int stage, int top, float value) {
    printf("note %d %d %.0f", stage, top, value);
    EACH(rank, NATURALS)
        EACH(at, FIRST_TABLE_SEEN)
            printf(" %d", features->rank[at < FIRST_OWN_ALIKE ? rank : 0][at]);
    for (int at = FIRST_TABLE_SEEN; at < FEATURE_COUNT; at++) printf(" %d", features->table[at]);
    puts("");
}

#include "turn.h"

#include "normal.h"
#include "weights_file.h"

#define SETTINGS(F) \
    F(players) F(sides) F(decks) F(hand_size) F(foot_size) F(minimum) F(draw) F(pile_take) \
    F(wilds) F(max_wilds) F(need_books) F(red_threes) F(red_three_points) F(sevens_bonus) \
    F(black_three_points) F(tens_from) F(going_out_bonus) F(open_before_taking) F(books_grow) \
    F(wild_melds) F(partner_in_foot) F(foot_next_turn) F(no_pair_needed) F(take_wilds) \
    F(one_open_meld) F(short_stock_ends) F(need_sevens)
#define PRINT_SETTING(name) printf(#name " %d\n", rules->name);

static void print_deal(const Table *table) {
    const Rules *rules = &table->rules;
    puts("dealt");
    SETTINGS(PRINT_SETTING)
    print_numbers("need", rules->need, KINDS);
    print_numbers("bonus", rules->bonus, KINDS);
    EACH(at, rules->players) print_numbers("held", table->seats[at].held, RANKS);
    EACH(at, rules->players) print_numbers("foot", table->seats[at].foot, RANKS);
    EACH(at, rules->sides) printf("laid_red %d\n", table->sides[at].red_threes);
    printf("pile %d\nstock_size %d\nplay\n", table->pile[0], table->stock_size);
}

int main(int count, char **arguments) {
    static Network network;
    if (count != 3) return fprintf(stderr, "Usage: %s SEED WEIGHTS.py|normal\n", arguments[0]), 2;
    bool normal = !strcmp(arguments[2], "normal");
    uint64_t dice = atol(arguments[1]);
    lay_out_rows();
    if (!normal && !read_weights(&network, arguments[2])) return perror(arguments[2]), 1;
    EACH(at, FEATURE_COUNT) printf("%s ", FEATURES[at].name);
    puts("");

    Rules rules =
        normal ? preset(STANDARD, 4, &dice) : varied_rules(roll(&dice, PRESETS), 12, &dice);
    Table table;
    Turn turn = {0};
    deal(&table, &rules, new_dice(&dice));
    print_deal(&table);
    for (int at = 0; !table.over; at = (at + 1) % rules.players) {
        Whim whim = {ONE_OF(&dice, 0, 0, 100), !roll(&dice, 8)};
        Player player = {&network, {whim, whim, whim, whim}};
        if (normal) play_normal_turn(&table, at);
        else play_turn(&table, at, &player, &dice, &turn);
    }
    printf("margin %.0f\n", final_margin(&table, 0));
}
