/* All uplinks together: who needs one, for how long, and the turn of the loop that serves them. */
#include <ctype.h>
#include <stdlib.h>

#include "server/upstream/uplink.h"

enum {
    SWEEP_MS = 250,
    RELOAD_MS = 15000, /* an uplink waits this long for a browser, which has no password to make another */
    KEEP_ALIVE_MS = 60000, /* NNGS logs out the idle, and cannot see what they do here */
    LISTS_MS = 30000,      /* against news that crossed a list, or never came */
    PATIENCE_FACTOR = 6,
    MAX_DIALING = 4, /* the others wait: NNGS listens with a backlog of 5, and loses those beyond it */
    /* A steady flood would fill the player's own line, and cost them their game. */
    CREDIT_BYTES = 192 * 1024,
    CREDIT_BYTES_PER_MS = 16,
};

struct uplink *uplink_new(struct upstream *upstream, const struct account *account)
{
    struct uplink *link = NEW(struct uplink);
    link->upstream = upstream;
    link->account = *account;
    link->wanted_at = upstream->net->now;
    link->credit_bytes = CREDIT_BYTES;
    list_init(&link->requests);
    list_init(&link->in_awake);
    list_append(&upstream->uplinks, &link->in_upstream);
    uplink_wake(link);
    return link;
}

static void uplink_free(struct uplink *link)
{
    struct map *by_identity = &link->upstream->uplinks_by_identity;
    if (map_get(by_identity, link->account.identity) == link)
        map_remove(by_identity, link->account.identity);
    list_remove(&link->in_upstream);
    list_remove(&link->in_awake);
    buffer_free(&link->file);
    free(link);
}

struct uplink *uplink_ready_for(const struct upstream *upstream, uint64_t identity)
{
    struct uplink *link = map_get(&upstream->uplinks_by_identity, identity);
    return link && link->stage == UPLINK_READY ? link : NULL;
}

bool name_has_uplink(const struct upstream *upstream, const char *name, ta_ms or_had_since)
{
    LIST_EACH (link, &upstream->uplinks, struct uplink, in_upstream)
        if (link->stage >= UPLINK_NAMED && (link->stage != UPLINK_GONE || link->lost_at >= or_had_since) &&
            is_own_name(link, name))
            return true;
    return false;
}

void uplink_wake(struct uplink *link)
{
    if (list_is_empty(&link->in_awake))
        list_append(&link->upstream->awake, &link->in_awake);
}

/* ---- The hall's port ---- */

static bool is_linked(void *context, const struct account *account)
{
    return uplink_ready_for(context, account->identity);
}

static void hear_of_player(void *context, const struct player *player, enum news news)
{
    struct upstream *upstream = context;
    if (upstream->is_closed)
        return;
    struct uplink *link = map_get(&upstream->uplinks_by_identity, player->account.identity);
    if (link && link->stage < UPLINK_LEAVING) {
        bool may_return = news == NEWS_ENDED && player->session->wants_token && !link->has_quit;
        link->kept_until = may_return ? upstream->net->now + RELOAD_MS : 0;
        link->has_quit = false;
        uplink_wake(link);
    } else if (news != NEWS_ENDED && player->account.role == ROLE_GUEST) {
        /* Back at a seat, and needs no password. */
        map_put(&upstream->uplinks_by_identity, player->account.identity,
                uplink_new(upstream, &player->account));
    }
}

static void hear_of_game(void *context, const struct game *game, enum news news)
{
    struct upstream *upstream = context;
    if (!upstream->is_closed)
        mirrors_hear(upstream, game, news);
}

static void hear_of_challenge(void *context, const struct challenge *challenge, enum news news)
{
    struct upstream *upstream = context;
    if (!upstream->is_closed)
        invitation_pass_on(upstream, challenge, news);
}

/* libuv refuses some names at once, instead of failing to find them. */
bool upstream_host_is_valid(const char *host)
{
    struct in6_addr parsed;
    size_t length = 0;
    while (isalnum((unsigned char)host[length]) || host[length] == '.' || host[length] == '-' ||
           host[length] == '_')
        length++;
    return (length && !host[length]) || uv_inet_pton(AF_INET6, host, &parsed) == 0;
}

void upstream_init(struct upstream *upstream, const struct upstream_options *options)
{
    *upstream = (struct upstream){
        .port = {upstream, upstream->options.name, is_linked, relay_command, relay_unknown, relay_line,
                 hear_of_player, hear_of_game, hear_of_challenge, views_watch_unasked},
        .options = *options,
        .dialect = dialect_find(options->dialect),
    };
    list_init(&upstream->uplinks);
    list_init(&upstream->awake);
    list_init(&upstream->mirrors_with_work);
}

void upstream_submit(struct upstream *upstream, struct job *job)
{
    if (upstream->is_closed) { /* and whoever waited has been sent away */
        job_free(job);
        return;
    }
    uplink_new(upstream, &credentials_of(job)->account)->login = job;
}

/* ---- Turns ---- */

