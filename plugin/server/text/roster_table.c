#include "server/text/roster_table.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

#include "common/util.h"
#include "server/text/roster.h"
#include "server/text/roster_encoding.h"
#include "server/text/roster_values.h"
#include "server/text/text.h"

enum { MAX_ROWS = 2 * ROSTER_MAX_ENTRANTS }; /* a form may have numbered rows to spare */
enum { MAX_TITLE_ROWS = 30 };

const char *roster_cell(const struct roster_table *table, enum column kind)
{
    const char *cell = cells_at(&table->cells, table->row, table->header.at[kind]);
    return cell + (*cell == '\'' && text_is_formula(cell));
}

bool roster_refuse_cell(const struct roster_table *table, const char *cell, const char *fault)
{
    char quoted[64];
    text_copy_sanitized(quoted, sizeof quoted, cell, strlen(cell));
    return fail(table->failure, "line %d: \"%s\" %s.", table->row->line, quoted, fault);
}

/* "Name" beside one part of a name is the other part. */
const char *roster_join_name(const struct roster_table *table, struct buffer *name)
{
    const int *at = table->header.at;
    const char *whole = roster_cell(table, COLUMN_NAME);
    const char *given = at[COLUMN_GIVEN_NAME] >= 0 ? roster_cell(table, COLUMN_GIVEN_NAME) : whole;
    const char *surname = at[COLUMN_SURNAME] >= 0 ? roster_cell(table, COLUMN_SURNAME) : whole;
    if ((*given && strstr(whole, given) && strstr(whole, surname)) || (!*given && !*surname)) {
        buffer_print(name, "%s", whole);
        return roster_cell(table, COLUMN_SURNAME);
    }
    bool is_surname_first = table->header.is_japanese || text_next(&(const char *){surname}) >= 0x3000;
    buffer_print(name, "%s%s%s", is_surname_first ? surname : given, *given && *surname ? " " : "",
                 is_surname_first ? given : surname);
    return surname;
}

bool roster_has_letter_or_digit(const char *text)
{
    while (*text) {
        utf8proc_category_t category = utf8proc_category(text_next(&text));
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
            return true;
    }
    return false;
}

const char *roster_read_birth_of_row(const struct roster_table *table, int *year, const char **cell)
{
    const char *fault = NULL;
    bool says_birth = table->header.at[COLUMN_BIRTH_YEAR] >= 0 || table->header.at[COLUMN_BIRTH_DATE] >= 0;
    enum column last = says_birth ? COLUMN_BIRTH_DATE : COLUMN_YEAR;
    for (enum column kind = COLUMN_BIRTH_YEAR; kind <= last && !*year && !fault; kind++)
        fault = roster_read_birth(*cell = roster_cell(table, kind), kind, table->this_year, year);
    return fault;
}

/* The first cell of the row from `column` on that has text, or NULL. */
static const char *first_text(const struct roster_table *table, int column)
{
    const char *cell = cells_at(&table->cells, table->row, column);
    for (; column < table->row->width; column++, cell = cells_next(cell))
        if (*cell)
            return cell;
    return NULL;
}

static bool is_total(const char *cell)
{
    static const char *const words[] = {"total", "totals", "sum", "summa", "totalt", "antal", "合計", "計"};
    char *folded = text_fold(cell);
    folded[strcspn(folded, ":")] = '\0';
    bool is_found = false;
    for (size_t i = 0; i < LENGTH(words); i++)
        is_found |= strcmp(folded, words[i]) == 0;
    free(folded);
    return is_found;
}

bool roster_row_is_furniture(const struct roster_table *table)
{
    if (table->row->line <= table->header.line)
        return true;
    int filled = 0, labelled = 0;
    for (enum column kind = 0; kind < COLUMN_KINDS; kind++) {
        const char *cell = roster_cell(table, kind);
        filled += kind == COLUMN_NAME ? *cell != '\0' : roster_has_letter_or_digit(cell);
        labelled += filled == labelled + 1 && roster_column_named(cell) == kind;
    }
    bool is_last = table->row == &table->cells.rows[table->cells.row_count - 1];
    return labelled == filled || (is_last && is_total(first_text(table, 0)));
}

