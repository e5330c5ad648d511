/* Asking upstream, and answering whoever waits. */
#include <stdlib.h>
#include <string.h>

#include "server/upstream/uplink.h"

struct upstream_request *uplink_ask(struct uplink *link, const char *format, ...)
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

    struct upstream_request *request = NEW(struct upstream_request);
    request->sent_at = link->asked_at = now_of(link);
    list_append(&link->requests, &request->in_uplink);
    link->request_count++;
    return request;
}

struct upstream_request *uplink_current_request(const struct uplink *link)
{
    return LIST_FIRST(&link->requests, struct upstream_request, in_uplink);
}

/* A session's next command waits for this one. In a game of ours that could be a move, so it may not. */
void upstream_request_await(struct upstream_request *request, struct call *call)
{
    const struct game *game = player_live_game(call->player);
    if (!game || game_is_remote(game))
        request->session_id = call_postpone(call);
}

/* Returns whether anybody was waiting. */
static bool answer_caller(const struct uplink *link, struct upstream_request *request)
{
    struct call call;
    uint64_t session_id = request->session_id;
    request->session_id = 0;
    if (!call_resume(&call, hall_of(link), session_id))
        return false;
    call.command = request->then;
    call.arguments[0].word = request->then && *request->text ? request->text : NULL;
    if (request->then && call.player)
        request->then->run(&call);
    else if (request->own_refusal)
        refuse(&call, "upstream", "%p", PHRASE_OF(request->own_refusal));
    else if (request->refusal.length)
        refuse(&call, "upstream", "%s", request->refusal.bytes);
    call_conclude(&call);
    return true;
}

void uplink_finish_request(struct uplink *link)
{
    struct upstream_request *request =
        CONTAINER_OF(list_pop(&link->requests), struct upstream_request, in_uplink);
    link->request_count--;
    if (request->listing.length)
        uplink_show_file(link, CODE_HELP, request->listing.bytes);
    if (request->done)
        request->done(link, request);
    if (!answer_caller(link, request) && request->refusal.length && request->showing != SHOW_NOTHING &&
        link->stage == UPLINK_READY)
        uplink_show_line(link, CODE_ERROR, request->refusal.bytes);
    buffer_free(&request->refusal);
    buffer_free(&request->listing);
    explicit_bzero(request->text, sizeof request->text);
    free(request);
}

void uplink_release_callers(struct uplink *link)
{
    const struct game *game = player_live_game(player_of(link));
    bool has_clock_here = game && !game_is_remote(game);
    LIST_EACH (request, &link->requests, struct upstream_request, in_uplink)
        if (request->session_id && (has_clock_here || now_of(link) - request->sent_at >= ANSWER_WAIT_MS))
            answer_caller(link, request);
}

void uplink_abandon_requests(struct uplink *link)
{
    for (struct upstream_request *request; (request = uplink_current_request(link));
         uplink_finish_request(link))
        if (!request->refusal.length)
            buffer_print(&request->refusal, "%s",
                         request->own_refusal = WORDS("The line to the old server is lost."));
}
