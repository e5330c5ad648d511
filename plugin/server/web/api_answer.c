#include "server/web/api_answer.h"

#include <ctype.h>
#include <inttypes.h>

#include "common/util.h"
#include "server/base/words.h"
#include "server/json/render.h"

const char *const api_key_names[API_KEY_COUNT] = {"player", "before", "from", "round", "limit"};

/* Any site may read it, since no answer depends on who asks. */
struct document *api_document(const char *status, const char *name)
{
    struct document *document = document_new(status, name);
    buffer_print(&document->headers, "Access-Control-Allow-Origin: *\r\n"
                                     "Access-Control-Expose-Headers: ETag, Retry-After\r\n"
                                     "X-Robots-Tag: noindex, nofollow\r\n");
    return document;
}

struct document *api_error(const char *status, const char *code, const char *format, ...)
{
    struct document *document = api_document(status, ".json");
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    open_object(&document->body, NULL);
    write_string(&document->body, "type", "error");
    write_string(&document->body, "code", code);
    write_string(&document->body, "text", text.bytes);
    close_object(&document->body);
    buffer_free(&text);
    return document;
}

static const char *status_of(const struct message *message)
{
    static const char *const statuses[][2] = {
        {"bad_argument", STATUS_BAD_REQUEST},
        {"bad_name", STATUS_NOT_FOUND},
        {"busy", STATUS_UNAVAILABLE},
        {"stalled", STATUS_UNAVAILABLE},
        {"bad_record", "500 Internal Server Error"},
    };
    if (message->kind != MESSAGE_REFUSAL)
        return STATUS_OK;
    for (size_t i = 0; i < LENGTH(statuses); i++)
        if (strcmp(message->code, statuses[i][0]) == 0)
            return statuses[i][1];
    return strncmp(message->code, "no_", strlen("no_")) == 0 ? STATUS_NOT_FOUND : STATUS_FORBIDDEN;
}

/* ---- Pages ---- */

/* Where the next page begins; at 0 there is none. */
struct cursor {
    enum api_key key;
    uint64_t value;
};

static void write_next(struct buffer *out, const struct inquiry *inquiry, struct cursor cursor,
                       const char *site_url)
{
    struct buffer link = {0};
    const char *prefix = *site_url ? strchrnul(strstr(site_url, "//") + 2, '/') : "";
    int prefix_length = (int)strlen(prefix);
    buffer_print(&link, "%.*s" API_ROOT, prefix_length - (prefix_length && prefix[prefix_length - 1] == '/'),
                 prefix);
    for (const unsigned char *byte = (const unsigned char *)inquiry->path; *byte; byte++)
        buffer_print(&link, isalnum(*byte) || strchr("/-_", *byte) ? "%c" : "%%%02X", *byte);
    buffer_print(&link, "?");
    for (enum api_key key = 0; key < API_KEY_COUNT; key++)
        if (key != cursor.key && *inquiry->words[key])
            buffer_print(&link, "%s=%s&", api_key_names[key], inquiry->words[key]);
    buffer_print(&link, "%s=%" PRIu64, api_key_names[cursor.key], cursor.value);
    write_string(out, "next", cursor.value ? link.bytes : NULL);
    buffer_free(&link);
}

static struct cursor after_rows(int first, int limit, int total)
{
    return (struct cursor){API_FROM, first + limit <= total ? (uint64_t)(first + limit) : 0};
}

/* The hall gives all of these, or as many as a websocket gets. They are cut to the page here. */

static struct cursor write_events(struct buffer *out, const struct inquiry *inquiry,
                                  struct tourneys_view view)
{
    int64_t from;
    read_integer(*inquiry->words[API_FROM] ? inquiry->words[API_FROM] : "1", &from);
    int total = view.count, skipped = from - 1 < total ? (int)from - 1 : total;
    view.rows += skipped;
    view.count = min_int(inquiry->limit, total - skipped);
    json_render_tourneys(out, &view);
    return after_rows(skipped + 1, inquiry->limit, total);
}

static struct cursor write_event(struct buffer *out, const struct inquiry *inquiry, struct tourney_page page)
{
    const ta_tourney *state = page.tourney.state;
    page.most = inquiry->limit;
    write_string(out, "name", page.tourney.name);
    json_render_page(out, &page);
    return after_rows(page.first, page.most,
                      page.section == SECTION_PAIRINGS ? ta_tourney_board_count(state, page.round)
                                                       : ta_tourney_player_count(state));
}

static void write_list(struct buffer *out, const struct inquiry *inquiry, const struct message *message,
                       const char *site_url)
{
    struct cursor next = {API_FROM};
    if (message->kind == MESSAGE_TOURNEYS)
        next = write_events(out, inquiry, message->tourneys);
    else if (message->kind == MESSAGE_TOURNEY)
        next = write_event(out, inquiry, message->page);
    else
        write_message(out, message);

    if (message->kind == MESSAGE_RESULTS)
        next = (struct cursor){API_BEFORE, message->results.next_before};
    if (message->kind == MESSAGE_LIVE)
        next.value = (uint64_t)message->live.next_from;
    if (message->kind == MESSAGE_RANKING)
        next.value = (uint64_t)message->ranking.next_from;
    write_next(out, inquiry, next, site_url);
}

/* ---- Single things ---- */

static void write_profile(struct buffer *out, const struct player_view *player)
{
    write_player(out, NULL, player);
    reopen_object(out);
    if (player->account.rating_points != 0)
        write_real(out, "rating", player->account.rating_points);
    else
        write_null(out, "rating");
}

static void write_game(struct buffer *out, const struct game_view *game)
{
    write_summary(out, NULL, game);
    reopen_object(out);
    write_position(out, game);
}

static struct document *sgf_file(const struct sgf_view *sgf)
{
    struct document *file = api_document(STATUS_OK, ".sgf");
    buffer_print(&file->headers, "Content-Disposition: attachment; filename=\"tachiai-%" PRIu64 ".sgf\"\r\n",
                 sgf->game_id);
    buffer_add(&file->body, sgf->text, strlen(sgf->text));
    return file;
}

struct document *api_answer(const struct inquiry *inquiry, const struct message *message,
                            const char *site_url)
{
    if (message->kind == MESSAGE_DONE || message->kind == MESSAGE_NOTICE)
        return NULL;
    if (message->kind == MESSAGE_SGF)
        return sgf_file(&message->sgf);
    struct document *document = api_document(status_of(message), ".json");
    struct buffer *out = &document->body;
    if (message->kind == MESSAGE_STATS) {
        write_profile(out, &message->stats);
    } else if (message->kind == MESSAGE_BOARD) {
        write_game(out, &message->board.game);
    } else {
        open_object(out, NULL);
        if (inquiry->limit && message->kind != MESSAGE_REFUSAL)
            write_list(out, inquiry, message, site_url);
        else
            write_message(out, message);
    }
    close_object(out);
    return document;
}
