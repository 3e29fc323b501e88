// Plays a turn, and notes the positions the seat chose along the way.

typedef struct {
    Features features;
    float so_far, expected;  // the margin on the table, and at the end
} Note;

// Its notes are from before drawing, after melding, after melding from a new foot, and after
// discarding, as far as each happened and the hand went on.
typedef struct {
    bool could_take, took, saw_foot;
    bool unwatched;  // set beforehand, to save the work of making notes
    int noted, thrown;
    Note notes[4];
} Turn;

// The choices of a turn, in each of which a player may have a whim.
enum { DRAWING, MELDING, MELDING_FOOT, DISCARDING, CHOICES };

typedef struct {
    const Network *network;  // none for rules of thumb
    Whim whims[CHOICES];
    const Turn *like;  // if given, near ties go as they did in that turn
} Player;

// How many points apart two choices may be and still count as a near tie.
enum { NEAR_TIE = 20 };

static void look(const Table *table, int seat, const Player *player, uint64_t *dice,
                 Outlook *outlook) {
    const Rules *rules = &table->rules;
    int side = seat % rules->sides, unseen[RANKS];
    outlook->rules = rules, outlook->network = player->network;
    outlook->whim = player->whims[MELDING], outlook->dice = dice;
    outlook->features = (Features){0};
    memset(outlook->last_own, GONE, sizeof outlook->last_own);
    outlook->in_foot = table->seats[seat].in_foot, outlook->last_turn = last_turn(table);
    see_table(table, seat, &outlook->features, unseen);
    if (player->network) begin(player->network, &outlook->features, &outlook->begun);
    float card = (float)cost_of(rules, unseen) / MAX(total(unseen), 1),
          share = 1.0f / (rules->sides - 1);
    outlook->theirs = outlook->unseen = 0, outlook->partners_ready = true;
    EACH(at, rules->sides)
        if (at != side) outlook->theirs += share * banked(rules, &table->sides[at]);
    EACH(at, rules->players) {
        const Seat *other = &table->seats[at];
        int cards = (at == seat ? 0 : total(other->held)) + (other->in_foot ? 0 : rules->foot_size);
        bool ours = at % rules->sides == side;
        outlook->unseen += (ours ? -1 : share) * card * cards;
        if (ours && at != seat && rules->partner_in_foot)
            outlook->partners_ready &= other->played_from_foot;
    }
}

static Position position_of(const Table *table, int seat, int stage) {
    Position position = {
        .stage = stage, .top = NOBODY, .side = table->sides[seat % table->rules.sides]};
    memcpy(position.held, table->seats[seat].held, sizeof position.held);
    position.owed = position.side.points ? 0 : table->rules.minimum;
    return position;
}

static void note(Turn *turn, Outlook *outlook, const Position *position) {
    if (turn->unwatched || !outlook->network || outlook->last_turn) return;
    float value = expected(outlook, position);
    turn->notes[turn->noted++] = (Note){outlook->features, margin_so_far(outlook, position), value};
    TRACE(trace_note(&outlook->features, position->stage, position->top, value);)
}

static void give_up(Seat *seat, int rank, int count) {
    seat->held[rank] -= count;
    seat->known[rank] = MAX(seat->known[rank] - count, 0);
    if (count) seat->played_from_foot = seat->in_foot;
}

static void lay(Table *table, int seat, const Position *position) {
    TRACE(trace_steps(position);)
    EACH(rank, RANKS) {
        int count = table->seats[seat].held[rank] - position->held[rank];
        table->shown[rank] += count;
        if (count) table->seats[seat].laid[rank] = table->seats[seat].turns;
        if (rank == TWO || rank == JOKER) table->seats[seat].wilds_laid += count;
        give_up(&table->seats[seat], rank, count);
    }
    table->sides[seat % table->rules.sides] = position->side;
}

// The placements that could receive the pile's top card.
static void pile_steps(const Rules *rules, const Position *position, int top, Steps *steps) {
    const Side *side = &position->side;
    bool wild = top == TWO || top == JOKER;
    if (top > JOKER || (wild && !rules->take_wilds)) return;
    if (rules->open_before_taking && !side->points) return;
    int held = position->held[top] + 1, count = wild || !rules->no_pair_needed ? 3 : 1;
    int rank = wild ? TWO : top;
    if (held < count) return;
    EACH(at, side->count)
        if (side->melds[at].rank == rank &&
            (rules->books_grow || size_of(side->melds[at]) + count <= BOOK))
            offer(steps, top, at, count, 0);
    if (!may_start(rules, side, rank)) return;
    if (held >= 3) offer(steps, top, NEW, 3, 0);
    else if (held == 2 && wilds_held(position)) offer(steps, top, NEW, 2, 1);
}

// Plans the turn with the pile taken by one of `steps`, if that beats `drawing`. `taken` is the
// table then.
static bool plan_taking(const Table *table, int seat, const Player *player, uint64_t *dice,
                        const Steps *steps, float drawing, Table *taken, Outlook *outlook,
                        Plan *best) {
    const Rules *rules = &table->rules;
    Position start = position_of(table, seat, TO_DISCARD);
    int rank = table->pile[table->pile_size - 1], count = on_offer(rules, table->pile_size);
    start.held[rank]++;
    *taken = *table;
    EACH(card, count) {
        int got = taken->pile[--taken->pile_size];
        taken->seats[seat].held[got]++, taken->seats[seat].known[got]++;
    }
    look(taken, seat, player, dice, outlook);
    best->value = drawing;
    EACH(at, steps->count) {
        Position position = after(rules, start, steps->at[at]);
        if (!open_up(outlook, &position)) continue;
        EACH(card, count - 1) position.held[table->pile[table->pile_size - 2 - card]]++;
        Plan plan = plan_melds(outlook, position);
        if (plan.value > best->value && (plan.goes_out || spare(outlook, &position) >= 0))
            *best = plan;
    }
    return best->value > drawing;
}