/* Upstream would refuse the name to a guest, for as long as it has the last bearer logged in. */
static bool name_is_clear(struct uplink *link)
{
    bool is_clear = true;
    LIST_EACH (other, &link->upstream->uplinks, struct uplink, in_upstream) {
        if (!is_own_name(other, link->account.name))
            continue;
        bool is_left_over =
            other->stage == UPLINK_READY && other->account.role == ROLE_GUEST && !player_of(other);
        if (is_left_over && other->kept_until) {
            other->kept_until = 0;
            uplink_wake(other);
        }
        is_clear &= !is_left_over && other->stage != UPLINK_LEAVING;
    }
    return is_clear;
}

static bool may_dial(struct uplink *link)
{
    if (now_of(link) < link->stage_ends_at)
        return false;
    int dialing = 0;
    LIST_EACH (other, &link->upstream->uplinks, struct uplink, in_upstream)
        if (other->stage == UPLINK_DIALING && ++dialing == MAX_DIALING)
            return false;
    return name_is_clear(link);
}

/* Only to spare it the wait for a sweep. */
void upstream_wake_next_dialer(struct upstream *upstream)
{
    LIST_EACH (link, &upstream->uplinks, struct uplink, in_upstream) {
        if (link->stage == UPLINK_WAITING && now_of(link) >= link->stage_ends_at &&
            list_is_empty(&link->in_awake)) {
            uplink_wake(link);
            return;
        }
    }
}

static bool is_needed(const struct uplink *link)
{
    const struct player *player = player_of(link);
    return link->login || now_of(link) < link->kept_until ||
           (player && (player->session || player_live_game(player))) || mirrors_need(link);
}

static void advance(struct uplink *link)
{
    if (link->stage == UPLINK_GONE) {
        if (now_of(link) - link->lost_at > ANSWER_WAIT_MS)
            uplink_free(link);
    } else if (link->stage < UPLINK_LEAVING && !is_needed(link)) {
        uplink_leave(link);
    } else if (link->stage == UPLINK_WAITING && may_dial(link)) {
        login_dial(link);
    } else if (link->stage == UPLINK_WAITING && link->login &&
               now_of(link) - link->wanted_at > link->upstream->options.patience_ms) {
        uplink_lose(link, "it does not answer");
    } else if (link->stage == UPLINK_READY) {
        uplink_align(link);
    }
}

bool upstream_serve(struct upstream *upstream)
{
    bool has_worked = mirrors_serve(upstream);
    for (; !list_is_empty(&upstream->awake); has_worked = true)
        advance(CONTAINER_OF(list_pop(&upstream->awake), struct uplink, in_awake));
    return has_worked;
}

static void check_answers(struct uplink *link)
{
    const struct upstream_request *oldest = uplink_current_request(link);
    if (oldest && now_of(link) - oldest->sent_at > PATIENCE_FACTOR * link->upstream->options.patience_ms) {
        uplink_lose(link, "it does not answer");
        return;
    }
    uplink_release_callers(link);
    mirror_check(link);
    if (now_of(link) - link->asked_at > KEEP_ALIVE_MS)
        uplink_ask(link, "%s", "");
}

static void on_sweep(uv_timer_t *timer)
{
    struct upstream *upstream = CONTAINER_OF(timer, struct upstream, sweep);
    ta_ms now = net_now(upstream->net), elapsed_ms = now - upstream->swept_at;
    upstream->swept_at = now;
    hall_expire(upstream->net->hall, now);
    LIST_EACH (link, &upstream->uplinks, struct uplink, in_upstream) {
        link->credit_bytes = min_int64(CREDIT_BYTES, link->credit_bytes + CREDIT_BYTES_PER_MS * elapsed_ms);
        if (link->stage == UPLINK_READY)
            check_answers(link);
        else if (link->connection && now >= link->stage_ends_at)
            uplink_lose(link, "it does not answer");
        if (link->stage == UPLINK_READY)
            seat_hold(link, elapsed_ms);
        uplink_wake(link);
    }
    if (upstream->scout && now - upstream->lists_asked_at > LISTS_MS)
        roster_ask(upstream->scout);
}

void upstream_start(struct upstream *upstream, struct net *net)
{
    upstream->net = net;
    uv_timer_init(net->loop, &upstream->sweep);
    uv_timer_start(&upstream->sweep, on_sweep, SWEEP_MS, SWEEP_MS);
}

void upstream_close(struct upstream *upstream)
{
    upstream->is_closed = true;
    upstream->scout = NULL;
    mirrors_free(upstream);
    LIST_EACH (link, &upstream->uplinks, struct uplink, in_upstream) {
        if (link->stage == UPLINK_READY)
            connection_send(link->connection, "quit");
        uplink_lose(link, "the server is stopping");
    }
    while (!list_is_empty(&upstream->uplinks))
        uplink_free(CONTAINER_OF(list_pop(&upstream->uplinks), struct uplink, in_upstream));
    map_free(&upstream->uplinks_by_identity);
    uv_close((uv_handle_t *)&upstream->sweep, NULL);
}
