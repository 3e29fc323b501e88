// Trains the expert's network by temporal-difference learning in self-play, and prints its weights.
// docs/computer-players.md has the command. Progress goes to standard error.

#include <stdlib.h>

#include "table.h"

#include "features.h"
#include "house_rules.h"
#include "network.h"
#include "planning.h"
#include "turn.h"

#ifndef LAMBDA
#define LAMBDA 0.8f  // how much of a position's target comes from beyond the seat's next position
#endif
#ifndef RATE
#define RATE 0.0005f
#endif
#ifndef DECAY
#define DECAY 0.01f
#endif
#ifndef WHIMSY
#define WHIMSY 10
#endif
enum { LESSON = 1 << 16, BATCH = 512, REPORTS = 4, TEST_DECKS = 2000 };

typedef struct {
    Features features;
    float target;
} Example;

static Learner learner;
static Player players[MOST_SEATS];
static Table table;
static Example examples[LESSON + MOST_SEATS * MOST_NOTES];

// Mostly it plays itself. Sometimes its opponents, or its partners, follow rules of thumb.
static void seat_players(const Rules *rules, uint64_t *dice) {
    int company = roll(dice, 10), own = roll(dice, rules->players);
    EACH(at, rules->players) {
        bool ours = at % rules->sides == own % rules->sides;
        bool plain = ours ? at != own && company == 0 : company <= 2;
        players[at].network = plain ? NULL : &learner.network;
    }
}

// Plays a hand and adds its positions to the `count` examples there are.
static int gather(int count, uint64_t *dice) {
    Rules rules = some_rules(dice);
    seat_players(&rules, dice);
    deal(&table, &rules, (uint64_t)roll(dice, 1 << 30) << 30 | roll(dice, 1 << 30));
    play_hand(&table, players, WHIMSY, dice);
    EACH(seat, rules.players) {
        float outcome = final_margin(&table, seat % rules.sides);
        for (int at = players[seat].noted - 1; at >= 0; at--) {
            const Note *note = &players[seat].notes[at];
            examples[count++] = (Example){note->features, outcome - note->so_far};
            outcome = LAMBDA * outcome + (1 - LAMBDA) * note->expected;
        }
    }
    return count;
}

static void study(int count, float rate, uint64_t *dice) {
    static Network slope;
    while (count >= BATCH) {
        slope = (Network){0};
        EACH(each, BATCH) {
            Example *example = &examples[roll(dice, count)];
            blame(&learner.network, &example->features, example->target, &slope);
            *example = examples[--count];
        }
        learn(&learner, &slope, rate, DECAY);
    }
}

// Its mean margin a hand against rules of thumb, with each deck played from both sides.
static float margin_against_plain(int which) {
    uint64_t dice = 0;
    float sum = 0;
    EACH(deck, TEST_DECKS) {
        Rules rules = preset(which, 4, &dice);
        EACH(side, 2) {
            EACH(at, 4) players[at].network = at % 2 == side ? &learner.network : NULL;
            deal(&table, &rules, ~(uint64_t)deck);
            play_hand(&table, players, 0, &dice);
            sum += final_margin(&table, side);
        }
    }
    return sum / (2 * TEST_DECKS);
}

int main(int count, char **arguments) {
    long hands = count == 2 ? atol(arguments[1]) : 0;
    if (hands < 1) return fprintf(stderr, "Usage: %s HANDS > weights.py\n", arguments[0]), 2;
    uint64_t dice = 1;
    lay_out_rows();
    start_learner(&learner, &dice);
    for (long played = 0, reports = 0; played < hands;) {
        int gathered = 0;
        for (; gathered < LESSON && played < hands; played++) gathered = gather(gathered, &dice);
        float left = 1 - (float)played / hands;
        study(gathered, RATE * left * left, &dice);
        if (played * REPORTS / hands > reports) {
            reports++;
            fprintf(stderr, "%ld hands: standard %+.0f, classic %+.0f, kitchen %+.0f\n", played,
                    margin_against_plain(STANDARD), margin_against_plain(CLASSIC), margin_against_plain(KITCHEN));
        }
    }
    print_weights(&learner.network);
}
