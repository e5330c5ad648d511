#include "server/sheet/table.h"

#include <tachiai/league.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <tachiai/rank.h>

#include "server/base/memory.h"
#include "server/text/text.h"

const char *const kind_words[SHEET_KINDS] = {
    WORDS("Players"),     WORDS("Pairings"), WORDS("Find your board"), WORDS("Standings"),
    WORDS("Cross-table"), WORDS("Cards"),    WORDS("Penalties"),       WORDS("Protests")};
const char *const sport_words[] = {WORDS("Go"), WORDS("Chess")};
const char *const color_words[] = {WORDS("Black"), WORDS("White")};
const char *const color_letters[] = {IN_CONTEXT("Black, as a letter", "b"),
                                     IN_CONTEXT("White, as a letter", "w")};

struct cell text_cell(const char *text)
{
    return (struct cell){*text ? CELL_TEXT : CELL_EMPTY, .text = text};
}

struct cell number_cell(int number)
{
    return (struct cell){number ? CELL_NUMBER : CELL_EMPTY, .number = number};
}

struct cell points_cell(double points)
{
    return (struct cell){CELL_POINTS, .number = points};
}

/* Between the rounded ratings, so that the figures on a sheet add up. */
struct cell change_cell(double before, double after)
{
    return (struct cell){CELL_CHANGE, .number = round(after) - round(before)};
}

struct cell rank_cell(const ta_entrant *entrant)
{
    int grade = ta_entrant_grade(entrant);
    return (struct cell){grade ? CELL_RANK : CELL_EMPTY, .number = grade};
}

struct cell name_cell(const struct sheet *sheet, int player)
{
    if (!player)
        return NO_CELL;
    /* A spreadsheet has the numbers in columns, and its names may be read back. */
    bool wants_number = sheet->namesakes[player] && sheet->request.format != SHEET_CSV;
    return (struct cell){CELL_TEXT, entrant_of(sheet, player)->name, .number = wants_number ? player : 0,
                         .player = player};
}

void put_division(struct sheet *sheet, int player)
{
    if (ta_plan_has_divisions(sheet->plan))
        sheet_put(sheet, WORDS("Division"), COLUMN_OPTIONAL,
                  number_cell(entrant_of(sheet, player)->division));
}

struct cell presence_cell(const struct sheet *sheet, int player)
{
    ta_presence presence = ta_tourney_presence(sheet->tourney, player);
    if (presence == TA_PRESENT)
        return NO_CELL;
    return text_cell(say(sheet, presence == TA_WITHDRAWN ? WORDS("withdrawn") : WORDS("excluded")));
}

struct cell sitting_cell(const struct sheet *sheet, ta_sitting sitting)
{
    static const char *const sittings[] = {WORDS("bye"), WORDS("absent"), WORDS("excused"), WORDS("excused"),
                                           WORDS("free")};
    return sitting == TA_SIT_AT_BOARD ? NO_CELL : text_cell(say(sheet, sittings[sitting - TA_SIT_BYE]));
}

void put_numbered(struct sheet *sheet, const char *label_format, int number, unsigned traits,
                  struct cell cell)
{
    struct sheet_table *table = &sheet->table;
    if (!table->row_count) {
        struct sheet_column *column = &table->columns[table->column_count++];
        struct buffer text = {0};
        phrase_say(&text, PHRASE(label_format, number), sheet->request.language);
        COPY_TEXT(column->label, text.bytes);
        column->traits = traits;
        buffer_free(&text);
    }
    buffer_add(&table->cells, &cell, sizeof cell);
}

void sheet_put(struct sheet *sheet, const char *label, unsigned traits, struct cell cell)
{
    put_numbered(sheet, label, 0, traits, cell);
}

void end_row(struct sheet *sheet)
{
    sheet->table.row_count++;
}

void put_fact(struct sheet *sheet, const char *label, struct cell cell)
{
    sheet->table.facts[sheet->table.fact_count++] = (struct fact){say(sheet, label), cell};
}

void choose_rows(struct sheet *sheet, int total)
{
    int first = sheet->request.first_row, most = sheet->request.max_rows;
    sheet->total = total;
    sheet->first_row = first < total ? first : total;
    sheet->end_row = most && most < total - sheet->first_row ? sheet->first_row + most : total;
}

