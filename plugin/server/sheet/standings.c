/* The standings, the cross-table and the cards: all that needs the players in their places. */
#include <math.h>
#include <stdlib.h>

#include "server/base/memory.h"
#include "server/hall/tourney/views.h"
#include "server/sheet/table.h"

static const char *const tie_labels[TA_TIEBREAK_COUNT] = {WORDS("Lot"),
                                                          WORDS("Quality"),
                                                          WORDS("Virtual"),
                                                          WORDS("SOS"),
                                                          WORDS("SOS-2"),
                                                          WORDS("SOSOS"),
                                                          WORDS("SB"),
                                                          WORDS("Direct"),
                                                          WORDS("Blacks"),
                                                          WORDS("Wins"),
                                                          "SOS-1",
                                                          "SOSW",
                                                          "SOSW-1",
                                                          "SOSW-2",
                                                          "SOSOSW",
                                                          "SODOSW",
                                                          "CUSS",
                                                          "DC",
                                                          WORDS("By rank"),
                                                          WORDS("By rating"),
                                                          "EXT",
                                                          "EXR"};
static const char *const tie_meanings[TA_TIEBREAK_COUNT] = {
    WORDS("lot"),
    WORDS("quality (the opponents' points, less the lowest)"),
    WORDS("quality with a virtual opponent for a bye"),
    WORDS("SOS (the opponents' points)"),
    WORDS("SOS less the two lowest"),
    WORDS("the opponents' SOS"),
    WORDS("Sonneborn-Berger (SODOS)"),
    WORDS("direct encounter"),
    WORDS("games as Black"),
    WORDS("wins"),
    WORDS("SOS less the lowest"),
    WORDS("SOSW (the opponents' wins)"),
    WORDS("SOSW less the lowest"),
    WORDS("SOSW less the two lowest"),
    WORDS("the opponents' SOSW"),
    WORDS("the wins of the opponents beaten"),
    WORDS("the scores after each round, added up"),
    WORDS("direct confrontation"),
    WORDS("the higher rank"),
    WORDS("the higher rating"),
    WORDS("exploits tried"),
    WORDS("exploits won")};

enum { DETAIL = COLUMN_WORDS | COLUMN_OPTIONAL | COLUMN_MINOR, MAX_GRID_PLAYERS = 20 };

static int compare_players(const void *left, const void *right)
{
    return ((const ta_standing *)left)->player - ((const ta_standing *)right)->player;
}

/* Before any result only the lot would give places, so there are none. The caller frees the rows. */
static ta_standing *work_out(struct sheet *sheet, bool is_by_number)
{
    int count = ta_tourney_player_count(sheet->tourney);
    ta_standing *rows = allocate(((size_t)count + 1) * sizeof *rows);
    ta_tourney_standings(sheet->tourney, sheet->round, rows);
    for (int i = 0; i < count; i++)
        rows[i].place = sheet->round ? ta_league_place(sheet->tourney, &rows[i]) : 0;
    if (is_by_number || !sheet->round)
        qsort(rows, (size_t)count, sizeof *rows, compare_players);
    choose_rows(sheet, count);
    return rows;
}

static double points_of(const struct sheet *sheet, int player)
{
    double points = ta_tourney_start_score(sheet->tourney, player);
    for (int round = 1; round <= sheet->round; round++)
        points += ta_tourney_card_line(sheet->tourney, player, round).points;
    return points;
}

static struct cell deduction_of(const struct sheet *sheet, const ta_standing *row)
{
    double deducted = standing_deduction(sheet->tourney, row->player, sheet->round);
    return deducted > 0 ? points_cell(deducted) : NO_CELL;
}

static void put_who(struct sheet *sheet, const ta_standing *row, unsigned number_traits)
{
    struct cell name = name_cell(sheet, row->player);
    name.aside = presence_cell(sheet, row->player).text;
    put_division(sheet, row->player);
    sheet_put(sheet, IN_CONTEXT("print-out", "Place"), COLUMN_OPTIONAL | COLUMN_MAIN,
              number_cell(row->place));
    sheet_put(sheet, WORDS("No."), number_traits, number_cell(row->player));
    sheet_put(sheet, IN_CONTEXT("print-out", "Name"), COLUMN_WORDS | COLUMN_MAIN, name);
}

static const char *score_label(const struct sheet *sheet)
{
    return sheet->plan->system == TA_MCMAHON ? "MMS" : WORDS("Score");
}

