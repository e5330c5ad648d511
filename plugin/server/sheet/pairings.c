/* A round, by board and by name. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include <tachiai/mcmahon.h>

#include "server/base/memory.h"
#include "server/sheet/table.h"
#include "server/text/text.h"

static ta_card_line line_of(const struct sheet *sheet, int player)
{
    return ta_tourney_card_line(sheet->tourney, player, sheet->round);
}

/* Those who have left, or have yet to enter, would only lengthen the list. */
static bool is_listed(const struct sheet *sheet, int player)
{
    ta_card_line line = line_of(sheet, player);
    return line.sitting != TA_SIT_ABSENT ||
           (line.pile && ta_tourney_presence(sheet->tourney, player) == TA_PRESENT);
}

static struct cell name_and_club(const struct sheet *sheet, int player)
{
    struct cell cell = name_cell(sheet, player);
    cell.aside = player ? entrant_of(sheet, player)->club : NULL;
    return cell;
}

/* ---- By board ---- */

static struct cell remark_on(const struct sheet *sheet, int board, const ta_pairing *pairing)
{
    const char *word = "";
    if (ta_outcome_is_forfeit(pairing->outcome))
        word = WORDS("forfeit");
    else if (pairing->outcome == TA_OUTCOME_NONE || pairing->outcome == TA_OUTCOME_HELD)
        word = pairing->outcome == TA_OUTCOME_NONE ? WORDS("no result") : WORDS("held");
    else if (sheet->request.is_private && pairing->scoresheet == TA_SCORESHEET_FAULTY)
        word = WORDS("faulty scoresheet");
    else if (sheet->request.is_private && ta_tourney_lacks_scoresheet(sheet->tourney, sheet->round, board))
        word = WORDS("no scoresheet");
    return text_cell(say(sheet, word));
}

static struct cell score_before(const struct sheet *sheet, int player)
{
    if (sheet->round > 1)
        return points_cell(ta_tourney_card_line(sheet->tourney, player, sheet->round - 1).score);
    return sheet->plan->system == TA_MCMAHON ? points_cell(ta_tourney_start_score(sheet->tourney, player))
                                             : NO_CELL;
}

/* A spreadsheet would take "1-0" for a date, so there each side has its own figure. */
static void put_side(struct sheet *sheet, ta_color color, int player)
{
    ta_card_line line = player ? line_of(sheet, player) : (ta_card_line){0};
    bool is_csv = sheet->request.format == SHEET_CSV, is_white = color == TA_WHITE;
    const char *number = is_white ? WORDS("White's no.") : WORDS("Black's no.");
    sheet_put(sheet, is_csv ? number : WORDS("No."), COLUMN_MINOR, number_cell(player));
    sheet_put(sheet, color_words[color], COLUMN_WORDS | COLUMN_MAIN, name_and_club(sheet, player));
    if (is_csv) {
        bool is_known = line.sitting != TA_SIT_AT_BOARD || line.outcome != TA_OUTCOME_PENDING;
        sheet_put(sheet, is_white ? WORDS("White's result") : WORDS("Black's result"), 0,
                  is_known ? points_cell(line.points) : NO_CELL);
        return;
    }
    sheet_put(sheet, WORDS("Rank"), COLUMN_OPTIONAL | COLUMN_MINOR,
              player ? rank_cell(entrant_of(sheet, player)) : NO_CELL);
    sheet_put(sheet, sheet->plan->system == TA_MCMAHON ? "MMS" : IN_CONTEXT("a narrow column", "Pts"),
              COLUMN_OPTIONAL | COLUMN_MINOR, player ? score_before(sheet, player) : NO_CELL);
}

static void put_board(struct sheet *sheet, int board, const ta_pairing *pairing, struct cell result,
                      struct cell remark)
{
    sheet_put(sheet, IN_CONTEXT("print-out", "Board"), COLUMN_MAIN, number_cell(board));
    put_division(sheet, pairing->players[TA_WHITE]);
    put_side(sheet, TA_WHITE, pairing->players[TA_WHITE]);
    if (sheet->request.format != SHEET_CSV)
        sheet_put(sheet, WORDS("Result"), COLUMN_CENTRED | COLUMN_MAIN | COLUMN_BY_HAND, result);
    put_side(sheet, TA_BLACK, pairing->players[TA_BLACK]);
    sheet_put(sheet, IN_CONTEXT("print-out", "Handicap"), COLUMN_OPTIONAL, number_cell(pairing->handicap));
    sheet_put(sheet, WORDS("Remark"), COLUMN_WORDS | COLUMN_OPTIONAL, remark);
    end_row(sheet);
}

