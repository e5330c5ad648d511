/* Writing results for the American Go Association. */
#include "core/tourney/export.h"

enum { FIRST_SPARE_ID = 99999 };

static void write_header(ta_pen *pen, const ta_plan *plan, const char *title)
{
    ta_pen_print(pen, "TOURNEY\t%s%s%s\n", title, *plan->place ? ", " : "", plan->place);
    if (*plan->first_day)
        ta_pen_print(pen, "\tstart=%s\n\tfinish=%s\n", plan->first_day,
                     *plan->last_day ? plan->last_day : plan->first_day);
}

/* Fills `ids`, by start number. */
static void write_players(ta_pen *pen, const ta_tourney *tourney, int *ids)
{
    int spare_id = FIRST_SPARE_ID;
    ta_pen_print(pen, "PLAYERS\n");
    EACH_PLAYER (player, tourney) {
        const ta_entrant *entrant = &tourney->cards[player - 1].entrant;
        ta_name_parts name = ta_entrant_name_parts(entrant);
        char surname[TA_LABEL_SIZE], given[TA_LABEL_SIZE], rank[TA_RANK_TEXT_SIZE];
        int64_t id;
        ids[player] = ta_field_numbers(entrant->aga_id, &id, 1, INT32_MAX) == 1 && id ? (int)id : spare_id--;
        ta_unaccent(name.surname, surname);
        ta_unaccent(name.given, given);
        ta_pen_print(pen, "%d\t%s, %s\t%s\n", ids[player], surname, *given ? given : "-",
                     ta_rank_for_file(entrant, rank));
    }
}

/* Komi is written without its half point, and a game with no komi and no stones has the handicap 0. */
static void write_games(ta_pen *pen, const ta_tourney *tourney, int round, const int *ids)
{
    ta_pen_print(pen, "\nGAMES %d\n", round);
    const ta_pairing *game;
    for (int board = 1; (game = ta_tourney_board(tourney, round, board)); board++)
        if (is_within(game->outcome, TA_OUTCOME_WHITE, TA_OUTCOME_BLACK) && !game->is_unrated)
            ta_pen_print(pen, "%d\t%d\t%c\t%d\t%d\n", ids[game->players[TA_WHITE]],
                         ids[game->players[TA_BLACK]], game->outcome == TA_OUTCOME_WHITE ? 'W' : 'B',
                         game->handicap > 1 ? game->handicap : 0,
                         game->handicap ? 0 : (int)tourney->plan.komi);
}

ta_status ta_aga_write(const ta_tourney *tourney, const ta_export_options *options, char **text)
{
    ta_export export;
    if (!ta_export_begin(&export, tourney, tourney->round_count))
        return TA_NO_MEMORY;
    int *ids = export.places; /* the file has no places */
    write_header(&export.pen, &tourney->plan, title_for(tourney, options));
    write_players(&export.pen, tourney, ids);
    for (int round = 1; round <= ta_tourney_scored_rounds(tourney); round++)
        write_games(&export.pen, tourney, round, ids);
    ta_pen_print(&export.pen, "\nEND\n");
    *text = ta_export_end(&export);
    return TA_OK;
}
