// How a turn's melds are chosen. It mirrors steps.py and planning.py in engine/players/expert.

enum { NEW = -1, MOST_STEPS = 256, OWN_COUNT = FIRST_OWN_ALIKE - FIRST_RANK_OWN };

// One placement: so many naturals and wilds on the meld at `target`. To take a wild from the
// pile, `rank` is its own and `naturals` counts its kind.
typedef struct {
    int rank, target, naturals, wilds;
} Step;

typedef struct {
    int count;
    Step at[MOST_STEPS];
} Steps;

// How a seat strays from its best judgement, so that other moves get tried.
typedef struct {
    int reach;            // the most that chance adds to a judgement
    bool reckless;        // it may dirty any meld and throw any card, as a person might
    int urge, wild_urge;  // what it adds for each card, and each wild, that it is rid of
} Whim;

// What chance adds to one of two choices that are far apart, such as drawing or going out.
static int swing(Whim whim, uint64_t *dice) {
    return whim.reach ? roll(dice, 6 * whim.reach) - 3 * whim.reach : 0;
}

// What a seat judges positions by during one turn. Without a network it follows rules of thumb.
typedef struct {
    const Rules *rules;
    const Network *network;
    Features features;
    Activity begun, activity;
    uint8_t last_own[NATURALS][OWN_COUNT];  // the features behind each rank's sums in `activity`
    float theirs;  // the other sides' mean score on the table
    float unseen;  // what the cards left with other seats, and in its own foot, do to the margin
    bool in_foot, partners_ready, last_turn;
    Whim whim;
    uint64_t *dice;
} Outlook;

static int wilds_held(const Position *position) {
    return position->held[TWO] + position->held[JOKER];
}

static Position after(const Rules *rules, Position position, Step step) {
    Side *side = &position.side;
    TRACE(memcpy(position.steps[position.step_count++], &step, sizeof step);)
    if (step.target == NEW)
        side->melds[step.target = side->count++] = (Meld){.rank = MIN(step.rank, TWO)};
    Meld *meld = &side->melds[step.target];
    int jokers = MIN(step.wilds, position.held[JOKER]), twos = step.wilds - jokers;
    int worth = step.naturals * cost(rules, step.rank) + jokers * cost(rules, JOKER) +
                twos * cost(rules, TWO);
    bool was_book = size_of(*meld) >= BOOK;
    position.held[step.rank] -= step.naturals;
    position.held[JOKER] -= jokers, position.held[TWO] -= twos;
    if (meld->rank == TWO) meld->wilds += step.naturals + step.wilds;
    else meld->naturals += step.naturals, meld->wilds += step.wilds;
    side->points += worth, position.owed = MAX(position.owed - worth, 0);
    if (!was_book && size_of(*meld) >= BOOK) {
        side->points += book_bonus(rules, *meld), side->books[kind_of(*meld)]++;
        side->sevens |= is_sevens(*meld);
        if (!rules->books_grow)
            memmove(meld, meld + 1, (--side->count - step.target) * sizeof *meld);
    }
    return position;
}

static float margin_so_far(const Outlook *outlook, const Position *position) {
    return banked(outlook->rules, &position->side) - outlook->theirs;
}

static float margin_if_ended(const Outlook *outlook, const Position *position) {
    return margin_so_far(outlook, position) - cost_of(outlook->rules, position->held) +
           outlook->unseen;
}

static float expected(Outlook *outlook, const Position *position) {
    if (outlook->last_turn || !outlook->network) return margin_if_ended(outlook, position);
    const Features *features = &outlook->features;
    see_position(outlook->rules, position, &outlook->features);
    EACH(rank, NATURALS) {
        const uint8_t *own = &features->rank[rank][FIRST_RANK_OWN];
        if (!memcmp(own, outlook->last_own[rank], OWN_COUNT)) continue;
        memcpy(outlook->last_own[rank], own, OWN_COUNT);
        rank_sums(outlook->network, features, &outlook->begun, rank, outlook->activity.sums[rank]);
    }
    return margin_so_far(outlook, position) +
           finish(outlook->network, features, &outlook->begun, &outlook->activity);
}

static float judged(Outlook *outlook, const Position *position) {
    Whim whim = outlook->whim;
    int urges = whim.urge * total(position->held) + whim.wild_urge * wilds_held(position);
    return expected(outlook, position) - urges + roll(outlook->dice, whim.reach);
}

static void offer(Steps *steps, int rank, int target, int naturals, int wilds) {
    if (steps->count < MOST_STEPS)
        steps->at[steps->count++] = (Step){rank, target, naturals, wilds};
}

