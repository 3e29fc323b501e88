// How the network learns from a slope.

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
    int batches;
} Learner;

// Gives random weights to each unit that has none.
static void scatter(float *weights, int rows, int width, float reach, uint64_t *dice) {
    EACH(unit, width) {
        bool unused = true;
        EACH(row, rows) unused &= !weights[row * width + unit];
        if (unused)
            EACH(row, rows) weights[row * width + unit] = reach * (roll(dice, 2001) - 1000) / 1000;
    }
}

// Goes on from `learner->network`, in which the widths may have added empty units.
static void start_learner(Learner *learner, uint64_t *dice) {
    Network *steps = &learner->steps, *network = &learner->network;
    *steps = *network;
    EACH(feature, FEATURE_COUNT)
        EACH(level, FEATURES[feature].highest) {
            int row = first_row[feature] + level;
            if (feature < FIRST_TABLE_SEEN)
                add(steps->rank[row + 1], network->rank[row], -1, RANK_WIDTH);
            else add(steps->table[row + 1], network->table[row], -1, TABLE_WIDTH);
        }
    scatter(*steps->rank, RANK_LEVELS, RANK_WIDTH, 0.04, dice);
    scatter(*steps->table, TABLE_LEVELS, TABLE_WIDTH, 0.03, dice);
    scatter(*steps->pooled, RANK_WIDTH, TABLE_WIDTH, 0.08, dice);
    scatter(*steps->last, TABLE_WIDTH, LAST_WIDTH, 0.15, dice);
    *network = *steps;
    accumulate(network, true);
}

// Adam learns slowly where inputs go together, as a feature's levels do. So it works along the
// principal axes of each layer's slopes. This is SOAP (Vyas and others, 2024).
enum { MOST_AXES = TABLE_LEVELS + 2 * RANK_WIDTH };
typedef struct {
    UNITS(spread, MOST_AXES * MOST_AXES);  // the slopes' recent covariance
    UNITS(axes, MOST_AXES * MOST_AXES);    // one a row
} Axes;

// Multiplies `a`, or its transpose if the strides say so, by `b`, whose rows are `width` long.
INLINE void multiply(float *restrict to, const float *a, int row_stride, int stride, const float *b,
                     int rows, int inner, int width) {
    EACH(row, rows) {
        Vector sum[TABLE_WIDTH / LANES] = {0};
        EACH(at, inner) add(sum, b + at * width, a[row * row_stride + at * stride], width);
        copy(to + row * width, sum, width);
    }
}

static float inner(const float *a, const float *b, int count) {
    float sum = 0;
    EACH(at, count) sum += a[at] * b[at];
    return sum;
}

// Brings the axes nearer to those of the covariance, by one round of orthogonal iteration.
static void turn_axes(Axes *of, int count, bool first) {
    float trace = 0, turned[MOST_AXES];
    EACH(at, count) trace += of->spread[at * count + at];
    EACH(axis, count) {
        float *own = of->axes + axis * count;
        if (first) own[axis] = 1;
        EACH(at, count)
            turned[at] = inner(of->spread + at * count, own, count) / trace + 1e-6f * own[at];
        EACH(pass, 2)  // The second makes up for rounding in the first.
            EACH(earlier, axis) {
                const float *other = of->axes + earlier * count;
                float along = inner(turned, other, count);
                EACH(at, count) turned[at] -= along * other[at];
            }
        float scale = 1 / sqrtf(inner(turned, turned, count));
        EACH(at, count) own[at] = scale * turned[at];
    }
}

// One step for the `layer` within `slope`. `axes` are those of its inputs, then of its units.
INLINE void learn_layer(Learner *learner, const Network *slope, const float *layer, int rows,
                        int width, Axes axes[2], float rate) {
    static UNITS(one, MOST_AXES * TABLE_WIDTH);
    static UNITS(two, MOST_AXES * TABLE_WIDTH);
    static UNITS(transposed, TABLE_WIDTH * TABLE_WIDTH);
    Axes *ins = axes, *outs = axes + 1;
    long first = layer - (const float *)slope, taken = learner->batches;
    float *weights = (float *)&learner->steps + first;
    float *mean = (float *)&learner->mean_slope + first;
    float *square = (float *)&learner->mean_square + first;
    // The axes are dear to find and slow to change, so they are kept up less often as time goes on.
    if (taken < 64 || taken % 4 == 0) {
        EACH(a, rows)
            EACH(b, a + 1)
                ins->spread[b * rows + a] = ins->spread[a * rows + b] =
                    0.99f * ins->spread[a * rows + b] +
                    dot(layer + a * width, layer + b * width, width);
        multiply(one, layer, 1, width, layer, width, rows, width);
        EACH(at, width * width) outs->spread[at] = 0.99f * outs->spread[at] + one[at];
    }
    if (taken % (taken < 64 ? 8 : taken < 512 ? 64 : 256) == 0) {
        turn_axes(ins, rows, !taken), turn_axes(outs, width, !taken);
        EACH(at, rows * width) mean[at] = 0;
    }
    EACH(a, width)
        EACH(b, width) transposed[a * width + b] = outs->axes[b * width + a];
    multiply(one, ins->axes, rows, 1, layer, rows, rows, width);
    multiply(two, one, width, 1, transposed, rows, width, width);
    float fresh = MAX(0.01f, 2.0f / (taken + 2));
    EACH(at, rows * width) {
        mean[at] += 0.1f * (two[at] - mean[at]);
        square[at] += fresh * (two[at] * two[at] - square[at]);
        two[at] = mean[at] / (sqrtf(square[at]) + 0.01f);
    }
    multiply(one, two, width, 1, outs->axes, rows, width, width);
    multiply(two, ins->axes, 1, rows, one, rows, rows, width);
    EACH(at, rows * width) weights[at] -= rate * two[at];
}

static void learn(Learner *learner, Network *slope, float rate, float decay) {
    static Axes axes[4][2];
    accumulate(slope, false);
    learn_layer(learner, slope, *slope->rank, RANK_LEVELS, RANK_WIDTH, axes[0], rate);
    // The rows of `pooled` and `thrown` follow those of `table`, and feed the same units.
    learn_layer(learner, slope, *slope->table, MOST_AXES, TABLE_WIDTH, axes[1], rate);
    learn_layer(learner, slope, *slope->last, TABLE_WIDTH + 1, LAST_WIDTH, axes[2], rate);
    learn_layer(learner, slope, slope->output, 1, LAST_WIDTH, axes[3], rate);
    EACH(at, WEIGHTS) ((float *)&learner->steps)[at] *= 1 - rate * decay;
    learner->batches++;
    learner->network = learner->steps;
    accumulate(&learner->network, true);
}
