/* A page that needs no other file and runs no script. Its looks, on screen and on paper, are in sheet.css. */
#include "common/util.h"
#include "server/base/assets.h"
#include "server/sheet/table.h"
#include "server/text/text.h"

enum { REFRESH_S = 30, MAX_UPRIGHT_COLUMNS = 14 };

const char *sheet_style(size_t *length)
{
    const struct asset *style = asset_find("plugin/server/sheet/sheet.css");
    *length = style->length;
    return style->bytes;
}

void html_text(struct buffer *out, const char *text)
{
    struct buffer clean = {0};
    buffer_add(&clean, text, strlen(text));
    text_sanitize(clean.bytes, clean.length);
    for (const char *next = clean.bytes; *next;) {
        size_t plain = strcspn(next, "&<>\"'");
        buffer_add(out, next, plain);
        next += plain;
        if (*next)
            buffer_print(out, "&#%d;", *next++);
    }
    buffer_free(&clean);
}

static void write_element(struct buffer *out, const char *tag, const char *text)
{
    if (!text || !*text)
        return;
    buffer_print(out, "<%s>", tag);
    html_text(out, text);
    buffer_print(out, "</%s>", tag);
}

static void write_content(struct sheet *sheet, const struct cell *cell)
{
    struct buffer *out = sheet->out;
    char text[CELL_TEXT_SIZE];
    bool is_link = sheet->request.is_live && (cell->player || cell->event);
    if (is_link)
        links_open_cell(sheet, cell);
    if (cell->kind == CELL_GAME)
        buffer_print(out, "%d<i class=\"%s\">%s</i><b>%s</b>", (int)cell->number,
                     cell->color == TA_BLACK ? "black" : "white", say(sheet, color_letters[cell->color]),
                     game_mark(sheet, cell));
    else
        html_text(out, cell_format(sheet, cell, text));
    if (is_link)
        buffer_print(out, "</a>");
    if (cell->aside && *cell->aside)
        buffer_add(out, " ", 1);
    write_element(out, "small", cell->aside);
}

static void open_cell(struct buffer *out, const char *tag, unsigned traits)
{
    static const struct {
        unsigned trait;
        const char *name;
    } classes[] = {{COLUMN_WORDS, "words"}, {COLUMN_CENTRED, "centred"}, {COLUMN_MAIN, "main"},
                   {COLUMN_MINOR, "minor"}, {COLUMN_BY_HAND, "by-hand"}, {COLUMN_GRID, "grid"}};
    bool has_class = false;
    buffer_print(out, "<%s", tag);
    for (size_t i = 0; i < LENGTH(classes); i++) {
        if (traits & classes[i].trait)
            buffer_print(out, "%s%s", has_class ? " " : " class=\"", classes[i].name);
        has_class |= traits & classes[i].trait;
    }
    buffer_print(out, has_class ? "\">" : ">");
}

static void write_rows(struct sheet *sheet)
{
    const struct sheet_table *table = &sheet->table;
    struct buffer *out = sheet->out;
    int shown[MAX_COLUMNS], shown_count = 0;
    buffer_print(out, "<table>\n<thead><tr>");
    for (int column = 0; column < table->column_count; column++) {
        if (!is_column_shown(table, column))
            continue;
        shown[shown_count++] = column;
        open_cell(out, "th", table->columns[column].traits);
        html_text(out, table->columns[column].label);
        buffer_print(out, "</th>");
    }
    buffer_print(out, "</tr></thead>\n<tbody>\n");
    for (int row = 0; row < table->row_count; row++) {
        buffer_print(out, "<tr>");
        for (int i = 0; i < shown_count; i++) {
            open_cell(out, "td", table->columns[shown[i]].traits);
            write_content(sheet, cell_at(table, row, shown[i]));
            buffer_print(out, "</td>");
        }
        buffer_print(out, "</tr>\n");
    }
    buffer_print(out, "</tbody></table>\n");
}

