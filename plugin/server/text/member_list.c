#include "server/text/member_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include <tachiai/plan.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/hall/people/names.h"
#include "server/text/roster_table.h"
#include "server/text/roster_values.h"
#include "server/text/text.h"

struct reader {
    struct roster_table table;
    struct import *import;
    struct import_row *row;
    int ageless_count;
};

static void complain(struct reader *reader, enum remark_kind kind, const char *cell)
{
    reader->row->is_faulty = true;
    import_remark(reader->import, kind, reader->row->line, cell);
}

/* Empty for a cell such as "-" or "n/a". */
static const char *said_in(const struct reader *reader, enum column kind)
{
    const char *cell = roster_cell(&reader->table, kind);
    return roster_says_nothing(cell) ? "" : cell;
}

/* Composed, since a Mac writes å as two code points. */
static void take_detail(struct reader *reader, enum detail detail, const char *cell)
{
    char *composed = must(utf8proc_NFC((const utf8proc_uint8_t *)cell));
    if (detail_fits(detail, composed))
        COPY_TEXT(reader->row->particulars.details.texts[detail], composed);
    else
        complain(reader, REMARK_TOO_LONG, composed);
    free(composed);
}

/* Full-width letters and the like made plain, with their case kept. The caller frees it. */
static char *plain_text(const char *cell)
{
    return must(utf8proc_NFKC((const utf8proc_uint8_t *)cell));
}

static void take_login(struct reader *reader)
{
    const char *cell = roster_cell(&reader->table, COLUMN_LOGIN);
    char *login = plain_text(cell);
    if (name_is_valid(login) && name_is_reserved(login))
        complain(reader, REMARK_RESERVED_LOGIN, login);
    else if (name_is_valid(login))
        COPY_TEXT(reader->row->particulars.login, login);
    else if (!roster_says_nothing(cell))
        complain(reader, REMARK_BAD_LOGIN, cell);
    free(login);
}

/* Also as mail programs copy it: "Ann <ann@example.org>" and "mailto:ann@example.org". */
static void take_email(struct reader *reader)
{
    char *text = plain_text(said_in(reader, COLUMN_EMAIL)), *address = text, *bracket = strchr(text, '<');
    if (bracket && strchr(text, '@') > bracket && strchr(bracket, '>') == text + strlen(text) - 1) {
        text[strlen(text) - 1] = '\0';
        address = bracket + 1;
    }
    if (strncasecmp(address, "mailto:", strlen("mailto:")) == 0)
        address += strlen("mailto:");
    if (*address && !email_is_valid(address))
        complain(reader, REMARK_BAD_EMAIL, roster_cell(&reader->table, COLUMN_EMAIL));
    else
        take_detail(reader, DETAIL_EMAIL, address);
    free(text);
}

/* ---- A login for somebody who has none ---- */

/* Appends the first word of `text` in the letters A to Z, as far as there is room. */
static void add_latin(char stem[NAME_SIZE], const char *text, size_t most_letters)
{
    static const char *const spellings[][2] = {{"ß", "ss"}, {"ø", "o"}, {"æ", "ae"}, {"œ", "oe"}, {"ł", "l"},
                                               {"đ", "d"},  {"ð", "d"}, {"þ", "th"}, {"ı", "i"}};
    utf8proc_uint8_t *bare = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &bare,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                     UTF8PROC_STRIPMARK);
    struct buffer word = {0};
    for (const char *next = must(bare); *next && !strchr(" ,-", *next); next++) {
        buffer_add(&word, next, *next >= 'a' && *next <= 'z');
        for (size_t i = 0; i < LENGTH(spellings); i++)
            if (strncmp(next, spellings[i][0], strlen(spellings[i][0])) == 0)
                buffer_print(&word, "%s", spellings[i][1]);
    }
    size_t length = strlen(stem);
    if (word.length) {
        *word.bytes = (char)toupper((unsigned char)*word.bytes);
        copy_text(stem + length, (size_t)min_int((int)(NAME_SIZE - length), (int)most_letters + 1),
                  word.bytes);
    }
    buffer_free(&word);
    free(bare);
}

/* A login is public, so it has no more of the surname than its initial: AnnaB, also for "Berg, Anna". */
static void make_stem(struct import_row *row)
{
    const char *name = row->particulars.details.texts[DETAIL_REAL_NAME];
    const char *comma = strchr(name, ','), *blank = strrchr(name, ' ');
    add_latin(row->stem, comma ? comma + 1 + strspn(comma + 1, " ") : name, NAME_SIZE - 2);
    if (*row->stem && (comma || blank))
        add_latin(row->stem, comma ? name : blank + 1, 1);
}

/* ---- Rows ---- */

static void take_name(struct reader *reader)
{
    struct buffer name = {0};
    roster_join_name(&reader->table, &name);
    if (*name.bytes && (!roster_has_letter_or_digit(name.bytes) || strchr(name.bytes, '@')))
        complain(reader, REMARK_BAD_NAME, name.bytes);
    else if (*name.bytes)
        take_detail(reader, DETAIL_REAL_NAME, name.bytes);
    else if (!*roster_cell(&reader->table, COLUMN_LOGIN))
        complain(reader, REMARK_NO_NAME, "");
    buffer_free(&name);
}

