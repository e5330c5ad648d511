/* A world's life: its dice, its loop, and the fate of its server. */
#include "world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct world world;

void give_up(const char *format, ...)
{
    fflush(stdout);
    fprintf(stderr, "Seed %" PRIu64 " fails at %" PRId64 " ms: ", world.seed, world.now);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTo repeat it: TACHIAI_TEST_SEED=%" PRIu64 " ./run test sim/world\n", world.seed);
    _Exit(EXIT_FAILURE);
}

/* SplitMix64, whose streams differ from the first draw even for neighbouring seeds. */
int roll(int count)
{
    uint64_t bits = world.dice += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (int)((bits ^ bits >> 31) % (uint64_t)count);
}

bool one_in(int count)
{
    return roll(count) == 0;
}

void set_timer(struct timer *timer, ta_ms delay_ms)
{
    timers_set(&world.timers, timer, delay_ms == TA_NEVER ? TA_NEVER : world.now + delay_ms);
}

struct trail *trail_of(uint64_t game_id)
{
    while ((uint64_t)world.trail_count < game_id)
        (void)APPEND(world.trails, world.trail_count);
    return &world.trails[game_id - 1];
}

struct person *person_named(const char *name)
{
    for (struct person *person = world.people; person < world.people + PEOPLE; person++)
        if (strncmp(person->first_name, name, strlen(person->first_name)) == 0)
            return person;
    give_up("nobody is named %s", name);
}

int64_t count_rows(const char *sql)
{
    int64_t count = 0;
    sqlite3_stmt *query = QUERY(&world.database, sql);
    while (database_row(&world.database, query))
        count = sqlite3_column_int64(query, 0);
    CHECK(!*world.database.error, "%s: %s", sql, world.database.error);
    return count;
}

/* Most crashes come while there is something to lose. */
static void on_fate(struct timer *timer)
{
    if (world.is_winding_up)
        return;
    if (!disk_has_writes_pending() && !one_in(100)) {
        set_timer(timer, 1 + roll(20));
        return;
    }
    if (one_in(4))
        host_stop();
    else
        host_crash();
    if (one_in(2))
        slow_pass_night(roll(HOURS(20)));
    host_start();
    set_timer(timer, one_in(5) ? roll(3000) : roll(MINUTES(3)));
}

/* One timer at a time, and the hall's first, as a server's loop would. False when nothing is left to happen.
 */
static bool take_turn(void)
{
    disk_flush();
    ta_ms next = min_ms(timers_next(&world.timers), hall_deadline(world.hall));
    if (next == TA_NEVER)
        return false;
    world.now = max_ms(world.now, next);
    hall_expire(world.hall, world.now);
    if (timers_next(&world.timers) <= world.now) {
        struct timer *timer = world.timers.heap[1];
        set_timer(timer, TA_NEVER);
        timer->fire(timer);
    }
    lines_settle();
    return true;
}

static void run_until_games(int count)
{
    while (world.trail_count < count) {
        CHECK(take_turn(), "nothing is left to happen after %d games", world.trail_count);
        CHECK(world.now < DAYS(1), "only %d games have begun in a day", world.trail_count);
    }
}

static bool awaits_nights(void)
{
    return events_await_nights() ||
           count_rows("SELECT EXISTS (SELECT 1 FROM slow_games) OR EXISTS (SELECT 1 FROM slow_challenges) OR "
                      "EXISTS (SELECT 1 FROM slow_players, slow_clock WHERE holiday_until > ms)");
}

/* Left alone, every game and every case must end by itself. */
static void run_out(void)
{
    ta_ms limit = world.now + DAYS(2);
    for (ta_ms dusk = world.now + MINUTES(10); take_turn();) {
        CHECK(world.now < limit, "the hall does not come to rest");
        if (world.now < dusk)
            continue;
        dusk = world.now + MINUTES(10);
        if (awaits_nights()) {
            host_stop();
            slow_pass_night(DAYS(8));
            host_start();
        }
    }
    CHECK(list_is_empty(hall_games(world.hall)), "a game never ends");
    CHECK(hall_player_count(world.hall) + hall_listed_game_count(world.hall) == 0, "the hall is not empty");
}

void simulate(uint64_t seed, int64_t figures[FIGURE_COUNT])
{
    world = (struct world){.seed = seed, .dice = seed, .calendar_lead_ms = DAYS(20000)};
    world.figures = figures;
    disk_open();
    workers_open();
    staff_open();
    people_open();
    host_start();
    staff_make_accounts();

    struct timer fate = {.fire = on_fate};
    set_timer(&fate, roll(MINUTES(5)));
    run_until_games(GAMES_A_WORLD);
    world.is_winding_up = true;
    run_out();
    audit_store();
    host_stop(); /* so that the events are those of the store */
    host_start();
    events_audit_tables();
    disk_drain();

    world.is_dying = true;
    line_close(&world.operator);
    line_close(&world.secretary);
    hall_free(world.hall);
    disk_close();
    receipts_void();
    for (int i = 0; i < world.trail_count; i++)
        free(world.trails[i].line_hashes);
    free(world.trails);
    timers_free(&world.timers);
}

void print_figures(const int64_t figures[FIGURE_COUNT], const char *prefix)
{
#define AS_TEXT(name, text) text,
    static const char *const texts[] = {FIGURES(AS_TEXT)};
    for (int i = 0; i < FIGURE_COUNT; i++)
        printf("%s%11" PRId64 " %s\n", prefix, figures[i], texts[i]);
}
