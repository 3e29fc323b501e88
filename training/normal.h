// The `normal` player of engine/players, under standard rules and in a hand that does not end the
// game. It is here so that playouts can be quick.

// What stays the same while a seat melds.
typedef struct {
    const Rules *rules;
    bool in_foot, last_turn, hurry;
} Moment;

static Moment moment_of(const Table *table, int seat) {
    const Rules *rules = &table->rules;
    int other = (seat + 1) % 2;
    bool racing = table->seats[other].in_foot || table->seats[other + 2].in_foot;
    bool hurry = table->stock_size < 2 * rules->draw * rules->players ||
                 (racing && !missing(rules, &table->sides[other]));
    return (Moment){rules, table->seats[seat].in_foot, last_turn(table), hurry};
}

static int wild_room(const Rules *rules, Meld meld) {
    return MIN(wilds_allowed(rules, meld.naturals) - meld.wilds, BOOK - size_of(meld));
}

static int all_books(const Side *side) { return side->books[CLEAN] + side->books[DIRTY]; }

// The places of the side's melds: the longest first, dirty before clean.
static void by_length(const Side *side, int *places) {
    for (int size = BOOK - 1, count = 0; size > 0; size--)
        EACH(clean, 2)
            EACH(at, side->count)
                if (size_of(side->melds[at]) == size && !side->melds[at].wilds == clean)
                    places[count++] = at;
}

// Whether the meld at `place` is among the longest clean ones: those needed, and `extra`.
static bool stays_clean(const Rules *rules, const Side *side, int place, int extra) {
    int ahead = 0, size = side->melds[place].naturals;
    EACH(at, side->count) {
        Meld other = side->melds[at];
        ahead += !other.wilds && other.naturals + (at < place) > size;
    }
    return !side->melds[place].wilds && ahead < missing_kind(rules, side, CLEAN) + extra;
}

// The fullest meld of that rank with `room` to spare, or NEW.
static int fullest(const Side *side, int rank, int room) {
    int best = NEW, most = 0;
    EACH(at, side->count) {
        Meld meld = side->melds[at];
        int merit = BOOK * size_of(meld) - meld.wilds;
        if (meld.rank == rank && size_of(meld) + room <= BOOK && merit > most)
            best = at, most = merit;
    }
    return best;
}

static int longest(const Side *side, int rank) {
    int at = fullest(side, rank, 1);
    return at == NEW ? 0 : size_of(side->melds[at]);
}

static void lay_rank(const Rules *rules, Position *position, int rank, int count) {
    for (int size; count && ((size = longest(&position->side, rank)) || count >= 3);) {
        int laid = MIN(count, BOOK - size);
        *position = after(rules, *position, (Step){rank, fullest(&position->side, rank, 1), laid});
        count -= laid;
    }
}

// Lays every set, and the fewest wilds that reach the minimum. Gives how many, or -1 if none do.
static int first_meld(const Rules *rules, Position *position) {
    Meld melds[MOST_MELDS];
    int sets = 0, pairs = 0, room = 0, paired_ranks[NATURALS], lack = position->owed;
    EACH(rank, NATURALS)
        for (int left = position->held[rank], size; left >= 3; left -= size) {
            size = left <= BOOK ? left : MIN(BOOK, left - 3);
            melds[sets] = (Meld){rank, size};
            room += wild_room(rules, melds[sets++]), lack -= size * cost(rules, rank);
        }
    for (int points = 20; points > 0; points -= 5)
        EACH(rank, NATURALS)
            if (position->held[rank] == 2 && cost(rules, rank) == points)
                paired_ranks[pairs++] = rank;
    EACH(wilds, wilds_held(position) + 1) {
        if (wilds) lack -= cost(rules, wilds <= position->held[JOKER] ? JOKER : TWO);
        int paired = MIN(wilds, pairs), worth = 0;
        EACH(at, paired) worth += 2 * cost(rules, paired_ranks[at]);
        if (worth < lack || wilds > room + 2 * paired || !(sets + paired)) continue;
        EACH(at, paired) melds[sets++] = (Meld){paired_ranks[at], 2, 1};
        EACH(wild, wilds - paired) {
            int best = NOBODY, least = 0;
            EACH(at, sets) {
                int harm = size_of(melds[at]) + BOOK * !melds[at].wilds;
                if (wild_room(rules, melds[at]) > 0 && (best == NOBODY || harm < least))
                    best = at, least = harm;
            }
            melds[best].wilds++;
        }
        EACH(at, sets) {
            Step step = {melds[at].rank, NEW, melds[at].naturals, melds[at].wilds};
            *position = after(rules, *position, step);
        }
        return wilds;
    }
    return -1;
}