static void write_facts(struct sheet *sheet, int first, int end)
{
    buffer_print(sheet->out, "<dl>");
    for (const struct fact *fact = &sheet->table.facts[first]; fact < &sheet->table.facts[end]; fact++) {
        buffer_print(sheet->out, "<div%s>", fact->cell.kind == CELL_EMPTY ? " class=\"blank\"" : "");
        write_element(sheet->out, "dt", fact->label);
        buffer_print(sheet->out, "<dd>");
        write_content(sheet, &fact->cell);
        buffer_print(sheet->out, "</dd></div>");
    }
    buffer_print(sheet->out, "</dl>\n");
}

static void write_card(struct sheet *sheet)
{
    const struct sheet_table *table = &sheet->table;
    buffer_print(sheet->out, "<article><h3><span title=\"%s\">", table->facts[FACT_NUMBER].label);
    write_content(sheet, &table->facts[FACT_NUMBER].cell);
    buffer_print(sheet->out, "</span> <span>");
    write_content(sheet, &table->facts[FACT_NAME].cell);
    buffer_print(sheet->out, "</span></h3>\n");
    write_facts(sheet, FACT_DETAILS, table->head_fact_count);
    write_rows(sheet);
    write_facts(sheet, table->head_fact_count, table->fact_count);
    write_element(sheet->out, "footer", sheet->title); /* a card is cut out and taken home */
    buffer_print(sheet->out, "</article>\n");
}

static void write_head(struct sheet *sheet)
{
    struct buffer *out = sheet->out;
    buffer_print(out,
                 "<!doctype html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
                 language_code(sheet->request.language));
    if (sheet->request.is_live && (!sheet->tourney || ta_tourney_stage(sheet->tourney) != TA_STAGE_CLOSED))
        buffer_print(out, "<meta http-equiv=\"refresh\" content=\"%d\">\n", REFRESH_S);
    buffer_print(out, "<title>");
    html_text(out, sheet->title);
    if (sheet->heading.length)
        buffer_print(out, "%s%s", *sheet->title ? " · " : "", sheet->heading.bytes);
    size_t length;
    const char *style = sheet_style(&length);
    buffer_print(out, "</title>\n<style>%.*s</style>\n</head>\n", (int)length, style);
}

static void begin(struct sheet *sheet)
{
    struct buffer *out = sheet->out;
    int width = 0;
    for (int column = 0; column < sheet->table.column_count; column++)
        width += is_column_shown(&sheet->table, column);
    write_head(sheet);
    buffer_print(out, "<body class=\"%s%s\">\n<header>",
                 sheet->tourney ? sheet_kind_names[sheet->request.kind] : "events",
                 width > MAX_UPRIGHT_COLUMNS ? " wide" : "");
    write_element(out, "h1", sheet->title);
    write_element(out, "p", sheet->about.bytes);
    buffer_print(out, "</header>\n");
    if (sheet->request.is_live && sheet->tourney)
        links_above(sheet);
    write_element(out, "h2", sheet->heading.bytes);
    buffer_print(out, "\n<main>\n");
}

static void write_table(struct sheet *sheet)
{
    if (sheet->table.fact_count)
        write_card(sheet);
    else if (sheet->table.row_count)
        write_rows(sheet);
    else
        write_element(sheet->out, "p", say(sheet, WORDS("Nothing yet.")));
}

static void end(struct sheet *sheet)
{
    struct buffer *out = sheet->out;
    buffer_print(out, "</main>\n<footer>");
    if (sheet->end_row - sheet->first_row < sheet->total) {
        buffer_print(out, "<p>");
        say_rows(sheet);
        buffer_print(out, "</p>");
    }
    write_element(out, "p", sheet->lot_note.bytes);
    write_element(out, "p", sheet->total ? sheet->note.bytes : NULL);
    if (sheet->request.is_live)
        links_below(sheet);
    buffer_print(out, "</footer>\n</body>\n</html>\n");
}

const struct renderer html_renderer = {begin, write_table, end};