static bool may_start(const Rules *rules, const Side *side, int rank) {
    if (rules->one_open_meld)
        EACH(at, side->count)
            if (side->melds[at].rank == rank && size_of(side->melds[at]) < BOOK) return false;
    return true;
}

// Naturals, no more than `most` at once: all that fit, and if `sparing`, all but a pair.
static void natural_steps(const Rules *rules, const Position *position, int most, bool sparing,
                          Steps *steps) {
    for (int at = 0; at < position->side.count + NATURALS; at++) {
        bool fresh = at >= position->side.count;
        Meld meld = fresh ? (Meld){.rank = at - position->side.count} : position->side.melds[at];
        if (meld.rank == TWO) continue;
        int held = position->held[meld.rank], fewest = fresh ? 3 : 1;
        if (held < fewest || (fresh && !may_start(rules, &position->side, meld.rank))) continue;
        int count = MIN(MIN(held, most), size_of(meld) < BOOK ? BOOK - size_of(meld) : held);
        if (count >= fewest) offer(steps, meld.rank, fresh ? NEW : at, count, 0);
        if (sparing && held - 2 >= fewest && held - 2 < count)
            offer(steps, meld.rank, fresh ? NEW : at, held - 2, 0);
    }
}

static void pair_steps(const Rules *rules, const Position *position, int most, Steps *steps) {
    if (wilds_held(position) && most >= 3)
        EACH(rank, NATURALS)
            if (position->held[rank] == 2 && may_start(rules, &position->side, rank))
                offer(steps, rank, NEW, 2, 1);
}

// Whether this is among the longest clean melds: as many as going out needs, and `extra`.
static bool kept_clean(const Rules *rules, const Side *side, Meld meld, int extra) {
    bool sevens = lacks_sevens(rules, side);
    if (sevens && is_sevens(meld)) return true;
    int as_long = 0;
    EACH(at, side->count) {
        Meld other = side->melds[at];
        as_long += !other.wilds && !(sevens && is_sevens(other)) &&
                   other.naturals >= meld.naturals && other.naturals < BOOK;
    }
    return !meld.wilds && as_long <= missing_kind(rules, side, CLEAN) - sevens + extra;
}

// Wilds, no more than `most` at once: one on a meld, enough to finish it, or a meld of their own.
static void wild_steps(const Rules *rules, const Position *position, int most, bool careful,
                       Steps *steps) {
    int wilds = MIN(wilds_held(position), most);
    if (wilds < 1) return;
    EACH(at, position->side.count) {
        Meld meld = position->side.melds[at];
        int lack = BOOK - size_of(meld);
        int room =
            meld.rank == TWO ? wilds : MIN(wilds, wilds_allowed(rules, meld.naturals) - meld.wilds);
        if (room < 1 || (lack < 1 && !meld.wilds)) continue;
        if (careful && kept_clean(rules, &position->side, meld, 0)) continue;
        offer(steps, meld.rank, at, 0, 1);
        if (lack > 1 && lack <= room) offer(steps, meld.rank, at, 0, lack);
    }
    if (rules->wild_melds && wilds >= 3 && may_start(rules, &position->side, TWO))
        offer(steps, TWO, NEW, 0, MIN(wilds, BOOK));
}

// How many cards may be melded without having to go out.
static int spare(const Outlook *outlook, const Position *position) {
    return total(position->held) - 2 * outlook->in_foot;
}

// Wilds go toward a wild book that is needed, or else finish a meld that can be spared.
static bool by_rule_of_thumb(const Outlook *outlook, const Position *position, Step step) {
    const Side *side = &position->side;
    if (missing_kind(outlook->rules, side, WILD)) {
        bool started = false;
        EACH(at, side->count) started |= side->melds[at].rank == TWO;
        return step.rank == TWO && !(started && step.target == NEW);
    }
    if (step.target == NEW || step.wilds > 2) return false;
    Meld meld = side->melds[step.target];
    return size_of(meld) + step.wilds == BOOK && !kept_clean(outlook->rules, side, meld, 1);
}

static int prized_books(const Side *side) { return side->books[CLEAN] + side->books[WILD]; }

// Makes the best of `steps` if it beats `*value`. Finishing a clean or wild book always does.
static bool improve_by(Outlook *outlook, Position *position, float *value, const Steps *steps) {
    int best = NOBODY, most_books = prized_books(&position->side);
    EACH(at, steps->count) {
        Step step = steps->at[at];
        if (!outlook->network && step.wilds && !by_rule_of_thumb(outlook, position, step)) continue;
        Position next = after(outlook->rules, *position, step);
        bool free = outlook->whim.reckless || outlook->last_turn;
        int books = free ? most_books : prized_books(&next.side);
        float worth = judged(outlook, &next);
        if (books > most_books || (books == most_books && worth > *value))
            best = at, most_books = books, *value = worth;
    }
    if (best != NOBODY) *position = after(outlook->rules, *position, steps->at[best]);
    return best != NOBODY;
}