/* A year of birth leaves the age in doubt by one, and the doubt is on the side of the child. */
static void take_child(struct reader *reader)
{
    struct particulars *particulars = &reader->row->particulars;
    const char *cell = roster_cell(&reader->table, COLUMN_CHILD);
    if (!roster_read_yes(cell, &particulars->is_child))
        complain(reader, REMARK_BAD_CHILD, cell);
    if (reader->import->child_age && particulars->birth_year)
        particulars->is_child |=
            reader->table.this_year - particulars->birth_year <= reader->import->child_age;
    else if (reader->import->child_age)
        reader->ageless_count += !*cell;
}

/* An account has room for one id. */
static enum column id_column(const struct reader *reader)
{
    const int *at = reader->table.header.at;
    return at[COLUMN_ID] >= 0 ? COLUMN_ID : at[COLUMN_FFG_ID] >= 0 ? COLUMN_FFG_ID : COLUMN_AGA_ID;
}

static void take_row(struct reader *reader)
{
    struct particulars *particulars = &reader->row->particulars;
    const char *stray = roster_stray_cell(&reader->table), *rank = roster_cell(&reader->table, COLUMN_RANK);
    if (stray) { /* and so its other cells may be in the wrong columns */
        complain(reader, REMARK_STRAY_CELL, stray);
        return;
    }
    take_name(reader);
    take_login(reader);
    take_email(reader);
    take_detail(reader, DETAIL_DISPLAY_NAME, said_in(reader, COLUMN_DISPLAY_NAME));
    take_detail(reader, DETAIL_CLUB,
                said_in(reader, *said_in(reader, COLUMN_CLUB) ? COLUMN_CLUB : COLUMN_SCHOOL));
    take_detail(reader, DETAIL_COUNTRY, roster_cell(&reader->table, COLUMN_COUNTRY)); /* NA is Namibia */
    take_detail(reader, DETAIL_FEDERATION_ID, said_in(reader, id_column(reader)));
    bool is_bare_number = !roster_says_nothing(rank) && !rank[strspn(rank, "0123456789.")];
    int grade;
    const char *fault = roster_read_rank(rank, &grade);
    particulars->class_number =
        ta_rank_parse_extended(ta_grade_format(min_int(grade, TA_GRADE_9D), (char[TA_RANK_TEXT_SIZE]){0}));
    if (fault || is_bare_number)
        complain(reader, REMARK_BAD_RANK, rank);
    const char *cell;
    if (roster_read_birth_of_row(&reader->table, &particulars->birth_year, &cell))
        complain(reader, REMARK_BAD_BIRTH, cell);
    take_child(reader);
    make_stem(reader->row);
}

static void note_unread_columns(struct reader *reader)
{
    enum { MOST_NOTED = 30 };
    const struct roster_table *table = &reader->table;
    const char *label = cells_at(&table->cells, table->row, 0);
    for (int column = 0, noted = 0; column < table->row->width && noted < MOST_NOTED;
         column++, label = cells_next(label)) {
        enum column kind = roster_column_named(label);
        bool is_spare_id = (kind == COLUMN_FFG_ID || kind == COLUMN_AGA_ID) && kind != id_column(reader);
        bool is_read = kind != COLUMN_KINDS && kind != COLUMN_TEAM && kind != COLUMN_RATING && !is_spare_id &&
                       table->header.at[kind] == column;
        if (*label && !is_read)
            import_remark(reader->import, REMARK_UNREAD_COLUMN, 0, label)->number = noted++;
    }
}

static bool take_rows(struct reader *reader)
{
    struct roster_table *table = &reader->table;
    struct import *import = reader->import;
    for (table->row = table->cells.rows; table->row < table->cells.rows + table->cells.row_count;
         table->row++) {
        if (!roster_row_fits_plain_list(table))
            return false;
        if (table->header.known && table->row->line == table->header.line)
            note_unread_columns(reader);
        if (roster_row_is_furniture(table))
            continue;
        if (import->row_count == MAX_IMPORTED)
            return fail(table->failure, "it has more than %d members. Split it, and import each part.",
                        MAX_IMPORTED);
        reader->row = APPEND(import->rows, import->row_count);
        reader->row->line = table->row->line;
        take_row(reader);
    }
    return import->row_count || fail(table->failure, "there are no members in it. Write one on each line.");
}

bool member_list_read(struct import *import)
{
    struct reader reader = {{.failure = &import->failure, .is_of_members = true}, import};
    struct roster_table *table = &reader.table;
    COPY_TEXT(table->encoding.name, import->encoding);
    bool is_read = roster_table_open(table, import->bytes.bytes, import->bytes.length) && take_rows(&reader);
    if (is_read && table->encoding.is_guess)
        import_remark(import, REMARK_ENCODING_GUESSED, 0, table->encoding.name);
    if (is_read && !table->header.line)
        import_remark(import, REMARK_NO_HEADER, 0, import->rows->particulars.details.texts[DETAIL_REAL_NAME]);
    if (is_read && reader.ageless_count)
        import_remark(import, REMARK_AGES_UNKNOWN, 0, "")->number = reader.ageless_count;
    cells_free(&table->cells);
    return is_read;
}
