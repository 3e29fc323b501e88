// The network of engine/players/expert/network.py in floating point, and how it learns.

#include <math.h>

enum { RANK_WIDTH = 32, TABLE_WIDTH = 64, LAST_WIDTH = 16 };
enum { POINTS = 1000 };  // what an output of 1 stands for

typedef struct {
    _Alignas(64) float rank[RANK_LEVELS][RANK_WIDTH];
    float table[TABLE_LEVELS][TABLE_WIDTH];
    float pooled[RANK_WIDTH][TABLE_WIDTH];
    float last[TABLE_WIDTH + 1][LAST_WIDTH];  // the final row is the bias
    float output[LAST_WIDTH];
} Network;
enum { WEIGHTS = sizeof(Network) / sizeof(float) };

typedef struct {
    _Alignas(64) float rank[NATURALS][RANK_WIDTH];
    float table[TABLE_WIDTH], pooled[RANK_WIDTH], last[LAST_WIDTH];
} Activity;

static int first_row[FEATURE_COUNT];

static void lay_out_rows(void) {
    for (int at = 1; at < FEATURE_COUNT; at++)
        first_row[at] =
            at == FIRST_TABLE_SEEN ? 0 : first_row[at - 1] + FEATURES[at - 1].highest + 1;
}

static inline void add(float *restrict to, const float *restrict row, float times, int width) {
    EACH(at, width) to[at] += times * row[at];
}

static inline float dot(const float *a, const float *b, int width) {
    float sum = 0;
    EACH(at, width) sum += a[at] * b[at];
    return sum;
}

// A unit below 0 counts for an eighth, so none is ever beyond learning.
static inline float lean(float unit) { return unit > 0 ? 1 : 0.125f; }

static inline void rectify(float *units, int width) {
    EACH(at, width) units[at] *= lean(units[at]);
}

#define RANK_ROW(net, of, feature) (net)->rank[first_row[feature] + features->rank[of][feature]]
#define TABLE_ROW(net, feature) (net)->table[first_row[feature] + features->table[feature]]

// The part of the sums that a whole turn shares.
static void begin(const Network *network, const Features *features, Activity *activity) {
    *activity = (Activity){0};
    EACH(rank, NATURALS)
        EACH(at, FIRST_RANK_OWN)
            add(activity->rank[rank], RANK_ROW(network, rank, at), 1, RANK_WIDTH);
    for (int at = FIRST_TABLE_SEEN; at < FIRST_TABLE_OWN; at++)
        add(activity->table, TABLE_ROW(network, at), 1, TABLE_WIDTH);
}

// The points by which the margin is expected to change before the hand is over.
static float finish(const Network *network, const Features *features, Activity *restrict activity) {
    EACH(rank, NATURALS) {
        for (int at = FIRST_RANK_OWN; at < FIRST_TABLE_SEEN; at++)
            add(activity->rank[rank], RANK_ROW(network, rank, at), 1, RANK_WIDTH);
        rectify(activity->rank[rank], RANK_WIDTH);
        add(activity->pooled, activity->rank[rank], 1, RANK_WIDTH);
    }
    for (int at = FIRST_TABLE_OWN; at < FEATURE_COUNT; at++)
        add(activity->table, TABLE_ROW(network, at), 1, TABLE_WIDTH);
    EACH(at, RANK_WIDTH)
        add(activity->table, network->pooled[at], activity->pooled[at], TABLE_WIDTH);
    rectify(activity->table, TABLE_WIDTH);
    add(activity->last, network->last[TABLE_WIDTH], 1, LAST_WIDTH);
    EACH(at, TABLE_WIDTH) add(activity->last, network->last[at], activity->table[at], LAST_WIDTH);
    rectify(activity->last, LAST_WIDTH);
    return POINTS * dot(activity->last, network->output, LAST_WIDTH);
}

// Adds to `slope` what is owed to an `error` in the output that came with `activity`.
static void blame(const Network *network, const Features *features, const Activity *activity,
                  float error, Network *slope) {
    Activity back;
    add(slope->output, activity->last, error, LAST_WIDTH);
    EACH(at, LAST_WIDTH) back.last[at] = lean(activity->last[at]) * error * network->output[at];
    add(slope->last[TABLE_WIDTH], back.last, 1, LAST_WIDTH);
    EACH(at, TABLE_WIDTH) {
        add(slope->last[at], back.last, activity->table[at], LAST_WIDTH);
        back.table[at] = lean(activity->table[at]) * dot(network->last[at], back.last, LAST_WIDTH);
    }
    for (int at = FIRST_TABLE_SEEN; at < FEATURE_COUNT; at++)
        add(TABLE_ROW(slope, at), back.table, 1, TABLE_WIDTH);
    EACH(at, RANK_WIDTH) {
        add(slope->pooled[at], back.table, activity->pooled[at], TABLE_WIDTH);
        back.pooled[at] = dot(network->pooled[at], back.table, TABLE_WIDTH);
    }
    EACH(rank, NATURALS) {
        EACH(at, RANK_WIDTH) back.rank[rank][at] = lean(activity->rank[rank][at]) * back.pooled[at];
        EACH(at, FIRST_TABLE_SEEN) add(RANK_ROW(slope, rank, at), back.rank[rank], 1, RANK_WIDTH);
    }
}

// Running sums over each feature's levels, upward or downward.
static void accumulate(Network *network, bool upward) {
    EACH(feature, FEATURE_COUNT)
        EACH(step, FEATURES[feature].highest) {
            int from = first_row[feature] + (upward ? step : FEATURES[feature].highest - step);
            int to = upward ? from + 1 : from - 1;
            if (feature < FIRST_TABLE_SEEN)
                add(network->rank[to], network->rank[from], 1, RANK_WIDTH);
            else add(network->table[to], network->table[from], 1, TABLE_WIDTH);
        }
}

// What is learned is each level's step up from the one below, so a rare level is like its
// neighbour.
typedef struct {
    Network network, steps, mean_slope, mean_square;
} Learner;

static void scatter(float *weights, int count, float reach, uint64_t *dice) {
    EACH(at, count) weights[at] = reach * (roll(dice, 2001) - 1000) / 1000;
}

static void start_learner(Learner *learner, uint64_t *dice) {
    Network *steps = &learner->steps;
    scatter(*steps->rank, RANK_LEVELS * RANK_WIDTH, 0.04, dice);
    scatter(*steps->table, TABLE_LEVELS * TABLE_WIDTH, 0.03, dice);
    scatter(*steps->pooled, RANK_WIDTH * TABLE_WIDTH, 0.08, dice);
    scatter(*steps->last, TABLE_WIDTH * LAST_WIDTH, 0.2, dice);
    scatter(steps->output, LAST_WIDTH, 0.3, dice);
    EACH(at, WEIGHTS) ((float *)&learner->mean_square)[at] = 1;
    learner->network = *steps;
    accumulate(&learner->network, true);
}

// One step of AdamW.
static void learn(Learner *learner, Network *slope, float rate, float decay) {
    accumulate(slope, false);
    float *weights = (float *)&learner->steps, *slopes = (float *)slope;
    float *mean = (float *)&learner->mean_slope, *square = (float *)&learner->mean_square;
    EACH(at, WEIGHTS) {
        mean[at] += 0.1f * (slopes[at] - mean[at]);
        square[at] += 0.001f * (slopes[at] * slopes[at] - square[at]);
        weights[at] -= rate * (mean[at] / (sqrtf(square[at]) + 0.01f) + decay * weights[at]);
    }
    learner->network = learner->steps;
    accumulate(&learner->network, true);
}
