/* An official room of 500 players, with the real queue and the real rating. It prints what it measures. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/testing.h"

enum {
    PLAYERS = 500,
    GAMES = 200,
    RANK_POINTS = 100,
    CLASS_POINTS = 25,
    REACH_CLASSES = 36,        /* nine ranks */
    NEIGHBOURS = PLAYERS / 10, /* on each side, for opponents to count as available there */
};

static struct member {
    double truth;
    ta_rating rating;
    int games, stronger, weaker;
    bool is_waiting;
} members[PLAYERS];

static uint64_t seed;
static ta_match_rules rules;

static double uniform(void)
{
    return (draw(&seed, 1 << 30) + 0.5) / (1 << 30);
}

static double normal(void)
{
    double radius = sqrt(-2 * log(uniform()));
    return radius * cos(2 * M_PI * uniform());
}

static int class_at(double points)
{
    return ta_rating_class((ta_rating){.points = points});
}

static ta_rating naming_rank_at(double points)
{
    char rank[TA_RANK_TEXT_SIZE];
    return ta_rating_start(ta_rank_parse(ta_rank_format(class_at(points), rank)));
}

/* Who wins follows the EGF's formula on the true strengths, written out again here. */
static void play_game(struct member *first, struct member *second, const ta_match *match)
{
    struct member *black = match->first_color == TA_BLACK ? first : second;
    struct member *white = black == first ? second : first;
    int difference = ta_rating_class(black->rating) - ta_rating_class(white->rating);
    double odds = pow((3300 - white->truth) / fmax(1, 3300 - black->truth - CLASS_POINTS * difference), 7);
    ta_rating ratings[2] = {black->rating, white->rating};
    ta_rating_update(ratings, ta_handicap_classes(&rules.table, &match->terms),
                     uniform() < odds / (1 + odds) ? TA_BLACK : TA_WHITE);
    black->rating = ratings[TA_BLACK];
    white->rating = ratings[TA_WHITE];
    black->stronger += difference > 0;
    white->weaker += difference > 0;
    black->games++;
    white->games++;
    black->is_waiting = white->is_waiting = false;
}

static ta_contender contender_of(const struct member *member)
{
    return (ta_contender){ta_rating_class(member->rating), ta_conditions_default()};
}

/* Members come at random, and leave for good after their last game. */
static void run_room(int arrivals_a_pass)
{
    ta_queue *queue;
    assert_ok(ta_queue_new(&queue, &rules, NULL, seed));
    for (int64_t ticket = 0;;) {
        int idle[PLAYERS], idle_count = 0;
        for (int id = 0; id < PLAYERS; id++)
            if (!members[id].is_waiting && members[id].games < GAMES)
                idle[idle_count++] = id;
        if (!idle_count)
            break;
        for (int i = 0; i < arrivals_a_pass && idle_count; i++) {
            int *drawn = &idle[draw(&seed, idle_count)];
            struct member *member = &members[*drawn];
            assert_ok(ta_queue_add(queue, &(ta_waiter){*drawn, ticket++, member->stronger - member->weaker,
                                                       contender_of(member)}));
            member->is_waiting = true;
            *drawn = idle[--idle_count];
        }
        ta_queue_budget budget = {INT32_MAX, INT32_MAX};
        for (ta_pair pair; ta_queue_serve(queue, &budget, &pair) == TA_QUEUE_PAIRED;)
            play_game(&members[pair.waiters[0].id], &members[pair.waiters[1].id], &pair.match);
    }
    ta_queue_free(queue);
}

/* True strengths are bell-shaped around 5k, with a standard deviation of five ranks. */
static void open_room(bool balances, int arrivals_a_pass)
{
    seed = 1;
    rules = ta_match_rules_default();
    rules.allows_even = false;
    rules.balances = balances;
    for (int id = 0; id < PLAYERS; id++) {
        double truth = 0;
        while (truth < 250 || truth > 2950)
            truth = 1600 + 5 * RANK_POINTS * normal();
        members[id] = (struct member){truth, naming_rank_at(truth + 2 * RANK_POINTS * normal())};
    }
    print_message("# balancing %s, with %d arrivals a pass\n", balances ? "on" : "off", arrivals_a_pass);
    run_room(arrivals_a_pass);
}

