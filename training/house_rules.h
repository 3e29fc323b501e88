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
    switch (roll(dice, 18)) {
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
           left > 8 * rules->decks && (rules->wild_melds || !rules->need[WILD]);
}

static Rules some_rules(uint64_t *dice) {
    int which = ONE_OF(dice, STANDARD, STANDARD, STANDARD, CLASSIC, KITCHEN);
    if (roll(dice, 2)) return preset(which, 4, dice);
    for (;;) {
        Rules rules =
            preset(which, ONE_OF(dice, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6, 6, 7, 8), dice);
        for (int changes = ONE_OF(dice, 0, 0, 1, 2, 3, 4, 6); changes; changes--)
            change_a_setting(&rules, dice);
        if (workable(&rules)) return rules;
    }
}
