/* An uplink's standing with its player: keeping upstream's picture of them true, leaving, and being lost. */
#include "server/upstream/uplink.h"

enum { FIRST_BACK_OFF_MS = 500, LONGEST_BACK_OFF_MS = 30000, LEAVING_MS = 2000 };

struct player *player_of(const struct uplink *link)
{
    struct player *player = player_find(hall_of(link), link->account.name);
    return player && !player->is_remote && player->account.identity == link->account.identity ? player : NULL;
}

void uplink_announce(const struct uplink *link, const char *code, const char *format, ...)
{
    struct phrase phrase = PHRASE_OF_ARGUMENTS(format);
    if (player_of(link) && !link->upstream->is_closed)
        player_tell(player_of(link), MESSAGE(MESSAGE_ANNOUNCEMENT, .code = code, .phrase = &phrase));
}

static void align_toggles(struct uplink *link, unsigned wanted)
{
    static const struct {
        const char *name;
        enum toggle toggle;
    } toggles[] = {
        {"quiet", TOGGLE_QUIET}, {"open", TOGGLE_OPEN}, {"looking", TOGGLE_LOOKING}, {"shout", TOGGLE_SHOUT}};
    for (size_t i = 0; i < LENGTH(toggles); i++)
        if (link->stage == UPLINK_SETTING_UP || (link->toggles ^ wanted) & toggles[i].toggle)
            uplink_ask(link, "toggle %s %s", toggles[i].name, wanted & toggles[i].toggle ? "on" : "off");
    link->toggles = wanted;
}

void uplink_align(struct uplink *link)
{
    const struct player *player = player_of(link);
    unsigned wanted = player ? player->account.toggles : TOGGLE_SHOUT | TOGGLE_OPEN;
    wanted &= TOGGLE_OPEN | TOGGLE_LOOKING | TOGGLE_SHOUT;
    if (link->mirror) /* or upstream would refuse its match */
        wanted |= TOGGLE_OPEN;
    if (link != link->upstream->scout)
        wanted |= TOGGLE_QUIET;
    align_toggles(link, wanted);
    views_align(link);
}

/* The stage must say already that it is not ready, since all of this calls the hall. */
static void drop_business(struct uplink *link)
{
    mirror_lose_seat(link);
    uplink_abandon_requests(link);
    views_forget(link);
    if (link == link->upstream->scout)
        roster_replace_scout(link->upstream);
    link->file_code = CODE_NONE;
    buffer_free(&link->file);
    uplink_wake(link);
}

void uplink_leave(struct uplink *link)
{
    if (link->stage != UPLINK_READY) {
        link->stage = UPLINK_LEAVING;
        uplink_lose(link, "");
        return;
    }
    link->stage = UPLINK_LEAVING;
    link->stage_ends_at = now_of(link) + LEAVING_MS;
    connection_send(link->connection, "quit"); /* NNGS tells nobody of a socket that only closes */
    drop_business(link);
}

static void log_outage(struct upstream *upstream, const char *cause)
{
    if (!upstream->is_unreachable)
        log_error("cannot log in at %s port %d: %s. Games that are refereed here go on",
                  upstream->options.host, upstream->options.port, cause);
    upstream->is_unreachable = true;
}

void uplink_lose(struct uplink *link, const char *cause)
{
    struct upstream *upstream = link->upstream;
    bool is_news = link->stage < UPLINK_LEAVING && !upstream->is_closed,
         was_ready = link->stage == UPLINK_READY;
    /* Only a guest can be logged in again without a password, and we keep none. */
    bool tries_again = is_news && !link->login && link->account.role == ROLE_GUEST;
    if (link->connection)
        connection_close(link->connection);
    link->connection = NULL;
    link->stage = tries_again ? UPLINK_WAITING : UPLINK_GONE;
    link->back_off_ms = min_ms(LONGEST_BACK_OFF_MS, max_ms(FIRST_BACK_OFF_MS, 2 * link->back_off_ms));
    link->stage_ends_at = now_of(link) + link->back_off_ms;
    link->lost_at = now_of(link);
    link->kept_until = 0;

    if (is_news && was_ready) {
        log_info("%s lost the line to the old server: %s", link->account.name, cause);
        uplink_announce(link, "upstream_down",
                        "The line to the old server is lost. Games refereed here go on. %p",
                        tries_again ? PHRASE("It is being tried again.")
                                    : PHRASE("To reach it, log in again with your password."));
    } else if (is_news) {
        log_outage(upstream, cause);
    }
    drop_business(link);
    upstream_wake_next_dialer(upstream);
    if (link->login)
        login_end(link, LOGIN_UNREACHABLE);
}