// The 3 to be rid of before anything else, if one is held.
static int costly_three(const Rules *rules, const int *held) {
    int black = held[BLACK_THREE] ? rules->black_three_points : 0;
    if (black >= 100 && (!held[RED_THREE] || black > rules->red_three_points)) return BLACK_THREE;
    return held[RED_THREE] ? RED_THREE : NOBODY;
}

// 0 for the cards to discard first, 3 for those to keep longest.
static int reluctance(const Progress *progress, int three, int rank) {
    if (rank == three) return 0;
    if (rank == TWO || rank == JOKER) return 3;
    return rank < NATURALS && progress[rank].open ? 2 : 1;
}

static Position choose_discard(Outlook *outlook, const Position *position, const Turn *like) {
    Progress progress[NATURALS + 1];
    read_progress(&position->side, progress);
    int least = 3, three = costly_three(outlook->rules, position->held);
    if (!outlook->whim.reckless && !outlook->last_turn)
        EACH(rank, RANKS)
            if (position->held[rank]) least = MIN(least, reluctance(progress, three, rank));
    Position best = *position;
    float most = 0;
    EACH(rank, RANKS) {
        if (!position->held[rank] || reluctance(progress, three, rank) > least) continue;
        Position next = *position;
        next.held[rank]--, next.top = rank, next.stage = DISCARDED;
        float value = 0;
        if (outlook->network || outlook->last_turn) value = judged(outlook, &next);
        else if (rank != BLACK_THREE)
            value = -100 * position->held[rank] - cost(outlook->rules, rank);
        if (like && like->thrown == rank) value += NEAR_TIE;
        if (best.top == NOBODY || value > most) best = next, most = value;
    }
    return best;
}

static Plan take_or_draw(Table *table, int at, const Player *player, uint64_t *dice,
                         Outlook *outlook, Turn *turn) {
    static Table taken;
    Plan plan;
    Outlook before;
    Position position = position_of(table, at, TO_DRAW);
    Steps steps;
    steps.count = 0;
    pile_steps(&table->rules, &position, table->pile[table->pile_size - 1], &steps);
    turn->could_take = steps.count;
    if (steps.count || !turn->unwatched) look(table, at, player, dice, &before);
    float drawing = steps.count && player->network ? expected(&before, &position) : -1e9;
    if (player->like) drawing += player->like->took ? -NEAR_TIE : NEAR_TIE;
    drawing += swing(player->whims[DRAWING], dice);
    if (steps.count &&
        plan_taking(table, at, player, dice, &steps, drawing, &taken, outlook, &plan)) {
        *table = taken;
        turn->took = true;
        TRACE(puts("take");)
        return plan;
    }
    note(turn, &before, &position);
    TRACE(puts("draw");)
    if (position.side.points)
        table->seats[at].passed[table->pile[table->pile_size - 1]] = table->seats[at].turns;
    EACH(card, table->rules.draw)
        if (table->stock_size) receive(table, at, from_stock(table, at));
    look(table, at, player, dice, outlook);
    return plan_melds(outlook, position_of(table, at, TO_DISCARD));
}

static void play_turn(Table *table, int at, const Player *player, uint64_t *dice, Turn *turn) {
    Seat *seat = &table->seats[at];
    Outlook outlook;
    uint64_t next_luck = new_dice(&seat->luck);
    turn->could_take = turn->took = turn->saw_foot = false;
    turn->noted = 0, turn->thrown = NOBODY;
    seat->turns++;
    if (!total(seat->held)) pick_up_foot(table, at);
    if (table->over) return;
    Plan plan = take_or_draw(table, at, player, dice, &outlook, turn);
    seat->luck = next_luck;
    for (;;) {
        lay(table, at, &plan.position);
        if (plan.goes_out) {
            memset(seat->held, 0, sizeof seat->held);
            table->went_out = at, table->over = true;
            return;
        }
        note(turn, &outlook, &plan.position);
        if (total(seat->held)) break;
        turn->saw_foot = true;
        pick_up_foot(table, at);
        if (table->over) return;
        look(table, at, player, dice, &outlook);
        outlook.whim = player->whims[MELDING_FOOT];
        plan = plan_melds(&outlook, position_of(table, at, TO_DISCARD));
    }
    outlook.whim = player->whims[DISCARDING];
    Position end = choose_discard(&outlook, &plan.position, player->like);
    turn->thrown = end.top;
    note(turn, &outlook, &end);
    TRACE(printf("discard %d\n", end.top);)
    give_up(seat, end.top, 1);
    table->pile[table->pile_size++] = end.top, seat->threw[end.top] = seat->turns;
    if (!total(seat->held) && !seat->in_foot && !table->rules.foot_next_turn)
        pick_up_foot(table, at);
    if (last_turn(table)) table->over = true;
}
