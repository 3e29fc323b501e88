// Plays hands to learn from.
//
// Each position a seat chose is an example, whose target is what the seat expected later on.
// That alone is slow to tell two moves apart, since the cards matter far more than either. So some
// turns are also played another way, on the same cards, for a round. The two positions make an
// example whose target is the difference between them.

enum { MOST_TURNS = 1024, FORKS_A_ROUND = 4, KEPT = 1 << 19 };
// How much of a target comes from beyond the seat's next position.
static const float LAMBDA = 0.8f;
// The percentage of positions kept as single examples. Those of one hand teach much the same.
enum { SINGLES = 35 };
// A pair whose positions seem this far apart counts half, since its target is the noisier.
static const float FAR_APART = 200;

typedef struct {
    Features features, other;
    bool paired;
    float weight;  // if it is paired
    float target;  // for the network's output, less that for `other` if it is paired
} Example;

// The latest are kept.
typedef struct {
    long count;
    Example at[KEPT];
} Examples;

// The turns that follow one of a seat's, up to and including its next.
typedef struct {
    const Turn *turns;
    int count;
    bool ended;   // the hand ended within them
    float final;  // the seat's margin, if it did
} Round;

// Whether two turns made different choices while knowing the same, at note number `at`.
static bool comparable(const Turn *one, const Turn *other, int at) {
    if (at >= one->noted || at >= other->noted) return false;
    int melded = !one->took;
    bool same_knowledge = one->took != other->took           ? at == 0
                          : one->saw_foot != other->saw_foot ? at <= melded
                                                             : true;
    return same_knowledge &&
           memcmp(&one->notes[at].features, &other->notes[at].features, sizeof(Features));
}

static bool differ(const Turn *one, const Turn *other) {
    EACH(at, one->noted)
        if (comparable(one, other, at)) return true;
    return false;
}

static float outcome_of(Round round) {
    if (round.ended) return round.final;
    const Turn *own = &round.turns[round.count - 1];
    return own->notes[own->noted - 1].expected;
}

static void add_single(Examples *examples, const Note *note, float outcome) {
    examples->at[examples->count++ % KEPT] =
        (Example){.features = note->features, .target = outcome - note->so_far};
}

static void add_pair(Examples *examples, const Note *one, const Note *other, float difference) {
    float weight = 1 / (1 + fabsf(one->expected - other->expected) / FAR_APART);
    examples->at[examples->count++ % KEPT] = (Example){
        one->features, other->features, true, weight, difference - one->so_far + other->so_far};
}

// Melds as a person might: too keenly, or with too many wilds, or too slowly. The network must
// know such positions to put a price on them, and chance seldom strays so far.
static Whim a_habit(uint64_t *dice) {
    Whim whim = {50, !roll(dice, 3)};
    whim.urge = ONE_OF(dice, -150, -40, 0, 0, 25, 60, 150);
    whim.wild_urge = ONE_OF(dice, -400, 0, 0, 0, 150, 600);
    return whim;
}

// It strays in one choice alone. A second slip would be blamed on the position that the first
// reached, and the network would learn to like whatever it already does.
static Player straying(const Network *network, const Turn *really, uint64_t *dice) {
    Player player = {network};
    int choice = roll(dice, 2) ? DISCARDING : MELDING;
    if (really->could_take && roll(dice, 3)) choice = DRAWING;
    if (choice == MELDING && really->saw_foot && roll(dice, 2)) choice = MELDING_FOOT;
    player.whims[choice] = (Whim){ONE_OF(dice, 50, 100, 200, 200, 400), !roll(dice, 10)};
    if (choice == DRAWING) player.whims[choice].reach += 150;
    else if (choice != DISCARDING && !roll(dice, 3)) player.whims[choice] = a_habit(dice);
    return player;
}

// Plays `seat`'s turn at `table` some other way than it `really` went, and a round more, and sets
// that against the `real` round.
static void add_fork(Examples *examples, const Table *before, int seat, const Player *players,
                     const Turn *really, Round real, uint64_t *dice) {
    static Table table;
    static Turn fork, turns[MOST_SEATS];
    const Rules *rules = &before->rules;
    for (int tries = 0;; tries++) {
        if (tries == 2) return;
        Player player = straying(players[seat].network, really, dice);
        table = *before;
        play_turn(&table, seat, &player, dice, &fork);
        if (!table.over && (!real.count || differ(really, &fork))) break;
    }
    Round round = {turns};
    for (; round.count < rules->players && !table.over; round.count++) {
        int at = (seat + 1 + round.count) % rules->players;
        Player player = players[at];
        if (player.network && round.count < real.count) player.like = &real.turns[round.count];
        turns[round.count].unwatched = at != seat;
        play_turn(&table, at, &player, dice, &turns[round.count]);
    }
    if ((round.ended = table.over)) round.final = final_margin(&table, seat % rules->sides);
    float outcome = outcome_of(round);
    if (!differ(really, &fork))  // It played on where it really went out.
        EACH(at, fork.noted) add_single(examples, &fork.notes[at], outcome);
    EACH(at, really->noted)
        if (comparable(really, &fork, at))
            add_pair(examples, &really->notes[at], &fork.notes[at], outcome_of(real) - outcome);
}

// Plays out the hand at `table`, where seat 0 has the turn, and adds what it has to teach.
static void gather(Table *table, const Player *players, uint64_t *dice, Examples *examples) {
    static Turn turns[MOST_TURNS];
    static Table before[MOST_TURNS];
    const Rules *rules = &table->rules;
    int seats = rules->players, count = 0;
    for (; !table->over && count < MOST_TURNS; count++) {
        before[count] = *table;
        play_turn(table, count % seats, &players[count % seats], dice, &turns[count]);
    }
    EACH(seat, seats) {
        float final = final_margin(table, seat % rules->sides), outcome = final;
        for (int at = count - 1; at >= 0 && players[seat].network; at--) {
            if (at % seats != seat) continue;
            const Turn *turn = &turns[at];
            Round round = {turn + 1, MIN(seats, count - 1 - at), at + seats >= count - 1, final};
            if (roll(dice, seats) < FORKS_A_ROUND)
                add_fork(examples, &before[at], seat, players, turn, round, dice);
            for (int each = turn->noted - 1; each >= 0; each--) {
                if (roll(dice, 100) < SINGLES) add_single(examples, &turn->notes[each], outcome);
                outcome = LAMBDA * outcome + (1 - LAMBDA) * turn->notes[each].expected;
            }
        }
    }
}