static bool has_both_sides(const struct member *member)
{
    int above = 0, below = 0;
    for (int id = 0; id < PLAYERS; id++) {
        int difference = class_at(member->truth) - class_at(members[id].truth);
        above += difference > 0 && difference <= REACH_CLASSES;
        below += difference < 0 && difference >= -REACH_CLASSES;
    }
    return above >= NEIGHBOURS && below >= NEIGHBOURS;
}

/* How many with opponents on both sides met stronger ones in less than 45% or more than 55% of their games.
 */
static int count_lopsided(void)
{
    int count = 0, lopsided = 0;
    double least = 1, greatest = 0;
    for (const struct member *member = members; member < members + PLAYERS; member++) {
        if (!has_both_sides(member))
            continue;
        double share = (double)member->stronger / (member->stronger + member->weaker);
        least = fmin(least, share);
        greatest = fmax(greatest, share);
        lopsided += share < 0.45 || share > 0.55;
        count++;
    }
    print_message("# %d with both sides met stronger ones in %.1f%% to %.1f%%; %d outside 45-55%%\n", count,
                  100 * least, 100 * greatest, lopsided);
    assert_true(count > PLAYERS * 3 / 4);
    return lopsided;
}

TEST(ratings_find_the_truth_and_opponents_come_evenly_from_both_sides)
{
    open_room(true, 32);
    int close = 0, games = 0;
    double drift = 0;
    for (const struct member *member = members; member < members + PLAYERS; member++) {
        close += abs(ta_rating_class(member->rating) - class_at(member->truth)) <= 4;
        drift += (member->rating.points - member->truth) / CLASS_POINTS / PLAYERS;
        games += member->games;
    }
    print_message("# after %.1f games each, %.1f%% are within four classes; the room has drifted by %+.2f\n",
                  (double)games / PLAYERS, 100.0 * close / PLAYERS, drift);
    assert_true(games > PLAYERS * (GAMES - 1));
    assert_true(close >= PLAYERS * 85 / 100);
    assert_true(fabs(drift) < 2); /* half a rank */
    assert_int_equal(count_lopsided(), 0);
}

/* Against copies of the members that the test above has settled, so that no newcomer disturbs the next. */
static double error_after_30_games(double truth, double named)
{
    struct member newcomer = {truth, naming_rank_at(named)};
    while (newcomer.games < 30) {
        struct member opponent = members[draw(&seed, PLAYERS)];
        ta_contender first = contender_of(&newcomer), second = contender_of(&opponent);
        ta_match match;
        if (ta_match_decide(&rules, &first, &second, (int[]){0, 0}, draw(&seed, 2), &match, NULL) == TA_OK)
            play_game(&newcomer, &opponent, &match);
    }
    return fabs(newcomer.rating.points - truth) / RANK_POINTS;
}

TEST(a_newcomer_ten_ranks_wrong_is_typically_within_two_after_30_games)
{
    enum { TRIALS = 100 };
    static const double cases[][2] = {{300, 1300},  {1300, 300},  {1100, 2100},
                                      {2100, 1100}, {1700, 2700}, {2700, 1700}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        int close = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            close += error_after_30_games(cases[i][0], cases[i][1]) <= 2;
        char truth[TA_RANK_TEXT_SIZE], named[TA_RANK_TEXT_SIZE];
        print_message("# a %s who says %s: %d of %d within two ranks\n",
                      ta_rank_format(class_at(cases[i][0]), truth),
                      ta_rank_format(class_at(cases[i][1]), named), close, TRIALS);
        assert_true(close > TRIALS / 2);
    }
}

TEST(the_balance_needs_a_choice_of_opponents)
{
    open_room(false, 32);
    int lopsided = count_lopsided();
    assert_true(lopsided > PLAYERS / 2);
    for (int arrivals_a_pass = 4; arrivals_a_pass <= 16; arrivals_a_pass *= 2) {
        open_room(true, arrivals_a_pass);
        int fewer = count_lopsided();
        assert_true(fewer < lopsided);
        lopsided = fewer;
    }
}

int main(void)
{
    return RUN_ALL(RUN(ratings_find_the_truth_and_opponents_come_evenly_from_both_sides),
                   RUN(a_newcomer_ten_ranks_wrong_is_typically_within_two_after_30_games),
                   RUN(the_balance_needs_a_choice_of_opponents));
}
