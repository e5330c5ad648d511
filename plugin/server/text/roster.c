#include "server/text/roster.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include <tachiai/rank.h>

#include "server/base/memory.h"
#include "server/text/roster_table.h"
#include "server/text/roster_values.h"

#define TAKE_TEXT(table, array, text) take_text(table, array, sizeof(array), text)

/* Composed, since a Mac writes å as two code points. */
static bool take_text(const struct roster_table *table, char *target, size_t size, const char *text)
{
    char *composed = must(utf8proc_NFC((const utf8proc_uint8_t *)text));
    size_t length = strlen(composed);
    copy_text(target, size, composed);
    free(composed);
    if (length < size)
        return true;
    struct failure fault;
    fail(&fault, "is too long: it takes %zu bytes, and there is room for %zu", length, size - 1);
    return roster_refuse_cell(table, text, fault.text);
}

static bool take_name(const struct roster_table *table, ta_entrant *entrant)
{
    struct buffer name = {0};
    char *surname = must(utf8proc_NFC((const utf8proc_uint8_t *)roster_join_name(table, &name)));
    ta_entrant_set(entrant, "surname", surname); /* one that is too long is guessed from the name */
    free(surname);
    bool is_taken = TAKE_TEXT(table, entrant->name, name.bytes);
    buffer_free(&name);
    if (is_taken && !*entrant->name)
        return fail(table->failure, "line %d: the name is missing. Fill it in, or delete the row.",
                    table->row->line);
    return is_taken && (roster_has_letter_or_digit(entrant->name) ||
                        roster_refuse_cell(table, entrant->name, "is not a name"));
}

static bool take_numbers(const struct roster_table *table, ta_entrant *entrant)
{
    const char *fault, *cell;
    int grade;
    if ((fault = roster_read_birth_of_row(table, &entrant->birth_year, &cell)) ||
        (fault = roster_read_rating(cell = roster_cell(table, COLUMN_RATING), &entrant->rating)) ||
        (fault = roster_read_rank(cell = roster_cell(table, COLUMN_RANK), &grade)))
        return roster_refuse_cell(table, cell, fault);
    ta_entrant_set_grade(entrant, grade);
    return true;
}

static bool take_entrant(const struct roster_table *table, ta_entrant *entrant)
{
    const char *club = roster_cell(table, COLUMN_CLUB);
    return take_name(table, entrant) && take_numbers(table, entrant) &&
           TAKE_TEXT(table, entrant->club, *club ? club : roster_cell(table, COLUMN_SCHOOL)) &&
           TAKE_TEXT(table, entrant->team, roster_cell(table, COLUMN_TEAM)) &&
           TAKE_TEXT(table, entrant->country, roster_cell(table, COLUMN_COUNTRY)) &&
           TAKE_TEXT(table, entrant->ffg_id, roster_cell(table, COLUMN_FFG_ID)) &&
           TAKE_TEXT(table, entrant->aga_id, roster_cell(table, COLUMN_AGA_ID)) &&
           TAKE_TEXT(table, entrant->id, roster_cell(table, COLUMN_ID));
}

static bool take_rows(struct roster_table *table, struct roster *roster)
{
    roster->entrants = allocate((size_t)(table->cells.row_count + 1) * sizeof *roster->entrants);
    for (int i = 0; i < table->cells.row_count; i++) {
        table->row = &table->cells.rows[i];
        if (!roster_row_fits_plain_list(table))
            return false;
        if (roster_row_is_furniture(table))
            continue;
        if (roster->count == ROSTER_MAX_ENTRANTS)
            return fail(table->failure, "line %d: an event has room for %d players.", table->row->line,
                        ROSTER_MAX_ENTRANTS);
        if (roster_stray_cell(table))
            return roster_refuse_cell(
                table, roster_stray_cell(table),
                "goes beyond the columns of the header. Add a label, or put quotation marks "
                "around a cell that holds the separator");
        if (!take_entrant(table, &roster->entrants[roster->count++]))
            return false;
    }
    return roster->count || fail(table->failure, "there are no players in it. Write one on each line.");
}

bool roster_read(const char *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct failure *failure)
{
    *roster = (struct roster){0};
    struct roster_table table = {failure};
    COPY_TEXT(table.encoding.name, encoding ?: "");
    bool is_read = roster_table_open(&table, bytes, length) && take_rows(&table, roster);
    roster->encoding = table.encoding;
    roster->lacks_header = !table.header.line;
    cells_free(&table.cells);
    if (!is_read)
        roster_free(roster);
    return is_read;
}

void roster_free(struct roster *roster)
{
    free(roster->entrants);
    *roster = (struct roster){0};
}
