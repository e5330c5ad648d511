/* Writing the .tou file that the French federation rates from. Its columns are fixed. */
#include "core/tourney/calendar.h"
#include "core/tourney/export.h"

static void write_header(ta_pen *pen, const ta_plan *plan, const char *title)
{
    const char *day = plan->first_day;
    ta_pen_print(pen, ";name=%s\n", title);
    if (ta_is_date(day))
        ta_pen_print(pen, ";date=%.2s/%.2s/%.4s\n", day + 8, day + 5, day);
    ta_pen_print(pen, ";vill=%s\n;comm=%s\n;prog=Tachiai\n;size=%d\n", plan->place, title, plan->size);
    if (plan->time.system != TA_UNTIMED)
        ta_pen_print(pen, ";time=%d%s\n;ta=%d\n", (int)(plan->time.main_ms / MINUTES(1)),
                     plan->time.system == TA_ABSOLUTE ? "" : "+b",
                     (int)(ta_plan_adjusted_ms(plan) / MINUTES(1)));
    ta_pen_print(pen, ";komi=");
    ta_pen_points(pen, plan->komi);
    ta_pen_print(pen, "\n;Num Nom Prenom               Niv Licence Club\n");
}

static void write_player(ta_pen *pen, const ta_entrant *entrant, const ta_standing *row)
{
    ta_name_parts parts = ta_entrant_name_parts(entrant);
    char surname[TA_LABEL_SIZE], given[TA_LABEL_SIZE], name[25], licence[TA_LABEL_SIZE];
    char rank[TA_RANK_TEXT_SIZE], club[5];
    if (ta_name_word(parts.surname, surname) && ta_name_word(parts.given, given))
        ta_pen_print(&(ta_pen){name, sizeof name}, "%.22s %s", surname, given);
    else
        ta_pen_print(&(ta_pen){name, sizeof name}, "Player %d", row->player);
    ta_rank_for_file(entrant, rank);
    rank[strlen(rank) - 1] &= ~0x20; /* in capitals */
    bool has_licence = ta_unaccent(entrant->ffg_id, licence) && is_within((int64_t)strlen(licence), 1, 7);
    ta_pen_print(pen, "%4d %-25s%3s %-7s %-4s", row->place, name, rank, has_licence ? licence : "-------",
                 ta_club_code(entrant->club, club));
}

/* The format has no forfeits, so only a game that was played to a result names an opponent. */
static void write_round(ta_export *export, const ta_tourney *tourney, int player, int round)
{
    const ta_pairing *pairing = pairing_of(tourney, player, round);
    char sign = "-=+"[ta_round_halves(tourney, player, round)];
    if (pairing && pairing->outcome <= TA_OUTCOME_DRAW)
        ta_pen_print(&export->pen, " %4d%c%c%d", export->places[opponent_in(pairing, player)], sign,
                     "bw"[color_in(pairing, player)], pairing -> handicap);
    else
        ta_pen_print(&export->pen, "   0%c   ", sign);
}

ta_status ta_ffg_write(const ta_tourney *tourney, const ta_export_options *options, char **text)
{
    int rounds = ta_finished_rounds(tourney);
    ta_export export;
    if (tourney->card_count > TA_TRF_MAX_PLAYERS)
        return TA_FIELD_FULL;
    if (!ta_export_begin(&export, tourney, rounds))
        return TA_NO_MEMORY;
    write_header(&export.pen, &tourney->plan, title_for(tourney, options));
    for (const ta_standing *row = export.rows; row < export.rows + tourney->card_count; row++) {
        write_player(&export.pen, &tourney->cards[row->player - 1].entrant, row);
        for (int round = 1; round <= rounds; round++)
            write_round(&export, tourney, row->player, round);
        ta_pen_print(&export.pen, "\n");
    }
    *text = ta_export_end(&export);
    return TA_OK;
}
