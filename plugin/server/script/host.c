#include "server/script/host.h"

#include "server/script/action.h"

static void on_alarm(uv_timer_t *alarm)
{
    struct script_host *host = CONTAINER_OF(alarm, struct script_host, alarm);
    if (host->net->is_frozen || host->net->is_closing)
        return;
    hall_expire(host->net->hall, net_now(host->net));
    intervals_run_one(host->rulebook);
    actions_run(host);
}

void script_host_set_alarm(struct script_host *host)
{
    ta_ms soonest_ms = host->action_count && !host->session.is_busy ? 0 : intervals_wait_ms(host->rulebook);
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
    lookups_drop(host);
    rulebook->serial = host->rulebook ? host->rulebook->serial + 1 : 0;
    rulebook_free(host->rulebook);
    host->rulebook = rulebook;
    rulebook->host = host;
    intervals_start(rulebook);
}

void script_host_stop(struct script_host *host)
{
    hall_disconnect(host->net->hall, &host->session, 0, net_now(host->net));
    uv_close((uv_handle_t *)&host->alarm, NULL);
}

void script_host_free(struct script_host *host)
{
    lookups_drop(host);
    actions_drop_after(host, 0);
    rulebook_free(host->rulebook);
    json_decref(host->state);
}
