#include "server/script/host.h"

#include <time.h>

#include "common/util.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

/* ---- every(). It goes by the calendar, so that neither a reload nor a restart puts it off. ---- */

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

/* One a turn, so that their times do not add up. */
static void run_an_interval(struct rulebook *rulebook)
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

/* ---- The host ---- */

static void on_alarm(uv_timer_t *alarm)
{
    struct script_host *host = CONTAINER_OF(alarm, struct script_host, alarm);
    if (host->net->is_frozen || host->net->is_closing)
        return;
    hall_expire(host->net->hall, net_now(host->net));
    run_an_interval(host->rulebook);
    actions_run(host);
}

void script_host_set_alarm(struct script_host *host)
{
    ta_ms soonest_ms = host->action_count && !host->session.is_busy ? 0 : TA_NEVER;
    for (int i = 0; i < host->rulebook->interval_count; i++)
        soonest_ms = min_ms(soonest_ms, wait_ms(&host->rulebook->intervals[i], unix_ms()));
    if (soonest_ms == TA_NEVER || host->net->is_frozen || host->net->is_closing)
        uv_timer_stop(&host->alarm);
    else
        uv_timer_start(&host->alarm, on_alarm, (uint64_t)soonest_ms, 0);
}

void script_host_init(struct script_host *host, const struct hall_ports *ports)
{
    *host = (struct script_host){.port = hooks_port(host), .ports = *ports, .state = must(json_object())};
    list_init(&host->actions);
}

void script_host_start(struct script_host *host, struct net *net)
{
    host->net = net;
    uv_timer_init(net->loop, &host->alarm);
    actions_connect(host);
}

void script_host_install(struct script_host *host, struct rulebook *rulebook)
{
    hall_set_commands(host->net->hall, rulebook->rows, (size_t)rulebook->command_count);
    rulebook_free(host->rulebook);
    host->rulebook = rulebook;
    rulebook->host = host;
    for (int i = 0; i < rulebook->interval_count; i++)
        rulebook->intervals[i].count = unix_ms() / rulebook->intervals[i].length_ms;
}

void script_host_stop(struct script_host *host)
{
    hall_disconnect(host->net->hall, &host->session, 0, net_now(host->net));
    uv_close((uv_handle_t *)&host->alarm, NULL);
}

void script_host_free(struct script_host *host)
{
    actions_drop_after(host, 0);
    rulebook_free(host->rulebook);
    json_decref(host->state);
}
