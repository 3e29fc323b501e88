// The network of engine/players/expert/network.py in floating point, and its slopes.

#include <math.h>

// Units are worked on 8 at a time, as one vector.
enum { LANES = 8, RANK_WIDTH = 48, TABLE_WIDTH = 96, LAST_WIDTH = 32 };
enum { POINTS = 1000 };  // what an output of 1 stands for

typedef float Vector __attribute__((vector_size(4 * LANES), may_alias));
typedef int Mask __attribute__((vector_size(4 * LANES)));
#define UNITS(name, width) _Alignas(Vector) float name[width]
#define VECTORS(units) ((Vector *)(units))
#define EACH_VECTOR(v, width) _Pragma("GCC unroll 16") EACH(v, (width) / LANES)
#define INLINE static inline __attribute__((always_inline))

typedef struct {
    UNITS(rank[RANK_LEVELS], RANK_WIDTH);
    float table[TABLE_LEVELS][TABLE_WIDTH];
    float pooled[RANK_WIDTH][TABLE_WIDTH];
    float thrown[RANK_WIDTH][TABLE_WIDTH];  // for the units of the rank just discarded
    float last[TABLE_WIDTH + 1][LAST_WIDTH];  // the final row is the bias
    float output[LAST_WIDTH];
} Network;
enum { WEIGHTS = sizeof(Network) / sizeof(float) };

typedef struct {
    UNITS(rank[NATURALS], RANK_WIDTH);
    float sums[NATURALS][RANK_WIDTH];  // each rank's, before OWN_ALIKE is added
    float table[TABLE_WIDTH], pooled[RANK_WIDTH], last[LAST_WIDTH];
} Activity;

static int first_row[FEATURE_COUNT];

static void lay_out_rows(void) {
    for (int at = 1; at < FEATURE_COUNT; at++)
        first_row[at] =
            at == FIRST_TABLE_SEEN ? 0 : first_row[at - 1] + FEATURES[at - 1].highest + 1;
}

INLINE void add(void *to, const void *row, float times, int width) {
    EACH_VECTOR(v, width) VECTORS(to)[v] += times * VECTORS(row)[v];
}

INLINE void copy(void *to, const void *row, int width) {
    EACH_VECTOR(v, width) VECTORS(to)[v] = VECTORS(row)[v];
}