static bool parts_by_wins(const ta_plan *plan)
{
    const ta_tiebreak *tie = ta_plan_tiebreaks(plan);
    while (*tie != TA_TIE_LOT && *tie != TA_TIE_WINS)
        tie++;
    return *tie == TA_TIE_WINS;
}

static void put_scores(struct sheet *sheet, const ta_standing *row)
{
    /* A McMahon score does not show them, and prizes go by them. */
    if (sheet->plan->system == TA_MCMAHON && !parts_by_wins(sheet->plan))
        sheet_put(sheet, WORDS("Wins"), 0, points_cell(row->ties[TA_TIE_WINS]));
    sheet_put(sheet, score_label(sheet), COLUMN_MAIN, points_cell(row->score));
    sheet_put(sheet, WORDS("Deducted"), COLUMN_OPTIONAL | COLUMN_MINOR, deduction_of(sheet, row));
    for (const ta_tiebreak *tie = ta_plan_tiebreaks(sheet->plan); *tie != TA_TIE_LOT; tie++)
        sheet_put(sheet, tie_labels[*tie], tie == ta_plan_tiebreaks(sheet->plan) ? 0 : COLUMN_MINOR,
                  points_cell(row->ties[*tie]));
}

static void explain_ties(struct sheet *sheet)
{
    buffer_print(&sheet->note, "%s", say(sheet, WORDS("Equal scores are parted by: ")));
    for (const ta_tiebreak *tie = ta_plan_tiebreaks(sheet->plan); *tie != TA_TIE_LOT; tie++)
        buffer_print(&sheet->note, "%s%s", say(sheet, tie_meanings[*tie]),
                     say(sheet, IN_CONTEXT("between the items of a list", ", ")));
    buffer_print(&sheet->note, "%s%s", say(sheet, tie_meanings[0]),
                 say(sheet, IN_CONTEXT("a full stop", ".")));
}

static bool are_parted_by_lot(const struct sheet *sheet, const ta_standing *one, const ta_standing *other)
{
    const ta_tiebreak *tie = ta_plan_tiebreaks(sheet->plan);
    while (*tie != TA_TIE_LOT && one->ties[*tie] == other->ties[*tie])
        tie++;
    return *tie == TA_TIE_LOT && one->score == other->score &&
           entrant_of(sheet, one->player)->division == entrant_of(sheet, other->player)->division;
}

/* Only after the last round, since before it that is true of most places. */
static void note_lots(struct sheet *sheet, const ta_standing *rows)
{
    if (!sheet->round || sheet->round < ta_tourney_planned_rounds(sheet->tourney))
        return;
    int count = 0;
    for (int i = sheet->first_row; i < sheet->end_row; i++) {
        if (!(i > 0 && are_parted_by_lot(sheet, &rows[i - 1], &rows[i])) &&
            !(i + 1 < sheet->total && are_parted_by_lot(sheet, &rows[i], &rows[i + 1])))
            continue;
        buffer_print(&sheet->lot_note, "%s%s",
                     say(sheet, count ? IN_CONTEXT("between the items of a list", ", ")
                                      : WORDS("The lot decided the places of: ")),
                     entrant_of(sheet, rows[i].player)->name);
        count++;
    }
    if (count)
        buffer_print(&sheet->lot_note, "%s", say(sheet, IN_CONTEXT("a full stop", ".")));
}

static struct cell move_cell(const struct sheet *sheet, int division, int next)
{
    if (!next || next == division)
        return NO_CELL;
    return text_cell(say(sheet, next < division ? WORDS("goes up") : WORDS("goes down")));
}

void fill_standings(struct sheet *sheet)
{
    ta_standing *rows = work_out(sheet, false);
    int *next_divisions = tourney_next_divisions(sheet->tourney, rows);
    for (const ta_standing *row = rows + sheet->first_row; row < rows + sheet->end_row; row++) {
        const ta_entrant *entrant = entrant_of(sheet, row->player);
        put_who(sheet, row, COLUMN_MINOR);
        sheet_put(sheet, WORDS("Club"), DETAIL, text_cell(entrant->club));
        if (sheet->request.format == SHEET_CSV)
            sheet_put(sheet, WORDS("Team"), DETAIL, text_cell(entrant->team));
        if (sheet->request.format == SHEET_CSV && sheet->request.is_private)
            sheet_put(sheet, WORDS("Born"), 0, number_cell(entrant->birth_year));
        sheet_put(sheet, WORDS("Rank"), COLUMN_OPTIONAL | COLUMN_MINOR, rank_cell(entrant));
        put_scores(sheet, row);
        sheet_put(sheet, WORDS("Rating"), COLUMN_MINOR, number_cell((int)round(row->rating_after)));
        sheet_put(sheet, IN_CONTEXT("print-out", "Change"), COLUMN_MINOR,
                  change_cell(row->rating_before, row->rating_after));
        if (sheet->request.format != SHEET_HTML)
            sheet_put(sheet, WORDS("Status"), DETAIL, presence_cell(sheet, row->player));
        if (sheet->round && ta_plan_has_divisions(sheet->plan))
            sheet_put(sheet, WORDS("Next season"), DETAIL,
                      move_cell(sheet, entrant->division, next_divisions[row - rows]));
        end_row(sheet);
    }
    free(next_divisions);
    explain_ties(sheet);
    note_lots(sheet, rows);
    free(rows);
    flush_table(sheet);
}