// Melds for as long as that helps, naturals before wilds.
static float improve(Outlook *outlook, Position *position) {
    float value = judged(outlook, position);
    for (Steps steps;;) {
        int most = spare(outlook, position);
        steps.count = 0;
        natural_steps(outlook->rules, position, most, true, &steps);
        if (improve_by(outlook, position, &value, &steps)) continue;
        steps.count = 0;
        pair_steps(outlook->rules, position, most, &steps);
        wild_steps(outlook->rules, position, most, !outlook->last_turn && !outlook->whim.reckless,
                   &steps);
        if (!improve_by(outlook, position, &value, &steps)) return value;
    }
}

// Melds until the first-meld minimum is reached, if it can be.
static bool open_up(Outlook *outlook, Position *position) {
    for (Steps steps; position->owed;) {
        int most = spare(outlook, position), best = NOBODY;
        steps.count = 0;
        natural_steps(outlook->rules, position, most, false, &steps);
        if (!steps.count) {
            pair_steps(outlook->rules, position, most, &steps);
            wild_steps(outlook->rules, position, most, false, &steps);
        }
        float most_merit = 0;
        EACH(at, steps.count) {
            Step step = steps.at[at];
            Position next = after(outlook->rules, *position, step);
            float merit =
                judged(outlook, &next) + 10 * (position->owed - next.owed) / MAX(step.wilds, 1);
            if (best == NOBODY || merit > most_merit) best = at, most_merit = merit;
        }
        if (best == NOBODY) return false;
        *position = after(outlook->rules, *position, steps.at[best]);
    }
    return true;
}

// Melds every card it can. Says whether that leaves at most one.
static bool empty_hand(Outlook *outlook, Position *position) {
    const int *held = position->held;
    Progress progress[NATURALS + 1];
    read_progress(&position->side, progress);
    int odd = held[BLACK_THREE] + held[RED_THREE], pairs = 0;
    EACH(rank, NATURALS)
        if (!progress[rank].open && !progress[rank].growing)
            odd += held[rank] == 1, pairs += held[rank] == 2;
    if (odd > 1 || pairs > wilds_held(position)) return false;
    bool careful = !outlook->in_foot && !outlook->last_turn && !position->owed;
    for (Steps steps;;) {
        int most = total(held), best = NOBODY;
        steps.count = 0;
        natural_steps(outlook->rules, position, most, false, &steps);
        if (!steps.count) pair_steps(outlook->rules, position, most, &steps);
        if (!steps.count) wild_steps(outlook->rules, position, most, careful, &steps);
        if (!steps.count) return most <= 1 && !position->owed;
        float most_merit = 0;
        EACH(at, steps.count) {
            Step step = steps.at[at];
            Position next = after(outlook->rules, *position, step);
            float merit =
                outlook->in_foot || !outlook->network
                    ? (next.side.points - position->side.points) / (step.naturals + step.wilds)
                    : judged(outlook, &next);
            if (best == NOBODY || merit > most_merit) best = at, most_merit = merit;
        }
        *position = after(outlook->rules, *position, steps.at[best]);
    }
}

typedef struct {
    Position position;
    float value;
    bool goes_out;
} Plan;

// The best of melding what helps, waiting to open, and emptying the hand.
static Plan plan_melds(Outlook *outlook, Position start) {
    Plan plan = {.position = start};
    bool opened = open_up(outlook, &plan.position);
    if (opened) plan.value = improve(outlook, &plan.position);
    if (start.owed) {
        float waiting = judged(outlook, &start);
        if (!opened || waiting > plan.value) plan = (Plan){start, waiting, false};
    }
    if ((outlook->in_foot && !outlook->partners_ready) || !empty_hand(outlook, &start)) return plan;
    if (outlook->in_foot && missing(outlook->rules, &start.side)) return plan;
    int bonus = outlook->rules->going_out_bonus;
    float value = outlook->in_foot ? margin_so_far(outlook, &start) + outlook->unseen + bonus
                                   : judged(outlook, &start);
    if (outlook->in_foot) value += outlook->whim.reach + swing(outlook->whim, outlook->dice);
    return value > plan.value || !outlook->network ? (Plan){start, value, outlook->in_foot} : plan;
}