/* Whether a row that should be one name is really several cells. Under a header, "Berg, Anna" is a name. */
static bool hides_columns(const char *cell)
{
    const char *comma = strchr(cell, ',');
    return strpbrk(cell, ";|") || (comma && (comma[1] != ' ' || strpbrk(comma + 1, ",0123456789")));
}

bool roster_row_fits_plain_list(const struct roster_table *table)
{
    return table->header.known || !first_text(table, table->header.width) ||
           fail(table->failure,
                "line %d has several columns, but no header says which is which. Begin with a row such as "
                "name,club,year or namn;klubb;födelseår or 氏名,所属,生年.",
                table->row->line);
}

const char *roster_stray_cell(const struct roster_table *table)
{
    if (table->header.known && !table->header.separator && hides_columns(first_text(table, 0)))
        return first_text(table, 0);
    return first_text(table, table->header.width);
}

/* A file without a header is a list of names, unless some separator makes columns of it. */
static void assume_names(struct roster_table *table, const struct buffer *utf8)
{
    const char *mark = strpbrk(utf8->bytes, ";\t|");
    table->header.separator = *(mark ?: ",");
    table->header.at[COLUMN_NAME] = 0;
    table->header.width = 1;
}

/* A plain list may still begin with a label: "Barnets namn", or that of some other column. */
static bool skip_lone_label(struct roster_table *table)
{
    if (table->header.known || !table->cells.row_count)
        return true;
    table->row = table->cells.rows;
    const char *first = cells_at(&table->cells, table->row, 0);
    if (roster_label_speaks_of_names(first))
        table->header.line = table->row->line;
    else if (!first_text(table, 1) && roster_column_named(first) < ENTRANT_COLUMN_KINDS)
        return roster_refuse_cell(table, first, "is the only column. Add one for the players, headed Name");
    /* What stands above a later one may be a title, or players. */
    while (++table->row < table->cells.rows + table->cells.row_count) {
        const char *cell = cells_at(&table->cells, table->row, 0);
        /* Other labels, such as Born and Land, are also surnames. */
        bool is_club =
            table->row < table->cells.rows + MAX_TITLE_ROWS && roster_column_named(cell) == COLUMN_CLUB;
        if (is_club || roster_label_speaks_of_names(cell))
            return roster_refuse_cell(
                table, cell, "looks like a heading. Keep only the players, under one line that says Name");
    }
    return true;
}

static bool check_table(struct roster_table *table)
{
    const struct cells *cells = &table->cells;
    const int *twins = table->header.twins;
    if (cells->open_quote_line)
        return fail(table->failure, "line %d: a quotation mark is opened and never closed.",
                    cells->open_quote_line);
    if (cells->row_count > MAX_ROWS)
        return fail(table->failure, "there are more than %d rows.", MAX_ROWS);
    for (const struct cell_row *row = cells->rows; twins[0] >= 0; row++)
        if (row->line == table->header.line)
            return fail(table->failure,
                        "line %d: the columns \"%s\" and \"%s\" say the same. Rename the one that is not to "
                        "be read.",
                        row->line, cells_at(cells, row, twins[0]), cells_at(cells, row, twins[1]));
    return true;
}

static bool check_file(const char *bytes, size_t length, struct failure *failure)
{
    if (length > ROSTER_MAX_BYTES)
        return fail(failure, "it is larger than %d MiB.", ROSTER_MAX_BYTES >> 20);
    if (length >= 4 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0))
        return fail(failure, "it is a spreadsheet's own kind of file. Save it as CSV.");
    return true;
}

bool roster_table_open(struct roster_table *table, const char *bytes, size_t length)
{
    struct buffer utf8 = {0};
    struct tm today;
    gmtime_r(&(time_t){time(NULL)}, &today);
    table->this_year = 1900 + today.tm_year;
    bool is_read = check_file(bytes, length, table->failure) &&
                   roster_decode(length ? bytes : "", length, &table->encoding, &utf8, table->failure);
    if (is_read) {
        table->header = roster_header_find(&utf8, table->is_of_members ? COLUMN_KINDS : ENTRANT_COLUMN_KINDS);
        if (!table->header.known)
            assume_names(table, &utf8);
        cells_split(&utf8, table->header.separator, MAX_ROWS + 1, &table->cells);
        is_read = check_table(table) && skip_lone_label(table);
    }
    buffer_free(&utf8);
    return is_read;
}