// Moves to `next`, unless that leaves a foot too few cards, or only wilds and no book the nearer.
static bool accept(const Moment *now, Position *position, Position next) {
    const Side *side = &position->side;
    int held = total(position->held), left = total(next.held);
    if (left == held || (now->in_foot && left < 2)) return false;
    if (now->in_foot && left == wilds_held(&next) && held > wilds_held(position)) {
        bool helps = all_books(&next.side) > all_books(side);
        EACH(at, side->count)
            helps = helps || (stays_clean(now->rules, side, at, 0) &&
                              size_of(next.side.melds[at]) > size_of(side->melds[at]));
        if (!helps) return false;
    }
    *position = next;
    return true;
}

static bool lay_naturals(const Moment *now, Position *position) {
    Position next = *position;
    EACH(rank, NATURALS) lay_rank(now->rules, &next, rank, position->held[rank]);
    if (total(next.held) == total(position->held)) return false;
    if (accept(now, position, next)) return true;
    for (int size = BOOK + total(position->held); size > 0; size--)
        EACH(rank, NATURALS)
            if (longest(&position->side, rank) + position->held[rank] == size)
                for (int count = position->held[rank]; count > 0; count--) {
                    next = *position;
                    lay_rank(now->rules, &next, rank, count);
                    if (accept(now, position, next)) return true;
                }
    return false;
}

static bool searchable(const Position *position) {
    return total(position->held) <= 14 && wilds_held(position) <= 6;
}

static bool add_wilds(const Moment *now, Position *position, int at, int wilds) {
    Meld meld = position->side.melds[at];
    return wilds <= MIN(wilds_held(position), wild_room(now->rules, meld)) &&
           accept(now, position, after(now->rules, *position, (Step){meld.rank, at, 0, wilds}));
}

static bool lay_wilds(const Moment *now, Position *position) {
    const Side *side = &position->side;
    const int *held = position->held, wilds = wilds_held(position);
    if (!wilds) return false;
    int places[MOST_MELDS], odd = held[BLACK_THREE], pairs = 0;
    by_length(side, places);
    EACH(nth, side->count) {
        int at = places[nth], lack = BOOK - size_of(side->melds[at]);
        bool kept = !now->last_turn && stays_clean(now->rules, side, at, now->hurry ? 0 : 2);
        if (!kept && (now->hurry || lack <= 2) && add_wilds(now, position, at, lack)) return true;
    }
    EACH(rank, NATURALS) odd += held[rank] == 1, pairs += held[rank] == 2;
    bool racing = (!now->in_foot || !searchable(position)) && odd + 2 * MAX(pairs - wilds, 0) <= 1;
    if (!now->hurry && !racing && wilds < total(held)) return false;
    for (int rank = NATURALS - 1; rank >= 0; rank--)
        if (held[rank] == 2 &&
            accept(now, position, after(now->rules, *position, (Step){rank, NEW, 2, 1})))
            return true;
    EACH(nth, side->count)
        if (side->melds[places[nth]].wilds && add_wilds(now, position, places[nth], 1)) return true;
    for (int nth = side->count - 1; nth >= 0; nth--) {
        int at = places[nth];
        bool spared = side->melds[at].wilds || stays_clean(now->rules, side, at, 0);
        if (!spared && add_wilds(now, position, at, 1)) return true;
    }
    return false;
}

