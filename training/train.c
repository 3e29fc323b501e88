// Trains the expert's network in self-play, saving and reporting as it goes.
// docs/computer-players.md has the command.

#include <stdlib.h>

#include "table.h"

#include "features.h"
#include "house_rules.h"
#include "network.h"
#include "planning.h"
#include "turn.h"

#include "examples.h"
#include "weights_file.h"

static const float RATE = 0.002f, DECAY = 0.02f;
// How much more a paired example counts than a single one.
static const float PAIR_WEIGHT = 16;
enum { LESSON = 1 << 16, BATCH = 512, REPORTS = 8, TEST_DECKS = 1000 };

static Learner learner;
static Examples examples;

// Mostly it plays itself. Sometimes its opponents, or its partners, follow rules of thumb.
static void play_to_learn(uint64_t *dice) {
    Rules rules = some_rules(dice);
    Player players[MOST_SEATS];
    int company = roll(dice, 10), own = roll(dice, rules.players);
    EACH(at, rules.players) {
        bool ours = at % rules.sides == own % rules.sides;
        bool plain = ours ? at != own && company == 0 : company <= 2;
        players[at] = (Player){.network = plain ? NULL : &learner.network};
    }
    Table table;
    deal(&table, &rules, new_dice(dice));
    gather(&table, players, dice, &examples);
}

static float output(const Features *features, Activity *activity) {
    begin(&learner.network, features, activity);
    return finish(&learner.network, features, activity);
}

// Learns from every example once, in random order.
static void study(float rate, uint64_t *dice) {
    static Network slope;
    while (examples.count >= BATCH) {
        slope = (Network){0};
        EACH(each, BATCH) {
            Example *example = &examples.at[roll(dice, examples.count)];
            Activity one, other;
            float error = (output(&example->features, &one) - example->target) / POINTS;
            if (example->paired) {
                error = PAIR_WEIGHT * (error - output(&example->other, &other) / POINTS);
                blame(&learner.network, &example->other, &other, -error, &slope);
            }
            blame(&learner.network, &example->features, &one, error, &slope);
            *example = examples.at[--examples.count];
        }
        learn(&learner, &slope, rate, DECAY);
    }
}

// Its mean margin a hand against rules of thumb, with each deal played from both sides.
static float margin_against_plain(int which) {
    uint64_t dice = 0;
    float sum = 0;
    EACH(deck, TEST_DECKS) {
        Rules rules = preset(which, 4, &dice);
        uint64_t cards = new_dice(&dice);
        EACH(side, 2) {
            Table table;
            Turn turn;
            deal(&table, &rules, cards);
            for (int at = 0; !table.over && at < MOST_TURNS; at++) {
                Player player = {.network = at % 2 == side ? &learner.network : NULL};
                play_turn(&table, at % 4, &player, &dice, &turn);
            }
            sum += final_margin(&table, side);
        }
    }
    return sum / (2 * TEST_DECKS);
}

int main(int count, char **arguments) {
    long hands = count == 3 ? atol(arguments[1]) : 0;
    if (hands < 1) return fprintf(stderr, "Usage: %s HANDS WEIGHTS.py\n", arguments[0]), 2;
    uint64_t dice = 1;
    lay_out_rows();
    start_learner(&learner, &dice);
    for (long played = 0, reports = 0; played < hands;) {
        for (; examples.count < LESSON && played < hands; played++) play_to_learn(&dice);
        float left = 1 - (float)played / hands;
        study(RATE * left * left, &dice);
        if (played * REPORTS / hands > reports) {
            reports++;
            if (!write_weights(&learner.network, arguments[2])) return perror(arguments[2]), 1;
            printf("%ld hands: standard %+.0f, classic %+.0f, kitchen %+.0f\n", played,
                   margin_against_plain(STANDARD), margin_against_plain(CLASSIC),
                   margin_against_plain(KITCHEN));
            fflush(stdout);
        }
    }
}
