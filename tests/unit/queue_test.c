/* The queue: who is paired with whom, and how the work is sliced. */
#include <string.h>

#include "contenders.h"

enum { PLAYERS = 60 };

static struct {
    ta_queue *queue;
    ta_match_rules rules;
    ta_waiter waiters[PLAYERS];
    bool is_waiting[PLAYERS];
    bool is_blocked[PLAYERS][PLAYERS];
    int proposals;
} room;

static int games_since(void *context, uint64_t id, uint64_t opponent)
{
    (void)context;
    return (int)(id * 3 + opponent) % 7;
}

static bool could_play(uint64_t a, uint64_t b)
{
    return have_game(&room.rules, &room.waiters[a].contender, &room.waiters[b].contender,
                     (int[]){games_since(NULL, a, b), games_since(NULL, b, a)});
}

static bool is_blocked(uint64_t a, uint64_t b)
{
    return room.is_blocked[a][b] || room.is_blocked[b][a];
}

static bool allows(void *context, const ta_pair *pair)
{
    (void)context;
    uint64_t a = pair->waiters[0].id, b = pair->waiters[1].id;
    assert_true(a != b);
    assert_true(room.is_waiting[a]);
    assert_true(room.is_waiting[b]);
    assert_true(could_play(a, b));
    room.proposals++;
    return !is_blocked(a, b);
}

static void open_room(bool balances)
{
    ta_queue_free(room.queue);
    memset(&room, 0, sizeof room);
    room.rules = ta_match_rules_default();
    room.rules.balances = balances;
    assert_ok(ta_queue_new(&room.queue, &room.rules, &(ta_queue_host){NULL, games_since, allows}, 1));
}

static void add(ta_waiter waiter)
{
    if (ta_queue_add(room.queue, &waiter) != TA_OK) {
        assert_false(room.rules.allows_even);
        assert_true(waiter.contender.conditions.handicap.is_absolute);
        return;
    }
    room.waiters[waiter.id] = waiter;
    room.is_waiting[waiter.id] = true;
}

/* With the default conditions, and waiting in the order of the ids. */
static void add_plain(int id, int class_number, int balance)
{
    add((ta_waiter){id, id, balance, {class_number, ta_conditions_default()}});
}

static ta_queue_progress serve(ta_queue_budget budget, ta_pair *pair)
{
    int most_proposals = room.proposals + budget.proposals;
    ta_queue_progress progress = ta_queue_serve(room.queue, &budget, pair);
    assert_true(room.proposals <= most_proposals);
    for (int side = 0; side < 2 && progress == TA_QUEUE_PAIRED; side++) {
        assert_false(is_blocked(pair->waiters[0].id, pair->waiters[1].id));
        room.is_waiting[pair->waiters[side].id] = false;
    }
    return progress;
}

static ta_pair assert_pair(int first, int second)
{
    ta_pair pair;
    ta_queue_progress progress = TA_QUEUE_BUSY;
    while (progress == TA_QUEUE_BUSY)
        progress = serve((ta_queue_budget){3, 1}, &pair);
    assert_int_equal(progress, TA_QUEUE_PAIRED);
    assert_int_equal(pair.waiters[0].id, first);
    assert_int_equal(pair.waiters[1].id, second);
    return pair;
}

static void assert_settled(void)
{
    assert_int_equal(serve((ta_queue_budget){INT32_MAX, 10000}, &(ta_pair){0}), TA_QUEUE_SETTLED);
}

TEST(whoever_keeps_their_place_after_a_cancel_is_served_first_again)
{
    open_room(false);
    add_plain(1, 10, 0);
    add_plain(2, 70, 0);
    assert_settled();
    add_plain(3, 40, 0);
    ta_pair cancelled = assert_pair(1, 3);
    add_plain(4, 41, 0);
    add(cancelled.waiters[0]);
    assert_int_equal(ta_queue_at(room.queue, 0)->id, 1);
    assert_int_equal(assert_pair(1, 4).match.first_color, TA_WHITE);
    assert_int_equal(ta_queue_count(room.queue), 1);
    assert_ok(ta_queue_add(room.queue, ta_queue_at(room.queue, 0)));
    assert_true(ta_queue_remove(room.queue, 2));
    assert_false(ta_queue_remove(room.queue, 2));
    assert_false(ta_queue_reconsider(room.queue, 2));
}

TEST(a_balancing_room_looks_first_in_the_direction_that_is_owed)
{
    static const int cases[][4] = {
        /* the balances of the first, of a stronger and of a weaker player; who is chosen */
        {0, 0, 0, 2}, {3, 0, 0, 3}, {-3, 0, 0, 2}, {0, -2, 0, 3}, {-1, -1, -5, 3}, {-8, -100, 1, 2},
    };
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        const int *given = cases[i / 2];
        open_room(i % 2);
        add_plain(1, 50, given[0]);
        add_plain(2, 40, given[1]);
        add_plain(3, 60, given[2]);
        assert_pair(1, room.rules.balances ? given[3] : 2);
    }
}

TEST(a_refused_pair_is_proposed_again_only_when_reconsidered)
{
    open_room(true);
    room.is_blocked[2][1] = true;
    add_plain(1, 10, 0);
    add_plain(2, 11, 5);
    assert_settled();
    add_plain(3, 100, 0);
    assert_settled();
    assert_int_equal(room.proposals, 1);
    room.is_blocked[2][1] = false;
    assert_true(ta_queue_reconsider(room.queue, 2));
    assert_pair(1, 2);
}

