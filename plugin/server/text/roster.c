#include "server/text/roster.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/roster_encoding.h"
#include "server/text/roster_values.h"
#include "server/text/text.h"

enum { MAX_ROWS = 2 * ROSTER_MAX_ENTRANTS }; /* a form may have numbered rows to spare */

struct reader {
    struct roster_header header;
    struct cells cells;
    const struct cell_row *row;
    int this_year;
    struct failure *failure;
};

/* Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
static const char *cell_of(const struct reader *reader, enum column kind)
{
    const char *cell = cells_at(&reader->cells, reader->row, reader->header.at[kind]);
    return cell + (*cell == '\'' && text_is_formula(cell));
}

static bool refuse_cell(const struct reader *reader, const char *cell, const char *fault)
{
    char quoted[64];
    text_copy_sanitized(quoted, sizeof quoted, cell, strlen(cell));
    return fail(reader->failure, "line %d: \"%s\" %s.", reader->row->line, quoted, fault);
}

#define TAKE_TEXT(reader, array, text) take_text(reader, array, sizeof(array), text)

/* Composed, since a Mac writes å as two code points. */
static bool take_text(const struct reader *reader, char *target, size_t size, const char *text)
{
    char *composed = must(utf8proc_NFC((const utf8proc_uint8_t *)text));
    size_t length = strlen(composed);
    copy_text(target, size, composed);
    free(composed);
    if (length < size)
        return true;
    struct failure fault;
    fail(&fault, "is too long: it takes %zu bytes, and there is room for %zu", length, size - 1);
    return refuse_cell(reader, text, fault.text);
}

/* "Name" beside one part of a name is the other part. */
static void join_name(const struct reader *reader, struct buffer *name)
{
    const int *at = reader->header.at;
    const char *whole = cell_of(reader, COLUMN_NAME);
    const char *given = at[COLUMN_GIVEN_NAME] >= 0 ? cell_of(reader, COLUMN_GIVEN_NAME) : whole;
    const char *surname = at[COLUMN_SURNAME] >= 0 ? cell_of(reader, COLUMN_SURNAME) : whole;
    if ((*given && strstr(whole, given) && strstr(whole, surname)) || (!*given && !*surname)) {
        buffer_print(name, "%s", whole);
        return;
    }
    bool is_surname_first = reader->header.is_japanese || text_next(&(const char *){surname}) >= 0x3000;
    buffer_print(name, "%s%s%s", is_surname_first ? surname : given, *given && *surname ? " " : "",
                 is_surname_first ? given : surname);
}

static bool has_letter_or_digit(const char *text)
{
    while (*text) {
        utf8proc_category_t category = utf8proc_category(text_next(&text));
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
            return true;
    }
    return false;
}

static bool take_name(const struct reader *reader, ta_entrant *entrant)
{
    struct buffer name = {0};
    join_name(reader, &name);
    bool is_taken = TAKE_TEXT(reader, entrant->name, name.bytes);
    buffer_free(&name);
    if (is_taken && !*entrant->name)
        return fail(reader->failure, "line %d: the name is missing. Fill it in, or delete the row.",
                    reader->row->line);
    return is_taken &&
           (has_letter_or_digit(entrant->name) || refuse_cell(reader, entrant->name, "is not a name"));
}

static bool take_numbers(const struct reader *reader, ta_entrant *entrant)
{
    const char *fault, *cell;
    bool says_birth = reader->header.at[COLUMN_BIRTH_YEAR] >= 0 || reader->header.at[COLUMN_BIRTH_DATE] >= 0;
    enum column last = says_birth ? COLUMN_BIRTH_DATE : COLUMN_YEAR;
    for (enum column kind = COLUMN_BIRTH_YEAR; kind <= last && !entrant->birth_year; kind++)
        if ((fault = roster_read_birth(cell = cell_of(reader, kind), kind, reader->this_year,
                                       &entrant->birth_year)))
            return refuse_cell(reader, cell, fault);
    if ((fault = roster_read_rating(cell = cell_of(reader, COLUMN_RATING), &entrant->rating)) ||
        (fault = roster_read_rank(cell = cell_of(reader, COLUMN_RANK), &entrant->class_number)))
        return refuse_cell(reader, cell, fault);
    return true;
}

static bool take_entrant(const struct reader *reader, ta_entrant *entrant)
{
    const char *club = cell_of(reader, COLUMN_CLUB);
    return take_name(reader, entrant) && take_numbers(reader, entrant) &&
           TAKE_TEXT(reader, entrant->club, *club ? club : cell_of(reader, COLUMN_SCHOOL)) &&
           TAKE_TEXT(reader, entrant->team, cell_of(reader, COLUMN_TEAM)) &&
           TAKE_TEXT(reader, entrant->country, cell_of(reader, COLUMN_COUNTRY)) &&
           TAKE_TEXT(reader, entrant->id, cell_of(reader, COLUMN_ID));
}

