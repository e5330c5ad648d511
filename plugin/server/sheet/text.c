/* Columns of plain text, for a terminal in which a Japanese letter is two cells wide. */
#include <string.h>
#include <utf8proc.h>

#include "server/sheet/table.h"
#include "server/text/text.h"

/* A longer cell pushes the rest of its own row along, and leaves the others narrow. */
enum { MAX_COLUMN_WIDTH = 36, GAP = 2 };

static int width_of(const char *text)
{
    int width = 0;
    while (*text)
        width += utf8proc_charwidth(text_next(&text));
    return width;
}

static void end_line(struct buffer *out)
{
    while (out->length > 0 && out->bytes[out->length - 1] == ' ')
        out->length--;
    buffer_add(out, "\n", 1);
}

static void write_line(struct sheet *sheet, const char *text)
{
    struct buffer *out = sheet->out;
    size_t start = out->length;
    if (!text || !*text)
        return;
    buffer_print(out, "%s", text);
    text_sanitize(out->bytes + start, out->length - start);
    out->length = start + strlen(out->bytes + start);
    end_line(out);
}

static const char *text_at(const struct sheet *sheet, int row, int column, char text[CELL_TEXT_SIZE])
{
    return row < 0 ? sheet->table.columns[column].label
                   : cell_format(sheet, cell_at(&sheet->table, row, column), text);
}

/* 0 for a column that is left out. */
static int measure(const struct sheet *sheet, int column)
{
    int widest = 0;
    char text[CELL_TEXT_SIZE];
    if (!is_column_shown(&sheet->table, column))
        return 0;
    for (int row = -1; row < sheet->table.row_count; row++) {
        int width = width_of(text_at(sheet, row, column, text));
        widest = width > widest ? width : widest;
    }
    return widest < MAX_COLUMN_WIDTH ? widest : MAX_COLUMN_WIDTH;
}

/* Row -1 is the labels. */
static void write_row(struct sheet *sheet, int row, const int *widths)
{
    for (int column = 0; column < sheet->table.column_count; column++) {
        if (!widths[column])
            continue;
        char room[CELL_TEXT_SIZE];
        const char *text = text_at(sheet, row, column, room);
        unsigned traits = sheet->table.columns[column].traits;
        int spare = widths[column] > width_of(text) ? widths[column] - width_of(text) : 0;
        int before = traits & COLUMN_WORDS ? 0 : traits & COLUMN_CENTRED ? spare / 2 : spare;
        buffer_print(sheet->out, "%*s%s%*s", before, "", text, spare - before + GAP, "");
    }
    end_line(sheet->out);
}

static void write_facts(struct sheet *sheet, int first, int end)
{
    size_t start = sheet->out->length;
    for (const struct fact *fact = &sheet->table.facts[first]; fact < &sheet->table.facts[end]; fact++) {
        char text[CELL_TEXT_SIZE];
        if (fact->cell.kind != CELL_EMPTY)
            buffer_print(sheet->out, "%s: %s   ", fact->label, cell_format(sheet, &fact->cell, text));
        if (fact->cell.aside)
            buffer_print(sheet->out, "(%s)", fact->cell.aside);
    }
    if (sheet->out->length > start)
        end_line(sheet->out);
}

static void begin(struct sheet *sheet)
{
    write_line(sheet, sheet->title);
    write_line(sheet, sheet->heading.bytes);
}

static void write_table(struct sheet *sheet)
{
    const struct sheet_table *table = &sheet->table;
    int widths[MAX_COLUMNS] = {0};
    buffer_add(sheet->out, "\n", 1);
    if (!table->row_count) {
        write_line(sheet, say(sheet, WORDS("Nothing yet.")));
        return;
    }
    if (table->fact_count) {
        write_facts(sheet, 0, FACT_DETAILS);
        write_facts(sheet, FACT_DETAILS, table->head_fact_count);
    }
    for (int column = 0; column < table->column_count; column++)
        widths[column] = measure(sheet, column);
    for (int row = -1; row < table->row_count; row++)
        write_row(sheet, row, widths);
    write_facts(sheet, table->head_fact_count, table->fact_count);
}

static void end(struct sheet *sheet)
{
    if (sheet->lot_note.length)
        write_line(sheet, sheet->lot_note.bytes);
    if (sheet->end_row - sheet->first_row == sheet->total)
        return;
    say_rows(sheet);
    end_line(sheet->out);
}

const struct renderer text_renderer = {begin, write_table, end};
