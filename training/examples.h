// Plays hands to learn from.
//
// Each position a seat chose is an example, whose target is what the seat expected later on.
// That alone is slow to tell two moves apart, since the cards matter far more than either. So some
// turns are also played another way, on the same cards, for a round. The two positions make an
// example whose target is the difference between them.

enum { MOST_TURNS = 1024, FORKS_A_ROUND = 4, KEPT = 1 << 18 };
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

// A turn played another way, and the margin expected a round later.
typedef struct {
    bool played;
    Turn turn;
    float outcome;
} Fork;

// Whether two turns made different choices while knowing the same, at note number `at`.
static bool comparable(const Turn *one, const Turn *other, int at) {
    if (at >= one->noted || at >= other->noted) return false;
    int melded = !one->took;
    bool same_knowledge =
        one->took != other->took ? at == 0 : at <= melded || !(one->saw_foot || other->saw_foot);
    return same_knowledge &&
           memcmp(&one->notes[at].features, &other->notes[at].features, sizeof(Features));
}

static bool differ(const Turn *one, const Turn *other) {
    EACH(at, one->noted)
        if (comparable(one, other, at)) return true;
    return false;
}

static float expected_after(const Turn *turn) { return turn->notes[turn->noted - 1].expected; }

// Plays `seat`'s turn at `table` on a whim, and if that is not how it `really` went, a round more.
static void play_fork(Table table, int seat, const Player *players, const Turn *really,
                      bool went_out, uint64_t *dice, Fork *fork) {
    Player player = {players[seat].network, ONE_OF(dice, 50, 100, 100, 200, 400), !roll(dice, 12)};
    play_turn(&table, seat, &player, dice, &fork->turn);
    fork->played = !table.over && (went_out || differ(really, &fork->turn));
    if (!fork->played) return;
    Turn turn;
    for (int step = 1; step <= table.rules.players && !table.over; step++) {
        int at = (seat + step) % table.rules.players;
        turn.unwatched = at != seat;
        play_turn(&table, at, &players[at], dice, &turn);
    }
    fork->outcome =
        table.over ? final_margin(&table, seat % table.rules.sides) : expected_after(&turn);
}

static void add_single(Examples *examples, const Note *note, float outcome) {
    examples->at[examples->count++ % KEPT] =
        (Example){.features = note->features, .target = outcome - note->so_far};
}

static void add_pairs(Examples *examples, const Turn *turn, float outcome, const Fork *fork) {
    EACH(at, turn->noted) {
        if (!comparable(turn, &fork->turn, at)) continue;
        const Note *one = &turn->notes[at], *other = &fork->turn.notes[at];
        float target = (outcome - one->so_far) - (fork->outcome - other->so_far);
        float weight = 1 / (1 + fabsf(one->expected - other->expected) / FAR_APART);
        examples->at[examples->count++ % KEPT] =
            (Example){one->features, other->features, true, weight, target};
    }
}

// Plays out the hand at `table` and adds what it has to teach.
static void gather(Table *table, const Player *players, uint64_t *dice, Examples *examples) {
    static Turn turns[MOST_TURNS];
    static Fork forks[MOST_TURNS];
    int seats = table->rules.players, count = 0;
    for (; !table->over && count < MOST_TURNS; count++) {
        int seat = count % seats;
        Table before = *table;
        play_turn(table, seat, &players[seat], dice, &turns[count]);
        forks[count].played = false;
        if (players[seat].network && roll(dice, seats) < FORKS_A_ROUND)
            play_fork(before, seat, players, &turns[count], table->went_out != NOBODY, dice,
                      &forks[count]);
    }
    EACH(seat, seats) {
        float final = final_margin(table, seat % table->rules.sides), outcome = final;
        for (int at = count - 1; at >= 0; at--) {
            if (at % seats != seat) continue;
            const Turn *turn = &turns[at];
            const Fork *fork = &forks[at];
            if (fork->played && differ(turn, &fork->turn))
                add_pairs(examples, turn,
                          at + seats < count - 1 ? expected_after(&turns[at + seats]) : final,
                          fork);
            else if (fork->played)  // it played on where it really went out
                EACH(each, fork->turn.noted)
                    add_single(examples, &fork->turn.notes[each], fork->outcome);
            for (int each = turn->noted - 1; each >= 0; each--) {
                if (roll(dice, 100) < SINGLES) add_single(examples, &turn->notes[each], outcome);
                outcome = LAMBDA * outcome + (1 - LAMBDA) * turn->notes[each].expected;
            }
        }
    }
}
