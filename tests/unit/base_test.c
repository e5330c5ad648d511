/* The server's containers, each against a plain array. */
#include "server/base/map.h"
#include "server/base/timers.h"
#include "server/base/words.h"
#include "testing.h"

enum { KEYS = 200, STEPS = 20000 };

TEST(a_map_agrees_with_an_array)
{
    static char values[KEYS];
    bool is_in[KEYS] = {false};
    struct map map = {0};
    uint64_t seed = 1;
    for (int step = 0; step < STEPS; step++) {
        int key = draw(&seed, KEYS), other = draw(&seed, KEYS);
        is_in[key] = draw(&seed, 2);
        if (is_in[key])
            map_put(&map, (uint64_t)key << 40, &values[key]);
        else
            map_remove(&map, (uint64_t)key << 40);
        assert_ptr_equal(map_get(&map, (uint64_t)other << 40), is_in[other] ? &values[other] : NULL);
    }
    size_t count = 0;
    for (int key = 0; key < KEYS; key++)
        count += is_in[key];
    assert_int_equal(map.count, count);
    map_free(&map);
}

static int firings;

static void on_fire(struct timer *timer)
{
    assert_int_equal(timer->at, TA_NEVER);
    assert_int_equal(timer->position, 0);
    firings++;
}

TEST(timers_agree_with_an_array)
{
    static struct timer all[KEYS];
    ta_ms due[KEYS];
    struct timers timers = {0};
    uint64_t seed = 2;
    for (int i = 0; i < KEYS; i++) {
        all[i].fire = on_fire;
        due[i] = TA_NEVER;
    }
    for (ta_ms now = 0; now < STEPS; now++) {
        int chosen = draw(&seed, KEYS);
        due[chosen] = draw(&seed, 4) ? now + draw(&seed, 300) : TA_NEVER;
        timers_set(&timers, &all[chosen], due[chosen]);
        ta_ms next = TA_NEVER;
        firings = 0;
        timers_run(&timers, now);
        for (int i = 0; i < KEYS; i++) {
            firings -= due[i] <= now;
            due[i] = due[i] <= now ? TA_NEVER : due[i];
            next = min_ms(next, due[i]);
        }
        assert_int_equal(firings, 0);
        assert_int_equal(timers_next(&timers), next);
    }
    timers_free(&timers);
}

TEST(a_guess_is_the_nearest_word_if_any_is_near)
{
    static const char *const cases[][2] = {
        {"plya", "play"}, {"obsrv", "observe"}, {"pas", "pass"}, {"xyzzy", NULL}};
    static const char *const known[] = {"play", "pass", "observe"};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct guess guess = {.typed = cases[i][0]};
        for (size_t k = 0; k < LENGTH(known); k++)
            guess_consider(&guess, known[k]);
        assert_string_equal(guess.best ? guess.best : "", cases[i][1] ? cases[i][1] : "");
    }
}

int main(void)
{
    return RUN_ALL(RUN(a_map_agrees_with_an_array), RUN(timers_agree_with_an_array),
                   RUN(a_guess_is_the_nearest_word_if_any_is_near));
}
