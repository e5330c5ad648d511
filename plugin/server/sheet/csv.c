/* One table for a spreadsheet. Cards become its rows, each with the card's facts before it. */
#include <string.h>

#include "server/sheet/table.h"
#include "server/text/cells.h"

/* Where the decimal mark is a comma, spreadsheets expect semicolons. */
static const char *separator_of(const struct sheet *sheet)
{
    return *decimal_mark(sheet) == ',' ? ";" : ",";
}

static void write_cell(struct sheet *sheet, const struct cell *cell)
{
    char text[CELL_TEXT_SIZE];
    cell_format(sheet, cell, text);
    if (cell->kind == CELL_TEXT)
        cell_write(sheet->out, text, *separator_of(sheet));
    else
        buffer_add(sheet->out, text, strlen(text));
    buffer_add(sheet->out, separator_of(sheet), 1);
}

/* Row -1 is the labels. */
static void write_row(struct sheet *sheet, int row)
{
    const struct sheet_table *table = &sheet->table;
    for (const struct fact *fact = table->facts; fact < table->facts + table->fact_count; fact++)
        write_cell(sheet, row < 0 ? &(struct cell){CELL_TEXT, fact->label} : &fact->cell);
    for (int column = 0; column < table->column_count; column++)
        write_cell(sheet, row < 0 ? &(struct cell){CELL_TEXT, table->columns[column].label}
                                  : cell_at(table, row, column));
    sheet->out->length--;
    buffer_add(sheet->out, "\r\n", 2);
}

/* Without the mark, Excel takes the file for the local encoding. */
static void begin(struct sheet *sheet)
{
    buffer_print(sheet->out, "\uFEFF");
    if (sheet->table.row_count)
        write_row(sheet, -1);
}

static void write_table(struct sheet *sheet)
{
    for (int row = 0; row < sheet->table.row_count; row++)
        write_row(sheet, row);
}

static void end(struct sheet *sheet)
{
    (void)sheet;
}

const struct renderer csv_renderer = {begin, write_table, end};
