#include "server/text/cells.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/text/text.h"

struct splitter {
    struct cells *cells;
    struct cell_row row; /* being read */
    bool has_text;
};

static void on_cell(void *bytes, size_t length, void *context)
{
    struct splitter *splitter = context;
    struct buffer *text = &splitter->cells->text;
    size_t start = text->length;
    buffer_add(text, length ? bytes : "", length);
    text_sanitize(text->bytes + start, length);
    text->length = start + text_squeeze(text->bytes + start);
    splitter->has_text |= text->length > start;
    splitter->row.width++;
    buffer_add(text, "", 1);
}

static void on_row(int last_byte, void *context)
{
    (void)last_byte;
    struct splitter *splitter = context;
    struct cells *cells = splitter->cells;
    if (splitter->has_text)
        *APPEND(cells->rows, cells->row_count) = splitter->row;
    else
        cells->text.length = splitter->row.start;
    *splitter = (struct splitter){.cells = cells, .row.start = cells->text.length};
}

size_t line_length(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (text[i] == '\n' || (text[i] == '\r' && (i + 1 == length || text[i + 1] != '\n')))
            return i + 1;
    return length;
}

/* Line by line, since the library does not count them. */
static void split(const struct buffer *utf8, char separator, int max_rows, bool is_strict,
                  struct cells *cells)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | (is_strict ? CSV_STRICT : 0));
    csv_set_delim(&parser, separator ? (unsigned char)separator : 0xFF); /* no byte of UTF-8 */
    csv_set_blk_size(&parser, utf8->length + 1);
    struct splitter splitter = {.cells = cells};
    bool is_sound = true;
    size_t at = 0;
    for (int line = 1; is_sound && at < utf8->length && cells->row_count < max_rows; line++) {
        size_t length = line_length(utf8->bytes + at, utf8->length - at);
        if (!splitter.row.line)
            splitter.row.line = line;
        is_sound = csv_parse(&parser, utf8->bytes + at, length, on_cell, on_row, &splitter) == length;
        at += length;
        bool runs_on = splitter.row.line && at < utf8->length;
        is_sound &= is_strict || !runs_on;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!is_sound || csv_fini(&parser, on_cell, on_row, &splitter) != 0)
        cells->open_quote_line = splitter.row.line;
    csv_free(&parser);
}

void cells_split(const struct buffer *utf8, char separator, int max_rows, struct cells *cells)
{
    *cells = (struct cells){0};
    split(utf8, separator, max_rows, true, cells);
    if (!cells->open_quote_line)
        return;
    /* Typed by hand, then, as in: Anna "Ace" Berg. A stray mark must not swallow the lines below it. */
    cells_free(cells);
    split(utf8, separator, max_rows, false, cells);
}

void cells_free(struct cells *cells)
{
    buffer_free(&cells->text);
    free(cells->rows);
    *cells = (struct cells){0};
}

const char *cells_at(const struct cells *cells, const struct cell_row *row, int column)
{
    if (column < 0 || column >= row->width)
        return "";
    const char *cell = cells->text.bytes + row->start;
    while (column-- > 0)
        cell = cells_next(cell);
    return cell;
}

/* An apostrophe makes a formula text. One goes wherever a cell would begin, also for a spreadsheet that
 * expects the other separator and so takes no notice of our quotation marks. */
void cell_write(struct buffer *out, const char *text, char separator)
{
    char other = separator == ',' ? ';' : ',';
    struct buffer safe = {0};
    buffer_add(&safe, "", 0);
    for (const char *next = text; *next; next++) {
        if ((next == text || next[-1] == other) &&
            text_is_formula(next + strspn(next, next == text ? "" : "\"")))
            buffer_add(&safe, "'", 1);
        buffer_add(&safe, next, 1);
    }
    size_t most = 2 * safe.length + 2;
    buffer_reserve(out, most);
    out->length += csv_write(out->bytes + out->length, most, safe.bytes, safe.length);
    buffer_add(out, "", 0);
    buffer_free(&safe);
}