/* A page sets the remark under the result, which saves a phone a column. */
static void put_game(struct sheet *sheet, int board)
{
    const ta_pairing *pairing = ta_tourney_board(sheet->tourney, sheet->round, board);
    struct cell remark = remark_on(sheet, board, pairing);
    struct cell result = {pairing->outcome == TA_OUTCOME_PENDING ? CELL_EMPTY : CELL_RESULT,
                          .aside = remark.text, .outcome = pairing->outcome};
    put_board(sheet, board, pairing, result, sheet->request.format == SHEET_HTML ? NO_CELL : remark);
}

static void put_sitter(struct sheet *sheet, int player)
{
    ta_card_line line = line_of(sheet, player);
    struct cell remark = sitting_cell(sheet, line.sitting), result = points_cell(line.points);
    result.aside = remark.text;
    put_board(sheet, 0, &(ta_pairing){.players[TA_WHITE] = player}, result,
              sheet->request.format == SHEET_HTML ? NO_CELL : remark);
}

void fill_pairings(struct sheet *sheet)
{
    int player_count = ta_tourney_player_count(sheet->tourney), sitter_count = 0;
    int board_count = ta_tourney_board_count(sheet->tourney, sheet->round);
    int *sitters = allocate((size_t)player_count * sizeof *sitters);
    for (int player = 1; player <= player_count; player++)
        if (!line_of(sheet, player).board && is_listed(sheet, player))
            sitters[sitter_count++] = player;
    choose_rows(sheet, board_count + sitter_count);
    for (int row = sheet->first_row; row < sheet->end_row; row++) {
        if (row < board_count)
            put_game(sheet, row + 1);
        else
            put_sitter(sheet, sitters[row - board_count]);
    }
    free(sitters);
    flush_table(sheet);
}

/* ---- By name ---- */

struct named {
    int player;
    char key[TA_LABEL_SIZE];
};

static int32_t without_accent(int32_t code)
{
    utf8proc_int32_t parts[8];
    bool is_split = code >= 0x80 &&
                    utf8proc_decompose_char(code, parts, 8, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL) > 0;
    return is_split ? parts[0] : code;
}

/* Case and accents make no difference, except for letters that follow z, as å, ä and ö do in Swedish. */
static void make_key(const struct sheet *sheet, struct named *named)
{
    const char *alphabet_end =
        say(sheet, IN_CONTEXT("z, and up to 5 letters that the alphabet has after it", "z"));
    size_t length = 0;
    for (const char *next = entrant_of(sheet, named->player)->name;
         *next && length + 4 < sizeof named->key;) {
        int32_t code = utf8proc_tolower(text_next(&next));
        int32_t place = 'z';
        for (const char *letter = alphabet_end; *letter && place <= 0x7F; place++)
            if (text_next(&letter) == code)
                code = place;
        length += utf8proc_encode_char(without_accent(code), (utf8proc_uint8_t *)named->key + length);
    }
}

static int compare_names(const void *left, const void *right)
{
    const struct named *a = left, *b = right;
    return strcmp(a->key, b->key) ?: a->player - b->player;
}

void fill_seats(struct sheet *sheet)
{
    int player_count = ta_tourney_player_count(sheet->tourney), count = 0;
    struct named *names = allocate((size_t)player_count * sizeof *names);
    for (int player = 1; player <= player_count; player++) {
        if (!is_listed(sheet, player))
            continue;
        names[count].player = player;
        make_key(sheet, &names[count++]);
    }
    qsort(names, (size_t)count, sizeof *names, compare_names);
    choose_rows(sheet, count);
    for (int row = sheet->first_row; row < sheet->end_row; row++) {
        int player = names[row].player;
        ta_card_line line = line_of(sheet, player);
        const ta_pairing *pairing = ta_tourney_board(sheet->tourney, sheet->round, line.board);
        sheet_put(sheet, IN_CONTEXT("print-out", "Name"), COLUMN_WORDS | COLUMN_MAIN,
                  name_cell(sheet, player));
        sheet_put(sheet, WORDS("Club"), COLUMN_WORDS | COLUMN_OPTIONAL | COLUMN_MINOR,
                  text_cell(entrant_of(sheet, player)->club));
        sheet_put(sheet, IN_CONTEXT("print-out", "Board"), COLUMN_MAIN, number_cell(line.board));
        sheet_put(sheet, WORDS("Colour"), COLUMN_WORDS,
                  pairing ? text_cell(say(sheet, color_words[line.color])) : NO_CELL);
        sheet_put(sheet, WORDS("Opponent"), COLUMN_WORDS,
                  pairing ? name_cell(sheet, line.opponent) : sitting_cell(sheet, line.sitting));
        sheet_put(sheet, IN_CONTEXT("print-out", "Handicap"), COLUMN_OPTIONAL,
                  number_cell(pairing ? pairing->handicap : 0));
        end_row(sheet);
    }
    free(names);
    flush_table(sheet);
}
