// The tables it trains at: mostly the presets for four, and every setting now and then.

enum { STANDARD, CLASSIC, KITCHEN, PRESETS };

#define ONE_OF(dice, ...) ((int[]){__VA_ARGS__})[roll(dice, COUNT(((int[]){__VA_ARGS__})))]

static Rules preset(int which, int players, uint64_t *dice) {
    Rules rules = {
        .players = players,
        .sides = players % 2 ? players : 2,
        .decks = players + 1,
        .hand_size = 11,
        .foot_size = 11,
        .minimum = ONE_OF(dice, 50, 90, 120, 150),
        .draw = 2,
        .pile_take = 7,
        .need_books = 4,
        .need = {2, 0, 0},
        .red_three_points = 100,
        .black_three_points = 5,
        .tens_from = 8,
        .bonus = {500, 300, 1500},
        .going_out_bonus = 100,
    };
    if (which == CLASSIC) {
        rules.hand_size = rules.foot_size = 13;
        rules.wilds = THIRD;
        rules.wild_melds = rules.partner_in_foot = rules.foot_next_turn = true;
        rules.need_books = 5, rules.need[DIRTY] = 2, rules.need[WILD] = 1;
        rules.red_threes = ALWAYS;
    } else if (which == KITCHEN) {
        rules.red_threes = PENALTY, rules.red_three_points = 500;
        rules.need_books = 2, rules.need[CLEAN] = rules.need[DIRTY] = 1;
        rules.wilds = FEWER;
        rules.books_grow = true;
    }
    return rules;
}

static void change_a_setting(Rules *rules, uint64_t *dice) {
    switch (roll(dice, 32)) {
        case 0: rules->sides = 2 + roll(dice, 6); break;
        case 1: rules->decks += ONE_OF(dice, -2, -1, -1, 1, 1, 2, 4); break;
        case 2: rules->hand_size = 5 + roll(dice, 11), rules->foot_size = 5 + roll(dice, 11); break;
        case 3: rules->minimum = ONE_OF(dice, 0, 30, 60, 180, 200); break;
        case 4: rules->draw = ONE_OF(dice, 1, 3); break;
        case 5: rules->pile_take = ONE_OF(dice, 0, 0, 0, 0, 1, 3, 5, 5, 10); break;
        case 6: rules->wilds = roll(dice, 3); break;
        case 7: rules->max_wilds = 1 + roll(dice, 3); break;
        case 8: rules->red_threes = roll(dice, 3); break;
        case 9: rules->red_three_points = ONE_OF(dice, 0, 100, 300, 500); break;
        case 10: rules->sevens_bonus = ONE_OF(dice, 1000, 1500, 1500, 3000, 5000); break;
        case 11: rules->open_before_taking ^= true; break;
        case 12: rules->books_grow ^= true; break;
        case 13: rules->wild_melds ^= true; break;
        case 14: rules->partner_in_foot ^= true; break;
        case 15: rules->foot_next_turn ^= true; break;
        case 16: rules->black_three_points = ONE_OF(dice, 0, 50, 100, 100, 300, 300); break;
        case 17: rules->tens_from = ONE_OF(dice, 9, 10); break;
        case 18: rules->bonus[CLEAN] = ONE_OF(dice, 200, 300, 700, 1000); break;
        case 19: rules->bonus[DIRTY] = ONE_OF(dice, 0, 100, 200, 500); break;
        case 20:
            rules->wild_melds = true, rules->bonus[WILD] = ONE_OF(dice, 500, 1000, 2000, 2500);
            break;
        case 21: rules->going_out_bonus = ONE_OF(dice, 0, 200, 300, 500); break;
        case 22 ... 24: rules->no_pair_needed = true; break;
        case 25: rules->take_wilds = rules->wild_melds = true; break;
        case 26: rules->one_open_meld = true; break;
        case 27: rules->short_stock_ends = true; break;
        case 28: rules->need_sevens = true; break;
        case 29: rules->max_wilds = 2; break;
        default:
            rules->need[CLEAN] = roll(dice, 4), rules->need[DIRTY] = roll(dice, 4);
            rules->need[WILD] = rules->wild_melds && roll(dice, 2);
            rules->need_books = ONE_OF(dice, 0, 0, 0, 1, 2);
            EACH(kind, KINDS) rules->need_books += rules->need[kind];
    }
}

static bool workable(const Rules *rules) {
    int left = 54 * rules->decks - rules->players * (rules->hand_size + rules->foot_size);
    return rules->players % rules->sides == 0 && rules->decks >= 1 && rules->decks <= 10 &&
           left > 8 * rules->decks &&
           (rules->wild_melds || !(rules->need[WILD] || rules->take_wilds)) &&
           rules->need[CLEAN] + rules->need[DIRTY] + rules->need[WILD] + rules->need_sevens <=
               rules->need_books;
}

static Rules varied_rules(int which, int changes, uint64_t *dice) {
    for (;;) {
        Rules rules =
            preset(which, ONE_OF(dice, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6, 6, 7, 8), dice);
        EACH(change, changes) change_a_setting(&rules, dice);
        if (workable(&rules)) return rules;
    }
}

static Rules some_rules(uint64_t *dice) {
    if (roll(dice, 2)) return preset(STANDARD, 4, dice);
    int which = ONE_OF(dice, STANDARD, STANDARD, CLASSIC, KITCHEN);
    if (!roll(dice, 3)) return preset(which, 4, dice);
    return varied_rules(which, ONE_OF(dice, 0, 0, 1, 2, 3, 4, 6), dice);
}
