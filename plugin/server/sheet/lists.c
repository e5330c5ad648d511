/* The plain lists: players, penalties and protests. */
#include "server/hall/tourney/views.h"
#include "server/sheet/table.h"

enum { DETAIL = COLUMN_WORDS | COLUMN_OPTIONAL, MINOR_DETAIL = DETAIL | COLUMN_MINOR };

/* For a director who types, while start numbers can still change. */
static struct cell key_cell(const struct sheet *sheet, int player)
{
    return (struct cell){CELL_KEY, .number = ta_tourney_player_key(sheet->tourney, player)};
}

void fill_players(struct sheet *sheet)
{
    choose_rows(sheet, ta_tourney_player_count(sheet->tourney));
    for (int player = sheet->first_row + 1; player <= sheet->end_row; player++) {
        const ta_entrant *entrant = entrant_of(sheet, player);
        sheet_put(sheet, WORDS("No."), 0, number_cell(player));
        sheet_put(sheet, IN_CONTEXT("print-out", "Name"), COLUMN_WORDS | COLUMN_MAIN,
                  name_cell(sheet, player));
        put_division(sheet, player);
        sheet_put(sheet, WORDS("Club"), DETAIL, text_cell(entrant->club));
        sheet_put(sheet, WORDS("Team"), MINOR_DETAIL, text_cell(entrant->team));
        if (sheet->request.is_private)
            sheet_put(sheet, WORDS("Born"), COLUMN_OPTIONAL, number_cell(entrant->birth_year));
        sheet_put(sheet, WORDS("Rating"), COLUMN_OPTIONAL, number_cell(entrant->rating));
        sheet_put(sheet, WORDS("Rank"), COLUMN_OPTIONAL, rank_cell(entrant));
        if (sheet->plan->system == TA_MCMAHON)
            sheet_put(sheet, WORDS("Start score"), 0,
                      points_cell(ta_tourney_start_score(sheet->tourney, player)));
        sheet_put(sheet, WORDS("Country"), MINOR_DETAIL, text_cell(entrant->country));
        sheet_put(sheet, WORDS("ID"), MINOR_DETAIL, text_cell(entrant->id));
        sheet_put(sheet, WORDS("Status"), DETAIL, presence_cell(sheet, player));
        if (sheet->request.is_private && sheet->request.format == SHEET_TEXT && !sheet->round)
            sheet_put(sheet, WORDS("Key"), 0, key_cell(sheet, player));
        end_row(sheet);
    }
    if (tourney_awaits_draw(sheet->tourney))
        buffer_print(&sheet->note, "%s", say(sheet, WORDS("The start numbers have not been drawn yet.")));
    flush_table(sheet);
}

static void put_whose(struct sheet *sheet, int item, int round, int player)
{
    sheet_put(sheet, WORDS("Item"), 0, number_cell(item));
    sheet_put(sheet, WORDS("Round"), 0, number_cell(round));
    sheet_put(sheet, WORDS("No."), COLUMN_MINOR, number_cell(player));
    sheet_put(sheet, IN_CONTEXT("print-out", "Name"), COLUMN_WORDS | COLUMN_MAIN, name_cell(sheet, player));
}

void fill_penalties(struct sheet *sheet)
{
    static const char *const kinds[TA_PENALTY_COUNT] = {
        WORDS("warning"),         WORDS("time given"), WORDS("time taken"), WORDS("sent from the hall"),
        WORDS("points deducted"), WORDS("game lost"),  WORDS("exclusion")};

    int count = 0;
    while (ta_tourney_penalty(sheet->tourney, count + 1))
        count++;
    choose_rows(sheet, count);
    for (int item = sheet->first_row + 1; item <= sheet->end_row; item++) {
        const ta_penalty *penalty = ta_tourney_penalty(sheet->tourney, item);
        bool is_points = penalty->kind == TA_PENALTY_POINTS;
        put_whose(sheet, item, penalty->round, penalty->player);
        sheet_put(sheet, WORDS("Penalty"), COLUMN_WORDS, text_cell(say(sheet, kinds[penalty->kind])));
        sheet_put(sheet, IN_CONTEXT("print-out", "Seconds"), COLUMN_OPTIONAL,
                  is_points ? NO_CELL : number_cell(penalty->amount));
        sheet_put(sheet, WORDS("Deducted"), COLUMN_OPTIONAL,
                  is_points ? points_cell(penalty->amount / 2.0) : NO_CELL);
        sheet_put(sheet, WORDS("Status"), DETAIL,
                  penalty->is_lifted ? text_cell(say(sheet, IN_CONTEXT("print-out", "lifted"))) : NO_CELL);
        if (sheet->request.is_private)
            sheet_put(sheet, WORDS("Reason"), DETAIL, text_cell(penalty->reason));
        end_row(sheet);
    }
    flush_table(sheet);
}

void fill_protests(struct sheet *sheet)
{
    static const char *const states[] = {IN_CONTEXT("print-out", "open"), WORDS("upheld"), WORDS("rejected")};

    int count = 0;
    while (ta_tourney_protest_at(sheet->tourney, count + 1))
        count++;
    choose_rows(sheet, count);
    for (int item = sheet->first_row + 1; item <= sheet->end_row; item++) {
        const ta_protest *protest = ta_tourney_protest_at(sheet->tourney, item);
        put_whose(sheet, item, protest->round, protest->player);
        sheet_put(sheet, WORDS("Status"), COLUMN_WORDS, text_cell(say(sheet, states[protest->state])));
        sheet_put(sheet, IN_CONTEXT("print-out", "Protest"), COLUMN_WORDS, text_cell(protest->complaint));
        sheet_put(sheet, IN_CONTEXT("print-out", "Answer"), DETAIL, text_cell(protest->answer));
        end_row(sheet);
    }
    flush_table(sheet);
}