/* The first cell of the row from `column` on that has text, or NULL. */
static const char *first_text(const struct reader *reader, int column)
{
    const char *cell = cells_at(&reader->cells, reader->row, column);
    for (; column < reader->row->width; column++, cell = cells_next(cell))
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

/* Above the header, a spare row of a form, the header again on a new page, or a sum at the foot. */
static bool is_furniture(const struct reader *reader)
{
    if (reader->row->line <= reader->header.line)
        return true;
    int filled = 0, labelled = 0;
    for (enum column kind = 0; kind < COLUMN_KINDS; kind++) {
        const char *cell = cell_of(reader, kind);
        filled += kind == COLUMN_NAME ? *cell != '\0' : has_letter_or_digit(cell);
        labelled += filled == labelled + 1 && roster_column_named(cell) == kind;
    }
    bool is_last = reader->row == &reader->cells.rows[reader->cells.row_count - 1];
    return labelled == filled || (is_last && is_total(first_text(reader, 0)));
}

/* Whether a row that should be one name is really several cells. Under a header, "Berg, Anna" is a name. */
static bool hides_columns(const char *cell)
{
    const char *comma = strchr(cell, ',');
    return strpbrk(cell, ";|") || (comma && (comma[1] != ' ' || strpbrk(comma + 1, ",0123456789")));
}

static bool check_width(const struct reader *reader)
{
    const char *beyond = first_text(reader, reader->header.width);
    if (!reader->header.known)
        return !beyond ||
               fail(
                   reader->failure,
                   "line %d has several columns, but no header says which is which. Begin with a row such as "
                   "name,club,year or namn;klubb;födelseår or 氏名,所属,生年.",
                   reader->row->line);
    if (!reader->header.separator && hides_columns(first_text(reader, 0)))
        beyond = first_text(reader, 0);
    return !beyond ||
           refuse_cell(reader, beyond,
                       "goes beyond the columns of the header. Add a label, or put quotation marks "
                       "around a cell that holds the separator");
}

/* A file without a header is a list of names, unless some separator makes columns of it. */
static void assume_names(struct reader *reader, const struct buffer *utf8)
{
    const char *mark = strpbrk(utf8->bytes, ";\t|");
    reader->header.separator = *(mark ?: ",");
    reader->header.at[COLUMN_NAME] = 0;
    reader->header.width = 1;
}

/* A plain list may still begin with a label: "Barnets namn", or that of some other column. */
static bool skip_lone_label(struct reader *reader, struct roster *roster)
{
    if (reader->header.known || !reader->cells.row_count)
        return true;
    reader->row = reader->cells.rows;
    const char *first = cells_at(&reader->cells, reader->row, 0);
    if (roster_label_speaks_of_names(first))
        reader->header.line = reader->row->line;
    else if (!first_text(reader, 1) && roster_column_named(first) != COLUMN_KINDS)
        return refuse_cell(reader, first, "is the only column. Add one for the players, headed Name");
    roster->lacks_header = !reader->header.line;
    return true;
}

static bool check_table(struct reader *reader)
{
    const struct cells *cells = &reader->cells;
    const int *twins = reader->header.twins;
    if (cells->open_quote_line)
        return fail(reader->failure, "line %d: a quotation mark is opened and never closed.",
                    cells->open_quote_line);
    if (cells->row_count > MAX_ROWS)
        return fail(reader->failure, "there are more than %d rows.", MAX_ROWS);
    for (const struct cell_row *row = cells->rows; twins[0] >= 0; row++)
        if (row->line == reader->header.line)
            return fail(reader->failure,
                        "line %d: the columns \"%s\" and \"%s\" say the same. Rename the one that is not to "
                        "be read.",
                        row->line, cells_at(cells, row, twins[0]), cells_at(cells, row, twins[1]));
    return true;
}

static bool take_rows(struct reader *reader, struct roster *roster)
{
    roster->entrants = allocate((size_t)(reader->cells.row_count + 1) * sizeof *roster->entrants);
    for (int i = 0; i < reader->cells.row_count; i++) {
        reader->row = &reader->cells.rows[i];
        if (!reader->header.known && !check_width(reader))
            return false;
        if (is_furniture(reader))
            continue;
        if (roster->count == ROSTER_MAX_ENTRANTS)
            return fail(reader->failure, "line %d: an event has room for %d players.", reader->row->line,
                        ROSTER_MAX_ENTRANTS);
        if (!check_width(reader) || !take_entrant(reader, &roster->entrants[roster->count++]))
            return false;
    }
    return roster->count || fail(reader->failure, "there are no players in it. Write one on each line.");
}

static bool check_file(const char *bytes, size_t length, struct failure *failure)
{
    if (length > ROSTER_MAX_BYTES)
        return fail(failure, "it is larger than %d MiB.", ROSTER_MAX_BYTES >> 20);
    if (length >= 4 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0))
        return fail(failure, "it is a spreadsheet's own kind of file. Save it as CSV.");
    return true;
}

bool roster_read(const char *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct failure *failure)
{
    *roster = (struct roster){0};
    COPY_TEXT(roster->encoding.name, encoding ?: "");
    struct buffer utf8 = {0};
    struct tm today;
    gmtime_r(&(time_t){time(NULL)}, &today);
    struct reader reader = {.this_year = 1900 + today.tm_year, .failure = failure};

    bool is_read = check_file(bytes, length, failure) &&
                   roster_decode(length ? bytes : "", length, &roster->encoding, &utf8, failure);
    if (is_read) {
        reader.header = roster_header_find(&utf8);
        if (!reader.header.known)
            assume_names(&reader, &utf8);
        cells_split(&utf8, reader.header.separator, MAX_ROWS + 1, &reader.cells);
        is_read = check_table(&reader) && skip_lone_label(&reader, roster) && take_rows(&reader, roster);
    }
    cells_free(&reader.cells);
    buffer_free(&utf8);
    if (!is_read)
        roster_free(roster);
    return is_read;
}

void roster_free(struct roster *roster)
{
    free(roster->entrants);
    *roster = (struct roster){0};
}