/* ---- The cross-table ---- */

static struct cell game_cell(const struct sheet *sheet, int player, int round)
{
    ta_card_line line = ta_tourney_card_line(sheet->tourney, player, round);
    if (line.sitting == TA_SIT_AT_BOARD)
        return (struct cell){CELL_GAME, .number = line.opponent, .color = line.color,
                             .outcome = line.outcome};
    return line.sitting == TA_SIT_BYE ? sitting_cell(sheet, line.sitting) : points_cell(line.points);
}

/* Both games together, where there are two. */
static struct cell meeting_cell(const struct sheet *sheet, int player, int opponent)
{
    struct cell cell =
        player == opponent ? text_cell(sheet->request.format == SHEET_HTML ? "×" : "x") : NO_CELL;
    for (int round = 1; round <= sheet->round; round++) {
        ta_card_line line = ta_tourney_card_line(sheet->tourney, player, round);
        if (line.opponent == opponent && line.outcome != TA_OUTCOME_PENDING)
            cell = points_cell(cell.number + line.points);
    }
    return cell;
}

void fill_crosstable(struct sheet *sheet)
{
    ta_standing *rows = work_out(sheet, false);
    bool is_grid = ta_plan_is_all_play_all(sheet->plan) && sheet->total <= MAX_GRID_PLAYERS &&
                   !ta_plan_has_divisions(sheet->plan) && sheet->request.format != SHEET_CSV;
    for (const ta_standing *row = rows + sheet->first_row; row < rows + sheet->end_row; row++) {
        put_who(sheet, row, 0);
        if (ta_plan_is_weighted(sheet->plan))
            sheet_put(sheet, WORDS("Rank"), COLUMN_OPTIONAL | COLUMN_MINOR,
                      rank_cell(entrant_of(sheet, row->player)));
        for (const ta_standing *other = rows; is_grid && other < rows + sheet->total; other++)
            put_numbered(sheet, "%d", other->player, COLUMN_GRID | COLUMN_CENTRED,
                         meeting_cell(sheet, row->player, other->player));
        for (int round = 1; !is_grid && round <= sheet->round; round++)
            put_numbered(sheet, IN_CONTEXT("a round, in a narrow column", "R%d"), round, COLUMN_GRID,
                         game_cell(sheet, row->player, round));
        put_scores(sheet, row);
        end_row(sheet);
    }
    free(rows);
    if (!is_grid)
        buffer_print(
            &sheet->note, "%s",
            say(sheet,
                WORDS(
                    "Each round gives the opponent's start number, the colour (● or b is Black) and the points; + and - are forfeits. ")));
    explain_ties(sheet);
    flush_table(sheet);
}

/* ---- The cards ---- */

static void put_card_head(struct sheet *sheet, const ta_standing *row)
{
    const ta_entrant *entrant = entrant_of(sheet, row->player);
    struct cell name = name_cell(sheet, row->player);
    name.aside = presence_cell(sheet, row->player).text;
    /* A number that the draw will change must not go out on a card. */
    put_fact(sheet, WORDS("Start number"),
             number_cell(tourney_awaits_draw(sheet->tourney) ? 0 : row->player));
    put_fact(sheet, IN_CONTEXT("print-out", "Name"), name);
    if (ta_plan_has_divisions(sheet->plan))
        put_fact(sheet, WORDS("Division"), number_cell(entrant->division));
    put_fact(sheet, WORDS("Club"), text_cell(entrant->club));
    put_fact(sheet, WORDS("Team"), text_cell(entrant->team));
    if (sheet->request.is_private)
        put_fact(sheet, WORDS("Born"), number_cell(entrant->birth_year));
    put_fact(sheet, WORDS("Rating"), number_cell((int)round(row->rating_before)));
    if (sheet->plan->sport == TA_GO)
        put_fact(sheet, WORDS("Rank"), rank_cell(entrant));
    if (sheet->plan->system == TA_MCMAHON)
        put_fact(sheet, WORDS("Start score"),
                 points_cell(ta_tourney_start_score(sheet->tourney, row->player)));
    sheet->table.head_fact_count = sheet->table.fact_count;
}

