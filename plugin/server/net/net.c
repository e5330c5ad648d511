#include "server/net/net.h"

#include <limits.h>
#include <sys/resource.h>

#include "common/util.h"
#include "server/net/link.h"

enum {
    SPARE_DESCRIPTORS = 64,
    MOST_DESCRIPTORS = 1 << 20,
    LINKS_PER_SLICE = 64,
    SENDERS_PER_SLICE = LINKS_PER_SLICE / 4, /* so that output keeps up: most commands have two readers */
    /* Commands cost a quarter less when they are served together, with warm caches and few wake-ups. So after
     * a turn with many, the next ones gather for a moment. That lasts while more than 5,000 come a second. */
    MANY_SENDERS = 10,
    GATHERING_NS = 2000000,
    /* The sweep reads the clock far more often, so a longer gap means that the process did not run. */
    STALL_MS = 4 * SWEEP_MS,
};

ta_ms net_now(struct net *net)
{
    ta_ms reading_ms = (ta_ms)(uv_hrtime() / 1000000);
    ta_ms gap_ms = reading_ms - net->last_reading_ms;
    net->last_reading_ms = reading_ms;
    if (!net->is_frozen && gap_ms <= STALL_MS)
        net->now += gap_ms;
    return net->now;
}

void net_freeze(struct net *net, bool is_frozen)
{
    net_now(net);
    net->is_frozen = is_frozen;
}

static int descriptors_possible(int wanted)
{
    struct rlimit descriptors;
    if (getrlimit(RLIMIT_NOFILE, &descriptors) != 0)
        return wanted;
    /* No higher than needed: libwebsockets sizes its tables by this limit. */
    descriptors.rlim_cur = (rlim_t)min_int64(wanted + SPARE_DESCRIPTORS, MOST_DESCRIPTORS);
    if (descriptors.rlim_cur > descriptors.rlim_max)
        descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    return (int)descriptors.rlim_cur - SPARE_DESCRIPTORS;
}

/* Takes the share of the links that has fallen due, so a round is no longer when the loop is late. */
static void on_sweep(uv_timer_t *timer)
{
    struct net *net = CONTAINER_OF(timer, struct net, sweep);
    ta_ms now = net_now(net), elapsed_ms = min_ms((ta_ms)(uv_now(net->loop) - net->swept_at), SWEEP_MS);
    net->swept_at = uv_now(net->loop);
    for (ta_ms due = (net->link_count * elapsed_ms + SWEEP_MS - 1) / SWEEP_MS; due > 0; due--) {
        struct link *link = CONTAINER_OF(list_pop(&net->links), struct link, in_net);
        list_append(&net->links, &link->in_net);
        link_sweep(link, now);
    }
    uv_timer_start(timer, on_sweep, (uint64_t)max_ms(SWEEP_MS / (1 + net->link_count / LINKS_PER_SLICE), 1),
                   0);
}

/* It only has to wake the loop, which calls net_serve before it sleeps again. */
static void on_alarm(uv_timer_t *timer)
{
    (void)timer;
}

void net_init(struct net *net, uv_loop_t *loop, struct hall *hall, const struct limits *limits,
              int descriptors_each)
{
    *net = (struct net){.loop = loop, .hall = hall, .limits = *limits};
    net->limits.connections = descriptors_possible(limits->connections * descriptors_each) / descriptors_each;
    list_init(&net->links);
    list_init(&net->mid_game.with_input);
    list_init(&net->mid_game.with_output);
    list_init(&net->others.with_input);
    list_init(&net->others.with_output);
    list_init(&net->with_broadcasts);
    list_init(&net->awaiting_store);
    uv_timer_init(loop, &net->sweep);
    uv_timer_init(loop, &net->alarm);
    uv_timer_start(&net->sweep, on_sweep, SWEEP_MS, 0);
}

void net_close_links(struct net *net)
{
    net->is_closing = true;
    LIST_EACH (link, &net->links, struct link, in_net)
        link_dismiss(link, "shutdown", PHRASE("The server is stopping."));
}

void net_break_links(struct net *net)
{
    LIST_EACH (link, &net->links, struct link, in_net)
        link_break(link);
}

void net_close(struct net *net)
{
    uv_close((uv_handle_t *)&net->sweep, NULL);
    uv_close((uv_handle_t *)&net->alarm, NULL);
}

void net_batch_stored(struct net *net, uint64_t batch)
{
    net->stored_batch = batch;
    LIST_EACH (link, &net->awaiting_store, struct link, in_output)
        link_wants_flush(link);
}

/* These two return how many of `most` are left. */
static int run_commands(struct list *links, int most)
{
    for (; most > 0 && !list_is_empty(links); most--)
        link_run_commands(LIST_FIRST(links, struct link, in_input));
    return most;
}

static int flush(struct list *links, int most)
{
    for (; most > 0 && !list_is_empty(links); most--)
        link_flush(LIST_FIRST(links, struct link, in_output));
    return most;
}

static bool is_clear(const struct lane *lane)
{
    return list_is_empty(&lane->with_input) && list_is_empty(&lane->with_output);
}

bool net_has_backlog(const struct net *net)
{
    return !is_clear(&net->others) || !list_is_empty(&net->with_broadcasts);
}

static void set_alarm(struct net *net)
{
    ta_ms deadline = hall_deadline(net->hall);
    if (net_has_backlog(net)) {
        uv_timer_start(&net->alarm, on_alarm, 0, 0);
    } else if (deadline == TA_NEVER || net->is_frozen) {
        uv_timer_stop(&net->alarm);
    } else {
        uv_update_time(net->loop);
        uv_timer_start(&net->alarm, on_alarm, (uint64_t)max_ms(1, deadline - net->now), 0);
    }
}

uint64_t net_gathering_ns(const struct net *net)
{
    uint64_t now_ns = uv_hrtime();
    bool is_gathering = now_ns < net->gathers_until_ns && !net_has_backlog(net);
    return is_gathering ? net->gathers_until_ns - now_ns : 0;
}

void net_serve(struct net *net)
{
    if (list_length(&net->mid_game.with_input) + list_length(&net->others.with_input) >= MANY_SENDERS)
        net->gathers_until_ns = uv_hrtime() + GATHERING_NS;
    int senders_left = SENDERS_PER_SLICE, readers_left = LINKS_PER_SLICE;
    /* Commands make output, and sending output can end a connection or free it for its next command. */
    do {
        run_commands(&net->mid_game.with_input, INT_MAX);
        senders_left = run_commands(&net->others.with_input, senders_left);
        hall_expire(net->hall, net_now(net));
        flush(&net->mid_game.with_output, INT_MAX);
        readers_left = flush(&net->others.with_output, readers_left);
        flush(&net->with_broadcasts, LINKS_PER_SLICE);
    } while (!is_clear(&net->mid_game) || (!is_clear(&net->others) && senders_left && readers_left));
    set_alarm(net);
}
