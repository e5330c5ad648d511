/* Writing the table that the European Go Database takes. */
#include "core/tourney/export.h"

/* A value cannot hold the brackets that end it. */
static void write_value(ta_pen *pen, const char *text)
{
    for (; *text; text++)
        ta_pen_print(pen, "%c", *text == '[' ? '(' : *text == ']' ? ')' : *text);
}

static void write_tag(ta_pen *pen, const char *tag, const char *first, const char *second)
{
    if (!*first && !(second && *second))
        return;
    ta_pen_print(pen, "; %s[", tag);
    write_value(pen, first);
    if (second) {
        ta_pen_print(pen, ",");
        write_value(pen, second);
    }
    ta_pen_print(pen, "]\n");
}

static void write_header(ta_pen *pen, const ta_plan *plan, const char *title)
{
    write_tag(pen, "CL", (char[]){ta_plan_egf_class(plan), '\0'}, NULL);
    write_tag(pen, "EV", title, NULL);
    char country[4];
    write_tag(pen, "PC", *ta_country_code(plan->country, 2, country) ? country : plan->country, plan->place);
    write_tag(pen, "DT", plan->first_day, *plan->last_day ? plan->last_day : plan->first_day);
    ta_pen_print(pen, "; HA[h%d]\n; KM[", plan->max_stones ? plan->handicap_reduction : 9);
    ta_pen_points(pen, plan->komi);
    ta_pen_print(pen, "]\n");
    if (plan->time.system != TA_UNTIMED)
        ta_pen_print(pen, "; TM[%d]\n", (int)(ta_plan_adjusted_ms(plan) / MINUTES(1)));
    write_tag(pen, "CM", plan->time_note, NULL);
    ta_pen_print(pen, ";\n; Pl Name Rk Co Club %s SOS SOSOS\n", plan->system == TA_MCMAHON ? "MMS" : "Pts");
}

static void write_player(ta_pen *pen, const ta_plan *plan, const ta_entrant *entrant)
{
    enum { NAME_WIDTH = 31 };
    ta_name_parts name = ta_entrant_name_parts(entrant);
    char surname[TA_LABEL_SIZE], given[TA_LABEL_SIZE], rank[TA_RANK_TEXT_SIZE], country[4], club[5];
    ta_name_word(name.surname, surname);
    ta_name_word(name.given, given);
    ta_country_code(*entrant->country ? entrant->country : plan->country, 2, country);
    ta_pen_print(pen, "%s %-*s %3s %s %-4s", surname, max_int(0, NAME_WIDTH - 1 - (int)strlen(surname)),
                 given, ta_rank_for_file(entrant, rank), *country ? country : "XX",
                 ta_club_code(entrant->club, club));
}

static void write_points(ta_pen *pen, double points)
{
    char text[16];
    ta_pen_points(&(ta_pen){text, sizeof text}, points);
    ta_pen_print(pen, " %5s", text);
}

/* Both sides of a game must agree, so one that nobody won or drew is written as no game. */
static void write_round(ta_export *export, const ta_tourney *tourney, int player, int round)
{
    const ta_pairing *pairing = pairing_of(tourney, player, round);
    char sign = "-=+"[ta_round_halves(tourney, player, round)];
    bool is_forfeit =
        pairing && is_within(pairing->outcome, TA_OUTCOME_WHITE_BY_FORFEIT, TA_OUTCOME_BLACK_BY_FORFEIT);
    if (is_forfeit || (pairing && pairing->outcome <= TA_OUTCOME_DRAW))
        ta_pen_print(&export->pen, " %4d%c%c%c%d", export->places[opponent_in(pairing, player)], sign,
                     is_forfeit ? '!' : '/', "bw"[color_in(pairing, player)], pairing -> handicap);
    else
        ta_pen_print(&export->pen, " %4d%c   ", 0, sign);
}

ta_status ta_egf_write(const ta_tourney *tourney, const ta_export_options *options, char **text)
{
    int rounds = ta_finished_rounds(tourney);
    ta_export export;
    if (!ta_export_begin(&export, tourney, rounds))
        return TA_NO_MEMORY;
    ta_pen *pen = &export.pen;
    write_header(pen, &tourney->plan, title_for(tourney, options));
    for (const ta_standing *row = export.rows; row < export.rows + tourney->card_count; row++) {
        const ta_entrant *entrant = &tourney->cards[row->player - 1].entrant;
        ta_pen_print(pen, "%4d ", row->place);
        write_player(pen, &tourney->plan, entrant);
        write_points(pen, row->score);
        write_points(pen, row->ties[TA_TIE_SOS]);
        write_points(pen, row->ties[TA_TIE_SOSOS]);
        for (int round = 1; round <= rounds; round++)
            write_round(&export, tourney, row->player, round);
        if (*entrant->id && !entrant->id[strspn(entrant->id, "0123456789")])
            ta_pen_print(pen, " |%s", entrant->id);
        while (pen->text[pen->length - 1] == ' ')
            pen->length--;
        ta_pen_print(pen, "\n");
    }
    *text = ta_export_end(&export);
    return TA_OK;
}