/* A round to come has its line too, for a pen. */
static void put_card_line(struct sheet *sheet, int player, int round)
{
    bool is_paired = round <= (sheet->request.round ?: ta_tourney_paired_rounds(sheet->tourney));
    ta_card_line line = is_paired ? ta_tourney_card_line(sheet->tourney, player, round) : (ta_card_line){0};
    bool is_known = line.sitting != TA_SIT_AT_BOARD || line.outcome != TA_OUTCOME_PENDING;
    struct cell opponent =
        line.opponent ? name_cell(sheet, line.opponent) : sitting_cell(sheet, line.sitting);
    struct cell color = line.opponent ? text_cell(say(sheet, color_words[line.color])) : NO_CELL;
    sheet_put(sheet, WORDS("Round"), COLUMN_CENTRED, number_cell(round));
    if (sheet->plan->system == TA_MONRAD)
        sheet_put(sheet, IN_CONTEXT("the order of Monrad's cards", "Pile"), COLUMN_CENTRED | COLUMN_MINOR,
                  number_cell(line.pile));
    sheet_put(sheet, IN_CONTEXT("print-out", "Board"), COLUMN_CENTRED, number_cell(line.board));
    sheet_put(sheet, sheet->request.format == SHEET_CSV ? WORDS("Opponent's no.") : WORDS("No."),
              COLUMN_MINOR, number_cell(line.opponent));
    sheet_put(sheet, WORDS("Opponent"), COLUMN_WORDS, opponent);
    sheet_put(sheet, WORDS("Colour"), COLUMN_CENTRED,
              ta_outcome_is_forfeit(line.outcome) ? text_cell(say(sheet, WORDS("forfeit"))) : color);
    sheet_put(sheet, IN_CONTEXT("a narrow column", "Result"), COLUMN_CENTRED,
              is_known ? points_cell(line.points) : NO_CELL);
    sheet_put(sheet, WORDS("Total"), COLUMN_CENTRED | COLUMN_MAIN,
              is_known ? points_cell(line.score) : NO_CELL);
    sheet_put(sheet, WORDS("Opp. pts"), COLUMN_CENTRED | COLUMN_MINOR,
              line.opponent && sheet->round ? points_cell(points_of(sheet, line.opponent)) : NO_CELL);
    end_row(sheet);
}

static void put_card_foot(struct sheet *sheet, const ta_standing *row)
{
    put_fact(sheet, IN_CONTEXT("print-out", "Place"), number_cell(row->place));
    put_fact(sheet, score_label(sheet), row->place ? points_cell(row->score) : NO_CELL);
    if (sheet->request.format == SHEET_CSV || deduction_of(sheet, row).kind != CELL_EMPTY)
        put_fact(sheet, WORDS("Deducted"), deduction_of(sheet, row));
    for (const ta_tiebreak *tie = ta_plan_tiebreaks(sheet->plan); *tie != TA_TIE_LOT; tie++)
        put_fact(sheet, tie_labels[*tie], row->place ? points_cell(row->ties[*tie]) : NO_CELL);
    put_fact(sheet, WORDS("New rating"), row->place ? number_cell((int)round(row->rating_after)) : NO_CELL);
}

void fill_cards(struct sheet *sheet)
{
    ta_standing *rows = work_out(sheet, true);
    int player = sheet->request.player, rounds = ta_tourney_planned_rounds(sheet->tourney);
    if (player)
        choose_rows(sheet, 1);
    for (int i = sheet->first_row; i < sheet->end_row && !is_too_long(sheet); i++) {
        const ta_standing *row = &rows[player ? player - 1 : i];
        put_card_head(sheet, row);
        for (int round = 1; round <= rounds || round == 1; round++)
            put_card_line(sheet, row->player, round);
        put_card_foot(sheet, row);
        flush_table(sheet);
    }
    free(rows);
    if (!sheet->tables_written)
        flush_table(sheet);
}