INLINE float dot(const void *a, const void *b, int width) {
    Vector sums = {0};
    EACH_VECTOR(v, width) sums += VECTORS(a)[v] * VECTORS(b)[v];
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

// Where one of `units` is below 0 it counts for an eighth, so none is ever beyond learning.
INLINE void lean(void *to, const void *from, const void *units, int width) {
    EACH_VECTOR(v, width) {
        Mask positive = VECTORS(units)[v] > 0;
        Vector whole = VECTORS(from)[v], eighth = 0.125f * whole;
        VECTORS(to)[v] = (Vector)((positive & (Mask)whole) | (~positive & (Mask)eighth));
    }
}

#define FROM(at, first, beyond) _Pragma("GCC unroll 64") for (int at = first; at < beyond; at++)
#define RANK_ROW(net, of, feature) (net)->rank[first_row[feature] + features->rank[of][feature]]
#define TABLE_ROW(net, feature) (net)->table[first_row[feature] + features->table[feature]]

// The part of the sums that a whole turn shares.
static void begin(const Network *network, const Features *features, Activity *begun) {
    Vector alike[RANK_WIDTH / LANES] = {0}, sum[TABLE_WIDTH / LANES] = {0};
    FROM(at, FIRST_TABLE_SEEN, FIRST_TABLE_OWN) add(sum, TABLE_ROW(network, at), 1, TABLE_WIDTH);
    copy(begun->table, sum, TABLE_WIDTH);
    FROM(at, FIRST_ALIKE, FIRST_RANK_OWN) add(alike, RANK_ROW(network, 0, at), 1, RANK_WIDTH);
    EACH(rank, NATURALS) {
        copy(sum, alike, RANK_WIDTH);
        FROM(at, 0, FIRST_ALIKE) add(sum, RANK_ROW(network, rank, at), 1, RANK_WIDTH);
        copy(begun->sums[rank], sum, RANK_WIDTH);
    }
}

static void rank_sums(const Network *network, const Features *features, const Activity *begun,
                      int rank, float *sums) {
    Vector sum[RANK_WIDTH / LANES];
    copy(sum, begun->sums[rank], RANK_WIDTH);
    FROM(at, FIRST_RANK_OWN, FIRST_OWN_ALIKE) add(sum, RANK_ROW(network, rank, at), 1, RANK_WIDTH);
    copy(sums, sum, RANK_WIDTH);
}

// The points by which the margin is expected to change before the hand is over. `activity` must
// have every rank's sums.
static float finish(const Network *network, const Features *features, const Activity *begun,
                    Activity *activity) {
    Vector pooled[RANK_WIDTH / LANES] = {0}, table[TABLE_WIDTH / LANES];
    Vector last[LAST_WIDTH / LANES], odd[LAST_WIDTH / LANES] = {0};
    Vector alike[RANK_WIDTH / LANES] = {0}, units[RANK_WIDTH / LANES];
    FROM(at, FIRST_OWN_ALIKE, FIRST_TABLE_SEEN) add(alike, RANK_ROW(network, 0, at), 1, RANK_WIDTH);
    EACH(rank, NATURALS) {
        copy(units, alike, RANK_WIDTH);
        add(units, activity->sums[rank], 1, RANK_WIDTH);
        lean(activity->rank[rank], units, units, RANK_WIDTH);
        add(pooled, activity->rank[rank], 1, RANK_WIDTH);
    }
    copy(activity->pooled, pooled, RANK_WIDTH);
    copy(table, begun->table, TABLE_WIDTH);
    FROM(at, FIRST_TABLE_OWN, FEATURE_COUNT) add(table, TABLE_ROW(network, at), 1, TABLE_WIDTH);
    EACH(at, RANK_WIDTH) add(table, network->pooled[at], activity->pooled[at], TABLE_WIDTH);
    if (features->thrown != NOBODY)
        EACH(at, RANK_WIDTH)
            add(table, network->thrown[at], activity->rank[features->thrown][at], TABLE_WIDTH);
    lean(activity->table, table, table, TABLE_WIDTH);
    copy(last, network->last[TABLE_WIDTH], LAST_WIDTH);
    for (int at = 0; at < TABLE_WIDTH; at += 2) {
        add(last, network->last[at], activity->table[at], LAST_WIDTH);
        add(odd, network->last[at + 1], activity->table[at + 1], LAST_WIDTH);
    }
    add(last, odd, 1, LAST_WIDTH);
    lean(activity->last, last, last, LAST_WIDTH);
    return POINTS * dot(activity->last, network->output, LAST_WIDTH);
}

static float output(const Network *network, const Features *features, Activity *activity) {
    begin(network, features, activity);
    EACH(rank, NATURALS) rank_sums(network, features, activity, rank, activity->sums[rank]);
    return finish(network, features, activity, activity);
}

// Adds to `slope` what is owed to an `error` in the output that came with `activity`.
static void blame(const Network *network, const Features *features, const Activity *activity,
                  float error, Network *slope) {
    Activity back;
    Vector last[LAST_WIDTH / LANES] = {0}, table[TABLE_WIDTH / LANES];
    Vector units[RANK_WIDTH / LANES], alike[RANK_WIDTH / LANES] = {0};
    add(slope->output, activity->last, error, LAST_WIDTH);
    add(last, network->output, error, LAST_WIDTH);
    lean(last, last, activity->last, LAST_WIDTH);
    add(slope->last[TABLE_WIDTH], last, 1, LAST_WIDTH);
    EACH(at, TABLE_WIDTH) {
        add(slope->last[at], last, activity->table[at], LAST_WIDTH);
        back.table[at] = dot(network->last[at], last, LAST_WIDTH);
    }
    lean(table, back.table, activity->table, TABLE_WIDTH);
    FROM(at, FIRST_TABLE_SEEN, FEATURE_COUNT) add(TABLE_ROW(slope, at), table, 1, TABLE_WIDTH);
    EACH(at, RANK_WIDTH) {
        add(slope->pooled[at], table, activity->pooled[at], TABLE_WIDTH);
        back.pooled[at] = dot(network->pooled[at], table, TABLE_WIDTH);
    }
    EACH(rank, NATURALS) {
        float *owed = back.pooled;
        if (rank == features->thrown) {
            owed = back.rank[rank];
            EACH(at, RANK_WIDTH) {
                add(slope->thrown[at], table, activity->rank[rank][at], TABLE_WIDTH);
                owed[at] = back.pooled[at] + dot(network->thrown[at], table, TABLE_WIDTH);
            }
        }
        lean(units, owed, activity->rank[rank], RANK_WIDTH);
        add(alike, units, 1, RANK_WIDTH);
        FROM(at, 0, FIRST_OWN_ALIKE)
            if (at < FIRST_ALIKE || at >= FIRST_RANK_OWN)
                add(RANK_ROW(slope, rank, at), units, 1, RANK_WIDTH);
    }
    FROM(at, FIRST_ALIKE, FIRST_RANK_OWN) add(RANK_ROW(slope, 0, at), alike, 1, RANK_WIDTH);
    FROM(at, FIRST_OWN_ALIKE, FIRST_TABLE_SEEN) add(RANK_ROW(slope, 0, at), alike, 1, RANK_WIDTH);
}
