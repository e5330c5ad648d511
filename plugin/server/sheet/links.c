/* The links between the live pages. web/page_address.c reads the addresses that are written here. */
#include <ctype.h>

#include "server/sheet/table.h"

static void write_event_path(struct buffer *out, const char *name)
{
    buffer_print(out, "/events");
    for (const char *next = name; next && *next; next++) {
        unsigned char byte = (unsigned char)*next;
        if (next == name)
            buffer_add(out, "/", 1);
        buffer_print(out, isalnum(byte) || byte == '-' || byte == '_' ? "%c" : "%%%02X", byte);
    }
}

static void open_link(struct sheet *sheet, struct sheet_request to, bool is_current)
{
    struct buffer *out = sheet->out;
    buffer_print(out, "<a href=\"");
    write_event_path(out, to.name);
    if (to.name && to.format > SHEET_HTML)
        buffer_print(out, "/results.%s", sheet_format_names[to.format]);
    else if (to.name && to.kind < SHEET_KINDS)
        buffer_print(out, "/%s%s", sheet_kind_names[to.kind], to.format == SHEET_CSV ? ".csv" : "");
    buffer_print(out, "?lang=%s", language_code(to.language));
    if (to.round)
        buffer_print(out, "&amp;round=%d", to.round);
    if (to.player)
        buffer_print(out, "&amp;player=%d", to.player);
    if (to.first_row && to.max_rows)
        buffer_print(out, "&amp;page=%d", to.first_row / to.max_rows + 1);
    buffer_print(out, "\"%s>", is_current ? " aria-current=\"page\"" : "");
}

static void write_link(struct sheet *sheet, struct sheet_request to, bool is_current, const char *label)
{
    open_link(sheet, to, is_current);
    buffer_print(sheet->out, "%s</a> ", label);
}

static struct sheet_request page_of(const struct sheet *sheet, enum sheet_kind kind)
{
    return (struct sheet_request){kind, SHEET_HTML, sheet->request.language, sheet->request.name};
}

void links_open_cell(struct sheet *sheet, const struct cell *cell)
{
    struct sheet_request to = page_of(sheet, cell->event ? SHEET_KINDS : SHEET_CARDS);
    to.name = cell->event ?: to.name;
    to.player = cell->player;
    open_link(sheet, to, false);
}

static void write_rounds(struct sheet *sheet, int count)
{
    struct sheet_request to = page_of(sheet, sheet->request.kind);
    buffer_print(sheet->out, "<nav class=\"rounds\"><span>%s</span> ", say(sheet, WORDS("Round")));
    for (int round = 1; round <= count; round++) {
        to.round = round < count ? round : 0; /* the latest follows the event */
        open_link(sheet, to, round == sheet->round);
        buffer_print(sheet->out, "%d</a> ", round);
    }
    buffer_print(sheet->out, "</nav>\n");
}

void links_above(struct sheet *sheet)
{
    enum sheet_kind current = sheet->request.kind;
    int paired = ta_tourney_paired_rounds(sheet->tourney);
    buffer_print(sheet->out, "<nav class=\"tabs\">");
    for (enum sheet_kind kind = SHEET_PLAYERS; kind <= SHEET_CARDS; kind++)
        if (paired || !is_of_a_round(kind))
            write_link(sheet, page_of(sheet, kind), kind == current, say(sheet, kind_words[kind]));
    buffer_print(sheet->out, "</nav>\n");
    int count = is_of_a_round(current) ? paired : ta_tourney_scored_rounds(sheet->tourney);
    if (count > 1 && current != SHEET_PLAYERS && current != SHEET_CARDS)
        write_rounds(sheet, count);
}

static void write_pager(struct sheet *sheet)
{
    struct sheet_request earlier = sheet->request, later = sheet->request;
    earlier.first_row -= earlier.max_rows;
    later.first_row = sheet->end_row;
    buffer_print(sheet->out, "<nav class=\"pager\">");
    if (sheet->first_row)
        write_link(sheet, earlier, false, say(sheet, WORDS("Previous")));
    if (sheet->end_row < sheet->total)
        write_link(sheet, later, false, say(sheet, WORDS("Next")));
    buffer_print(sheet->out, "</nav>\n");
}

static void write_downloads(struct sheet *sheet)
{
    struct sheet_request to = page_of(sheet, sheet->request.kind);
    buffer_print(sheet->out, "<nav><span>%s</span> ", say(sheet, WORDS("Download")));
    to.format = sheet->plan->sport == TA_GO ? SHEET_EGF : SHEET_TRF;
    write_link(sheet, to, false, to.format == SHEET_EGF ? "EGF" : "TRF");
    to.format = SHEET_CSV;
    to.round = sheet->request.round;
    if (to.kind != SHEET_CARDS)
        write_link(sheet, to, false, "CSV");
    buffer_print(sheet->out, "</nav>\n<nav>");
    write_link(sheet, (struct sheet_request){.language = to.language}, false,
               say(sheet, IN_CONTEXT("print-out", "Tournaments")));
    buffer_print(sheet->out, "</nav>\n");
}

void links_below(struct sheet *sheet)
{
    if (sheet->end_row - sheet->first_row < sheet->total)
        write_pager(sheet);
    if (sheet->tourney)
        write_downloads(sheet);
    buffer_print(sheet->out, "<nav>");
    struct sheet_request to = sheet->request;
    for (to.language = languages; to.language->code; to.language++)
        write_link(sheet, to, to.language == (sheet->request.language ?: languages), to.language->name);
    buffer_print(sheet->out, "</nav>\n");
}