const struct cell *cell_at(const struct sheet_table *table, int row, int column)
{
    return (const struct cell *)(const void *)table->cells.bytes + (size_t)row * table->column_count + column;
}

bool is_column_shown(const struct sheet_table *table, int column)
{
    bool is_shown = !(table->columns[column].traits & COLUMN_OPTIONAL);
    for (int row = 0; !is_shown && row < table->row_count; row++)
        is_shown = cell_at(table, row, column)->kind != CELL_EMPTY;
    return is_shown;
}

/* ---- Spelling ---- */

/* Fractions are for pages: terminals disagree on how wide they are, and spreadsheets take them for text. */
static void format_points(const struct sheet *sheet, double points, char text[CELL_TEXT_SIZE])
{
    static const char *const fractions[] = {"", "¼", "½", "¾"}, *const decimals[] = {"", "25", "5", "75"};
    int whole = (int)fabs(points), quarters = (int)(4 * fabs(points)) % 4;
    const char *sign = points < 0 ? "-" : "", *point = decimal_mark(sheet);
    if (sheet->request.format == SHEET_HTML)
        snprintf(text, CELL_TEXT_SIZE, "%s%.*d%s", sign, !quarters, whole, fractions[quarters]);
    else
        snprintf(text, CELL_TEXT_SIZE, "%s%d%s%s", sign, whole, quarters ? point : "", decimals[quarters]);
}

void say_rows(struct sheet *sheet)
{
    phrase_say(sheet->out, PHRASE("%d-%d of %d", sheet->first_row + 1, sheet->end_row, sheet->total),
               sheet->request.language);
}

const char *game_mark(const struct sheet *sheet, const struct cell *game)
{
    double points = ta_outcome_points(game->outcome, game->color);
    if (game->outcome == TA_OUTCOME_PENDING)
        return "";
    if (ta_outcome_is_forfeit(game->outcome))
        return points > 0 ? "+" : "-";
    if (points == 0.5)
        return sheet->request.format == SHEET_HTML ? "½" : "=";
    return points > 0 ? "1" : "0";
}

static void format_result(const struct sheet *sheet, ta_outcome outcome, char text[CELL_TEXT_SIZE])
{
    char white[CELL_TEXT_SIZE], black[CELL_TEXT_SIZE];
    format_points(sheet, ta_outcome_points(outcome, TA_WHITE), white);
    format_points(sheet, ta_outcome_points(outcome, TA_BLACK), black);
    snprintf(text, CELL_TEXT_SIZE, "%.8s%s%.8s", white, sheet->request.format == SHEET_HTML ? " – " : "-",
             black);
}

char *cell_format(const struct sheet *sheet, const struct cell *cell, char text[CELL_TEXT_SIZE])
{
    int number = (int)cell->number;
    *text = '\0';
    switch (cell->kind) {
    case CELL_EMPTY:
        break;
    case CELL_TEXT:
        copy_text(text, CELL_TEXT_SIZE, cell->text);
        text_sanitize(text, strlen(text));
        if (number)
            snprintf(text + strlen(text), CELL_TEXT_SIZE - strlen(text), " (%d)", number);
        break;
    case CELL_NUMBER:
    case CELL_CHANGE: {
        bool has_plus = cell->kind == CELL_CHANGE && number > 0 && sheet->request.format != SHEET_CSV;
        snprintf(text, CELL_TEXT_SIZE, "%s%d", has_plus ? "+" : "", number);
        break;
    }
    case CELL_POINTS:
        format_points(sheet, cell->number, text);
        break;
    case CELL_RANK:
        return ta_grade_format(number, text);
    case CELL_KEY:
        snprintf(text, CELL_TEXT_SIZE, "@%d", number);
        break;
    case CELL_GAME:
        snprintf(text, CELL_TEXT_SIZE, "%d%s%s", number, say(sheet, color_letters[cell->color]),
                 game_mark(sheet, cell));
        break;
    case CELL_RESULT:
        format_result(sheet, cell->outcome, text);
        break;
    }
    return text;
}
