/* From upstream's lines to whichever part of the bridge they concern, or else to the player as text. */
#include <string.h>

#include "server/upstream/uplink.h"

enum { LINE_WEIGHT_BYTES = 64, MAX_REFUSAL_BYTES = 400 };

static void show(const struct uplink *link, int code, bool is_file, const char *text)
{
    if (player_of(link))
        player_tell(player_of(link), MESSAGE(MESSAGE_RELAYED, .relayed = {text, code, is_file}));
}

void uplink_show_line(const struct uplink *link, int code, const char *text)
{
    show(link, code, false, text);
}

void uplink_show_file(const struct uplink *link, int code, const char *text)
{
    show(link, code, true, text);
}

static void add_to_file(struct buffer *file, const char *line)
{
    if (file->length + strlen(line) < MAX_FILE_BYTES)
        buffer_print(file, "%s\n", line);
}

/* Unasked text during a mirror is about the mirror, unless it is talk. */
static bool text_is_wanted(const struct uplink *link, int code)
{
    const struct upstream_request *request = uplink_current_request(link);
    bool may_be_an_answer = code == CODE_NONE || code == CODE_ERROR || code == CODE_INFO;
    if (link->stage != UPLINK_READY)
        return false;
    return !may_be_an_answer || (request ? request->showing >= SHOW_TEXT : !link->mirror);
}

static void end_file(struct uplink *link)
{
    if (link->file.length && text_is_wanted(link, CODE_INFO))
        uplink_show_file(link, link->file_code, link->file.bytes);
    link->file_code = CODE_NONE;
    buffer_free(&link->file);
}

/* Returns whether the line belongs to a file. A prompt ends one that upstream left open. */
static bool hear_file(struct uplink *link, const struct report *report, const char *line)
{
    bool is_edge = report->kind == REPORT_FILE_EDGE;
    if (!link->file_code) {
        link->file_code = is_edge ? report->code : CODE_NONE;
        return is_edge;
    }
    if (is_edge || report->kind == REPORT_YES ||
        (report->kind == REPORT_PROMPT && strlen(report->line) == 1)) {
        end_file(link);
        return is_edge;
    }
    add_to_file(&link->file, line);
    return true;
}

static void hear_error(struct uplink *link, const struct report *report)
{
    struct upstream_request *request = uplink_current_request(link);
    if (!request) {
        if (text_is_wanted(link, report->code))
            uplink_show_line(link, report->code, report->line);
    } else if (request->refusal.length + strlen(report->line) < MAX_REFUSAL_BYTES) {
        buffer_print(&request->refusal, "%s%s", request->refusal.length ? " " : "", report->line);
    } else if (!request->refusal.length) {
        buffer_print(&request->refusal, "%s", request->own_refusal = WORDS("The old server refuses that."));
    }
}

/* Returns whether the player has been told what the line says, or needs not be. */
static bool dispatch(struct uplink *link, const struct report *report)
{
    enum report_kind kind = report->kind;
    if (kind == REPORT_YES && uplink_current_request(link))
        uplink_finish_request(link);
    else if (kind == REPORT_PROMPT)
        link->header_is_fresh = false;
    else if (kind == REPORT_ERROR)
        hear_error(link, report);
    else if (link->stage == UPLINK_SETTING_UP)
        login_note(link, report);
    else if (kind >= REPORT_TELL && kind <= REPORT_KIBITZ)
        chat_hear(link, report);
    else if (kind >= REPORT_INVITATION && kind <= REPORT_WITHDRAWN)
        invitation_hear(link, report);
    else if (kind == REPORT_TEXT || kind == REPORT_OWN_NAME || kind == REPORT_OWN_RANK)
        return false;

    if (link->stage != UPLINK_READY && link->stage != UPLINK_SETTING_UP)
        return true;
    if (link->mirror)
        mirror_hear(link, report);
    if (kind >= REPORT_WHO && kind <= REPORT_GAME_ENDED)
        roster_hear(link, report);
    if (kind == REPORT_GAME_ENDED || kind >= REPORT_HEADER)
        follow_hear(link, report);

    struct upstream_request *request = uplink_current_request(link);
    bool is_listing = kind == REPORT_WHO || kind == REPORT_SCORE || report->code == CODE_GAMES ||
                      report->code == CODE_BOARD;
    if (is_listing && request && request->showing == SHOW_ALL)
        add_to_file(&request->listing, report->line);
    return true;
}

/* Rows and prompts reach no player as they come, and long lists are no flood. */
static bool can_afford(struct uplink *link, const struct report *report)
{
    const struct upstream_request *request = uplink_current_request(link);
    bool is_row =
        report->kind == REPORT_WHO || report->kind == REPORT_GAME_ROW || report->kind == REPORT_MOVE;
    bool is_free = report->kind == REPORT_PROMPT || report->kind == REPORT_YES || !*report->line ||
                   (link->mirror && report->code == CODE_MOVE) ||
                   (is_row && request && request->showing != SHOW_ALL);
    link->credit_bytes -= is_free ? 1 : LINE_WEIGHT_BYTES + (int64_t)strlen(report->line);
    return link->credit_bytes >= 0;
}

static void on_line(void *context, char *line)
{
    struct uplink *link = context;
    hall_expire(hall_of(link), net_now(link->upstream->net));
    if (link->stage < UPLINK_SETTING_UP) {
        login_hear(link, line);
        return;
    }
    if (link->stage == UPLINK_LEAVING)
        return;
    while (strncmp(line, "#> ", strlen("#> ")) == 0) /* from before client mode took effect */
        line += strlen("#> ");
    struct report report;
    report_read(&report, line);
    if (!can_afford(link, &report)) {
        uplink_lose(link, "it sends too much");
    } else if (hear_file(link, &report, line)) {
        return;
    } else if (strcmp(line, "yes") == 0 && uplink_current_request(link)) {
        /* Without its code: the player has found a way to leave client mode. */
        uplink_ask(link, "toggle client on");
        uplink_finish_request(link);
    } else if (!dispatch(link, &report) && text_is_wanted(link, report.code)) {
        uplink_show_line(link, report.code, report.line);
    }
}

static bool on_fragment(void *context, const char *fragment)
{
    struct uplink *link = context;
    net_now(link->upstream->net);
    bool is_coded = *fragment == '0' + CODE_PROMPT; /* such a prompt is a line, whose end is still to come */
    return link->stage < UPLINK_SETTING_UP && !is_coded && login_hear_prompt(link, fragment);
}

static void on_end(void *context, const char *cause)
{
    struct uplink *link = context;
    link->connection = NULL;
    hall_expire(hall_of(link), net_now(link->upstream->net));
    if (link->stage == UPLINK_NAMED && *link->last_words) /* which is how NNGS refuses a name in use */
        login_give_up(link, LOGIN_REFUSED);
    else
        uplink_lose(link, cause);
}

const struct connection_listener uplink_listener = {on_line, on_fragment, on_end};