// Tries every way to lay the ranks from `rank` on, and keeps in `best` the richest that goes out.
// This rank's cards may go on the melds before `below`, or on new ones.
static void find_way_out(const Rules *rules, const Position *position, int rank, int below,
                         int stranded, Position *best) {
    const Side *side = &position->side;
    if (rank == NATURALS) {
        bool out = total(position->held) <= 1 && !missing(rules, side);
        if (out && side->points > best->side.points) *best = *position;
        return;
    }
    int held = position->held[rank];
    for (int at = NEW; at < below; at++) {
        Meld meld = at == NEW ? (Meld){rank} : side->melds[at];
        if (meld.rank != rank) continue;
        EACH(naturals, MIN(held, BOOK - size_of(meld)) + 1) {
            Meld grown = {rank, meld.naturals + naturals, meld.wilds};
            EACH(wilds, MIN(wilds_held(position), wild_room(rules, grown)) + 1) {
                if (!(naturals + wilds) || size_of(grown) + wilds < 3) continue;
                Position next = after(rules, *position, (Step){rank, at, naturals, wilds});
                find_way_out(rules, &next, rank, MAX(at, 0), stranded, best);
            }
        }
    }
    if (stranded + held <= 1)
        find_way_out(rules, position, rank + 1, side->count, stranded + held, best);
}

static bool go_out(const Moment *now, Position *position) {
    const int *held = position->held;
    if (!now->in_foot || !searchable(position)) return false;
    if (cards_short(now->rules, &position->side) > total(held)) return false;
    int odd = held[BLACK_THREE];
    EACH(rank, NATURALS) odd += held[rank] == 1 && !longest(&position->side, rank);
    Position best = {0};
    if (odd <= 1)
        find_way_out(now->rules, position, 0, position->side.count, held[BLACK_THREE], &best);
    if (best.side.points) *position = best;
    return best.side.points;
}

static bool take_pile(Table *table, int seat) {
    const Rules *rules = &table->rules;
    const uint8_t *top = &table->pile[table->pile_size - 1];
    Position position = position_of(table, seat, TO_DISCARD);
    int under = on_offer(rules, table->pile_size) - 1, threes = 0;
    EACH(at, under) threes += top[-1 - at] == BLACK_THREE;
    if (*top >= NATURALS || position.held[*top]++ < 2 || 3 * threes > under) return false;
    if (!position.owed)
        position = after(rules, position, (Step){*top, fullest(&position.side, *top, 3), 3});
    else if (first_meld(rules, &position) < 0) return false;
    if (table->seats[seat].in_foot && total(position.held) + under < 2) return false;
    table->seats[seat].held[*top]++;
    lay(table, seat, &position);
    EACH(at, under) table->seats[seat].held[top[-1 - at]]++;
    table->pile_size -= under + 1;
    return true;
}

static int least_useful(const Moment *now, const Position *position) {
    int best = NOBODY, least = 0;
    EACH(rank, RANKS) {
        int held = position->held[rank], points = cost(now->rules, rank);
        int use = 10000 * longest(&position->side, rank) + 100 * held;
        use += now->hurry ? -points : points;
        if (rank >= TWO) use = rank == BLACK_THREE ? 0 : 100000 + points;
        if (held && (best == NOBODY || use < least)) best = rank, least = use;
    }
    return best;
}

static void play_normal_turn(Table *table, int at) {
    Seat *seat = &table->seats[at];
    uint64_t next_luck = new_dice(&seat->luck);
    bool patient = ++seat->turns <= 4;
    if (!take_pile(table, at))
        EACH(card, table->rules.draw)
            if (table->stock_size) receive(table, at, from_stock(table, at));
    seat->luck = next_luck;
    for (;;) {
        Moment now = moment_of(table, at);
        Position position = position_of(table, at, TO_DISCARD), opened = position;
        if (go_out(&now, &position)) {
            lay(table, at, &position);
            memset(seat->held, 0, sizeof seat->held);
            table->went_out = at, table->over = true;
            return;
        }
        int wilds = position.owed ? first_meld(now.rules, &opened) : -1;
        if (wilds >= 0 && (wilds <= 1 || !patient || now.hurry)) position = opened;
        else if (position.owed || !(lay_naturals(&now, &position) || lay_wilds(&now, &position))) {
            int thrown = least_useful(&now, &position);
            seat->held[thrown]--, table->pile[table->pile_size++] = thrown;
            if (!total(seat->held) && !seat->in_foot) pick_up_foot(table, at);
            table->over |= last_turn(table);
            return;
        }
        lay(table, at, &position);
        if (!total(seat->held)) pick_up_foot(table, at);
        if (table->over) return;
    }
}
