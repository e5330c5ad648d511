/* Asking upstream, and answering whoever waits. */
#include <stdlib.h>
#include <string.h>

#include "server/upstream/uplink.h"

struct errand *uplink_ask(struct uplink *link, const char *format, ...)
{
    struct buffer lines = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&lines, format, arguments);
    va_end(arguments);
    buffer_print(&lines, "%sayt", lines.length ? "\r\n" : "");
    connection_send(link->connection, lines.bytes);
    explicit_bzero(lines.bytes, lines.length);
    buffer_free(&lines);

    struct errand *errand = NEW(struct errand);
    errand->sent_at = link->asked_at = now_of(link);
    list_append(&link->errands, &errand->in_uplink);
    link->errand_count++;
    return errand;
}

struct errand *errand_now(const struct uplink *link)
{
    return LIST_FIRST(&link->errands, struct errand, in_uplink);
}

/* A session's next command waits for this one. In a game of ours that could be a move, so it may not. */
void errand_await(struct errand *errand, struct call *call)
{
    const struct game *game = player_live_game(call->player);
    if (!game || game_is_remote(game))
        errand->session_id = call_postpone(call);
}

/* Returns whether anybody was waiting. */
static bool answer_caller(const struct uplink *link, struct errand *errand)
{
    struct call call;
    uint64_t session_id = errand->session_id;
    errand->session_id = 0;
    if (!call_resume(&call, hall_of(link), session_id))
        return false;
    if (errand->then && call.player)
        errand->then->run(&call);
    else if (errand->refusal.length)
        refuse(&call, "upstream", "%s", errand->refusal.bytes);
    conclude(&call);
    return true;
}

void errand_finish(struct uplink *link)
{
    struct errand *errand = CONTAINER_OF(list_pop(&link->errands), struct errand, in_uplink);
    link->errand_count--;
    if (errand->listing.length)
        show_file(link, CODE_HELP, errand->listing.bytes);
    if (errand->done)
        errand->done(link, errand);
    if (!answer_caller(link, errand) && errand->refusal.length && errand->showing != SHOW_NOTHING &&
        link->stage == UPLINK_READY)
        show_line(link, CODE_ERROR, errand->refusal.bytes);
    buffer_free(&errand->refusal);
    buffer_free(&errand->listing);
    explicit_bzero(errand->text, sizeof errand->text);
    free(errand);
}

void errands_release_callers(struct uplink *link)
{
    const struct game *game = player_live_game(player_of(link));
    bool has_clock_here = game && !game_is_remote(game);
    LIST_EACH (errand, &link->errands, struct errand, in_uplink)
        if (errand->session_id && (has_clock_here || now_of(link) - errand->sent_at >= ANSWER_WAIT_MS))
            answer_caller(link, errand);
}

void errands_abandon(struct uplink *link)
{
    for (struct errand *errand; (errand = errand_now(link)); errand_finish(link))
        if (!errand->refusal.length)
            buffer_print(&errand->refusal, "The line to the old server is lost.");
}