TEST(colours_are_drawn_and_bad_input_is_refused)
{
    open_room(false);
    int blacks = 0;
    for (int game = 0; game < 200; game++) {
        add_plain(1, 10, 0);
        add_plain(2, 10, 0);
        blacks += assert_pair(1, 2).match.first_color == TA_BLACK;
    }
    assert_in_range(blacks, 75, 125);
    assert_status(ta_queue_add(room.queue, &(ta_waiter){0}), TA_BAD_CONDITIONS);
    assert_status(ta_queue_set_rules(room.queue, &(ta_match_rules){.periods = 1}), TA_BAD_TABLE);
}

static ta_waiter any_waiter(uint64_t *seed, int id, int since)
{
    int balance = draw(seed, 21) - 10;
    return (ta_waiter){id, since, balance, any_contender(seed)};
}

static void block_some(uint64_t *seed)
{
    for (int i = 0; i < PLAYERS * PLAYERS; i++)
        room.is_blocked[i / PLAYERS][i % PLAYERS] = draw(seed, 5) == 0;
}

TEST(the_longest_waiting_get_the_longest_waiting_that_they_can_play)
{
    for (uint64_t round = 0; round < 40; round++) {
        uint64_t seed = round;
        open_room(false);
        block_some(&seed);
        for (int arrived = 0; arrived < PLAYERS;) {
            for (int batch = 1 + draw(&seed, 20); batch-- && arrived < PLAYERS; arrived++) {
                int id = arrived * 7 % PLAYERS;
                add(any_waiter(&seed, id, id));
            }
            for (int a = 0; a < PLAYERS; a++)
                for (int b = a + 1; b < PLAYERS && room.is_waiting[a]; b++)
                    if (room.is_waiting[b] && !is_blocked(a, b) && could_play(a, b))
                        assert_pair(a, b);
            assert_settled();
        }
    }
}

static void change_something(uint64_t *seed)
{
    int id = draw(seed, PLAYERS), what = draw(seed, 40);
    if (what < 25) {
        add(any_waiter(seed, id, draw(seed, 30)));
    } else if (what < 32) {
        assert_int_equal(ta_queue_remove(room.queue, id), room.is_waiting[id]);
        room.is_waiting[id] = false;
    } else if (what < 39) {
        memset(room.is_blocked[id], 0, sizeof room.is_blocked[id]);
        assert_int_equal(ta_queue_reconsider(room.queue, id), room.is_waiting[id]);
    } else {
        room.rules.allows_even = !room.rules.allows_even;
        assert_ok(ta_queue_set_rules(room.queue, &room.rules));
    }
}

static void assert_nobody_left_has_a_game(uint64_t round)
{
    int count = 0;
    for (int a = 0; a < PLAYERS; a++) {
        count += room.is_waiting[a];
        for (int b = 0; b < a && room.is_waiting[a]; b++)
            if (room.is_waiting[b] && !is_blocked(a, b) && could_play(a, b))
                fail_msg("with seed %d, %d and %d were left waiting", (int)round, a, b);
    }
    assert_int_equal(ta_queue_count(room.queue), count);
}

TEST(when_a_pass_ends_no_two_who_are_left_have_a_game_whatever_changed_meanwhile)
{
    int counts[TA_QUEUE_BUSY + 1] = {0};
    for (uint64_t round = 0; round < 100; round++) {
        uint64_t seed = round;
        open_room(round % 2);
        block_some(&seed);
        for (int step = 0; step < 1000; step++) {
            for (int changes = draw(&seed, 8) ? 0 : draw(&seed, 5); changes > 0; changes--)
                change_something(&seed);
            ta_queue_progress progress = serve((ta_queue_budget){1 + draw(&seed, 6), 1}, &(ta_pair){0});
            if (progress == TA_QUEUE_SETTLED)
                assert_nobody_left_has_a_game(round);
            counts[progress]++;
        }
    }
    for (size_t progress = 0; progress < LENGTH(counts); progress++)
        assert_true(counts[progress] > 3000);
}

TEST(a_full_queue_takes_no_newcomer_but_those_in_it_can_change)
{
    open_room(false);
    ta_waiter waiter = {.contender = {50, ta_conditions_default()}};
    for (; waiter.id < 50000; waiter.id++)
        assert_ok(ta_queue_add(room.queue, &waiter));
    assert_int_equal(ta_queue_add(room.queue, &waiter), TA_QUEUE_FULL);
    assert_ok(ta_queue_add(room.queue, &(ta_waiter){.id = 0, .contender = waiter.contender}));
    ta_queue_remove(room.queue, 0);
    assert_ok(ta_queue_add(room.queue, &waiter));
}

int main(void)
{
    int failed = RUN_ALL(RUN(a_full_queue_takes_no_newcomer_but_those_in_it_can_change),
                         RUN(whoever_keeps_their_place_after_a_cancel_is_served_first_again),
                         RUN(a_balancing_room_looks_first_in_the_direction_that_is_owed),
                         RUN(a_refused_pair_is_proposed_again_only_when_reconsidered),
                         RUN(colours_are_drawn_and_bad_input_is_refused),
                         RUN(the_longest_waiting_get_the_longest_waiting_that_they_can_play),
                         RUN(when_a_pass_ends_no_two_who_are_left_have_a_game_whatever_changed_meanwhile));
    ta_queue_free(room.queue);
    return failed;
}
