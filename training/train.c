// Trains the expert's network further in self-play, saving and reporting as it goes. It plays by
// rank alone, and needs GCC 12 or later:
//
//   gcc -O3 -march=native -ffast-math training/train.c -o train -lm
//   ./train 400000 engine/players/expert/weights.py 1
//
// That plays 400,000 hands from seed 1 in about 40 minutes on one core, and reports the margin
// gained over the weights it began with. Two thirds are at the three presets for four players, and
// the rest have other numbers of players and settings, which are among the network's inputs. The
// weights have had about two and a half million hands. A run plays worse for its first 100,000
// hands or so, and the mean of two runs' late weights plays better than either. Another compiler
// or processor rounds differently and gives other weights.
//
// tests/engine/players/test_trainer.py replays the trainer's hands in the engine, under 30 sets of
// rules. Every move must be legal, and every feature, judgement and final margin the same. New
// weights change the game pinned in test_expert.py, and need a new JUDGE in
// engine/analysis/rating.py.
//
// None of these gained more than 40 points a hand under standard rules, so none is used: dirtying
// any meld, putting off a clean book, trying more placements or first melds, looking up to three
// placements ahead, judging melds by the discard that follows, and leaning toward or against the
// pile, going out or keeping wilds. Discarding any card gains 45 ± 20, but a partner would not
// thank it for throwing a wild or a card that fits.
//
// Following a pair of turns to the end of the hand gives the same targets as one round does, with
// eight times the variance. Taking each draw's luck out of a target halves its variance, but brings
// in the network's own errors, and trained no better. What error is left is spread thin: no two
// features together explain more than 14 of its variance, which is about 1,200. It is largest
// between opening and waiting to.

#include <stdlib.h>

#include "table.h"

#include "features.h"
#include "house_rules.h"
#include "network.h"
#include "planning.h"
#include "turn.h"

#include "examples.h"
#include "learning.h"
#include "weights_file.h"

static const float RATE = 0.0004f, DECAY = 0.02f;
// How much more a paired example counts than a single one.
static const float PAIR_WEIGHT = 11;
enum { LESSON = 1 << 14, READINGS = 2, STEADYING = 64, BATCH = 8192, WARMING = 100 };
enum { REPORTS = 8, TEST_DECKS = 4000 };

static Learner learner;
static Examples examples;
// The learner's weights jitter. Their recent mean plays better, so that is what plays and is saved.
static Network steady;
static Network first;  // what it began with

// Plays so many rounds by habits, to reach positions that the expert would not get into.
static void play_badly(Table *table, int rounds, uint64_t *dice) {
    int seats = table->rules.players;
    Player players[MOST_SEATS];
    Turn turn = {.unwatched = true};
    EACH(at, seats) players[at] = (Player){&steady, {[MELDING] = a_habit(dice)}};
    for (int at = 0; at < rounds * seats && !table->over; at++)
        play_turn(table, at % seats, &players[at % seats], dice, &turn);
}

// Mostly it plays itself. Sometimes its opponents, or its partners, follow rules of thumb.
static void play_to_learn(uint64_t *dice) {
    Rules rules = some_rules(dice);
    Player players[MOST_SEATS];
    int company = roll(dice, 25), own = roll(dice, rules.players);
    EACH(at, rules.players) {
        bool ours = at % rules.sides == own % rules.sides;
        bool plain = ours ? at != own && company == 0 : company <= 2;
        players[at] = (Player){.network = plain ? NULL : &steady};
    }
    Table table;
    deal(&table, &rules, new_dice(dice));
    if (!roll(dice, 6)) play_badly(&table, 1 + roll(dice, 5), dice);
    gather(&table, players, dice, &examples);
}

// Learns from so many of the latest examples, picked at random.
static void study(long count, float rate, uint64_t *dice) {
    const Network *network = &learner.network;
    static Network slope;
    EACH(batch, count / BATCH) {
        slope = (Network){0};
        EACH(each, BATCH) {
            Example *example = &examples.at[roll(dice, MIN(examples.count, KEPT))];
            Activity one, other;
            float error = (output(network, &example->features, &one) - example->target) / POINTS;
            if (example->paired) {
                error -= output(network, &example->other, &other) / POINTS;
                error *= PAIR_WEIGHT * example->weight;
                blame(network, &example->other, &other, -error, &slope);
            }
            blame(network, &example->features, &one, error, &slope);
        }
        // It starts gently, so as not to undo what it knows.
        learn(&learner, &slope, rate * MIN(learner.batches + 1, WARMING) / WARMING, DECAY);
    }
    EACH(at, WEIGHTS) {
        float *weight = &((float *)&steady)[at];
        *weight += (((float *)&learner.network)[at] - *weight) / STEADYING;
    }
}

// Its mean margin a hand against the weights it began with, with each deal played from both sides.
static float margin_gained(int which) {
    uint64_t dice = 0;
    float sum = 0;
    EACH(deck, TEST_DECKS) {
        Rules rules = preset(which, 4, &dice);
        uint64_t cards = new_dice(&dice);
        EACH(side, 2) {
            Table table;
            Turn turn = {.unwatched = true};
            deal(&table, &rules, cards);
            for (int at = 0; !table.over && at < MOST_TURNS; at++) {
                Player player = {.network = at % 2 == side ? &steady : &first};
                play_turn(&table, at % 4, &player, &dice, &turn);
            }
            sum += final_margin(&table, side);
        }
    }
    return sum / (2 * TEST_DECKS);
}

int main(int count, char **arguments) {
    long hands = count == 4 ? atol(arguments[1]) : 0;
    if (hands < 1) return fprintf(stderr, "Usage: %s HANDS WEIGHTS.py SEED\n", arguments[0]), 2;
    uint64_t dice = atol(arguments[3]);
    lay_out_rows();
    if (!read_weights(&first, arguments[2])) return perror(arguments[2]), 1;
    learner.network = first;
    start_learner(&learner, &dice);
    steady = learner.network;
    for (long played = 0, reports = 0; played < hands;) {
        long known = examples.count;
        for (; examples.count < known + LESSON && played < hands; played++) play_to_learn(&dice);
        float left = 1 - (float)played / hands;
        study(READINGS * (examples.count - known), RATE * left, &dice);
        if (played * REPORTS / hands > reports) {
            reports++;
            if (!write_weights(&steady, arguments[2])) return perror(arguments[2]), 1;
            printf("%ld hands: standard %+.0f, classic %+.0f, kitchen %+.0f\n", played,
                   margin_gained(STANDARD), margin_gained(CLASSIC),
                   margin_gained(KITCHEN));
            fflush(stdout);
        }
    }
}
