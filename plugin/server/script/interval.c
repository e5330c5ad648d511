/* every(). It goes by the calendar, so that neither a reload nor a restart puts it off. */
#include <time.h>

#include "common/util.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

static ta_ms unix_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000000;
}

int declare_interval(lua_State *lua)
{
    struct rulebook *rulebook = rulebook_loading(lua);
    const ta_ms *length_ms = keys_duration(lua, 1);
    if (!length_ms || *length_ms < SECONDS(1) || !lua_isfunction(lua, 2))
        return luaL_error(
            lua, "every needs seconds(1) or more and a function, as in every(hours(1), function() ... end)");
    if (rulebook->interval_count == MAX_INTERVALS)
        return luaL_error(lua, "there can be at most %d timers", MAX_INTERVALS);
    struct interval *interval = &rulebook->intervals[rulebook->interval_count++];
    interval->length_ms = *length_ms;
    lua_settop(lua, 2);
    callback_take(lua, &interval->run, "the timer");
    return 0;
}

static void call_plainly(lua_State *lua, void *context)
{
    (void)context;
    callback_call(lua);
}

static ta_ms wait_ms(const struct interval *interval, ta_ms now_unix_ms)
{
    bool is_due = now_unix_ms / interval->length_ms != interval->count;
    return is_due ? 0 : interval->length_ms - now_unix_ms % interval->length_ms;
}

void intervals_start(struct rulebook *rulebook)
{
    for (int i = 0; i < rulebook->interval_count; i++)
        rulebook->intervals[i].count = unix_ms() / rulebook->intervals[i].length_ms;
}

ta_ms intervals_wait_ms(const struct rulebook *rulebook)
{
    ta_ms soonest_ms = TA_NEVER;
    for (int i = 0; i < rulebook->interval_count; i++)
        soonest_ms = min_ms(soonest_ms, wait_ms(&rulebook->intervals[i], unix_ms()));
    return soonest_ms;
}

void intervals_run_one(struct rulebook *rulebook)
{
    ta_ms now_unix_ms = unix_ms();
    for (int i = 0; i < rulebook->interval_count; i++) {
        struct interval *each = &rulebook->intervals[i];
        if (wait_ms(each, now_unix_ms) == 0) {
            each->count = now_unix_ms / each->length_ms;
            callback_run(rulebook, &each->run, call_plainly, NULL);
            return;
        }
    }
}
