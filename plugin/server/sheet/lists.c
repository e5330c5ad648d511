/* The plain lists: players, penalties and protests. */
#include "server/sheet/table.h"

enum { DETAIL = COLUMN_WORDS | COLUMN_OPTIONAL, MINOR_DETAIL = DETAIL | COLUMN_MINOR };

void fill_players(struct sheet *sheet)
{
    choose_rows(sheet, ta_tourney_player_count(sheet->tourney));
    for (int player = sheet->first_row + 1; player <= sheet->end_row; player++) {
        const ta_entrant *entrant = entrant_of(sheet, player);
        put(sheet, WORD_NUMBER, 0, number_cell(player));
        put(sheet, WORD_NAME, COLUMN_WORDS | COLUMN_MAIN, name_cell(sheet, player));
        put(sheet, WORD_CLUB, DETAIL, text_cell(entrant->club));
        put(sheet, WORD_TEAM, MINOR_DETAIL, text_cell(entrant->team));
        if (sheet->request.is_private)
            put(sheet, WORD_BORN, COLUMN_OPTIONAL, number_cell(entrant->birth_year));
        put(sheet, WORD_RATING, COLUMN_OPTIONAL, number_cell(entrant->rating));
        put(sheet, WORD_RANK, COLUMN_OPTIONAL, rank_cell(entrant->class_number));
        put(sheet, WORD_COUNTRY, MINOR_DETAIL, text_cell(entrant->country));
        put(sheet, WORD_ID, MINOR_DETAIL, text_cell(entrant->id));
        put(sheet, WORD_STATUS, DETAIL, presence_cell(sheet, player));
        end_row(sheet);
    }
    flush_table(sheet);
}

static void put_whose(struct sheet *sheet, int item, int round, int player)
{
    put(sheet, WORD_ITEM, 0, number_cell(item));
    put(sheet, WORD_ROUND, 0, number_cell(round));
    put(sheet, WORD_NUMBER, COLUMN_MINOR, number_cell(player));
    put(sheet, WORD_NAME, COLUMN_WORDS | COLUMN_MAIN, name_cell(sheet, player));
}

void fill_penalties(struct sheet *sheet)
{
    int count = 0;
    while (ta_tourney_penalty(sheet->tourney, count + 1))
        count++;
    choose_rows(sheet, count);
    for (int item = sheet->first_row + 1; item <= sheet->end_row; item++) {
        const ta_penalty *penalty = ta_tourney_penalty(sheet->tourney, item);
        bool is_points = penalty->kind == TA_PENALTY_POINTS;
        put_whose(sheet, item, penalty->round, penalty->player);
        put(sheet, WORD_PENALTY, COLUMN_WORDS, text_cell(say(sheet, WORD_WARNING + penalty->kind)));
        put(sheet, WORD_SECONDS_COLUMN, COLUMN_OPTIONAL, is_points ? NO_CELL : number_cell(penalty->amount));
        put(sheet, WORD_DEDUCTED, COLUMN_OPTIONAL, is_points ? points_cell(penalty->amount / 2.0) : NO_CELL);
        put(sheet, WORD_STATUS, DETAIL, penalty->is_lifted ? text_cell(say(sheet, WORD_LIFTED)) : NO_CELL);
        if (sheet->request.is_private)
            put(sheet, WORD_REASON, DETAIL, text_cell(penalty->reason));
        end_row(sheet);
    }
    flush_table(sheet);
}

void fill_protests(struct sheet *sheet)
{
    int count = 0;
    while (ta_tourney_protest_at(sheet->tourney, count + 1))
        count++;
    choose_rows(sheet, count);
    for (int item = sheet->first_row + 1; item <= sheet->end_row; item++) {
        const ta_protest *protest = ta_tourney_protest_at(sheet->tourney, item);
        put_whose(sheet, item, protest->round, protest->player);
        put(sheet, WORD_STATUS, COLUMN_WORDS, text_cell(say(sheet, WORD_UNDECIDED + protest->state)));
        put(sheet, WORD_COMPLAINT, COLUMN_WORDS, text_cell(protest->complaint));
        put(sheet, WORD_ANSWER, DETAIL, text_cell(protest->answer));
        end_row(sheet);
    }
    flush_table(sheet);
}
