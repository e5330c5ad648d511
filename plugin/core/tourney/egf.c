/* Writing the table that the European Go Database takes. */
#include <tachiai/rank.h>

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
    write_tag(pen, "PC", plan->country, plan->place);
    write_tag(pen, "DT", plan->first_day, *plan->last_day ? plan->last_day : plan->first_day);
    ta_pen_print(pen, "; HA[h%d]\n; KM[", plan->max_stones ? plan->handicap_reduction : 9);
    ta_pen_points(pen, plan->komi);
    ta_pen_print(pen, "]\n");
    if (plan->time.system != TA_UNTIMED)
        ta_pen_print(pen, "; TM[%d]\n", (int)(ta_plan_adjusted_ms(plan) / MINUTES(1)));
    write_tag(pen, "CM", plan->time_note, NULL);
    ta_pen_print(pen, ";\n; Pl Name Rk Co Club Pts SOS SOSOS\n");
}

/* Part of a name as one field, with _ for whatever could end the field or begin a comment. */
static void write_word(ta_pen *pen, const char *start, const char *end)
{
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    if (start >= end)
        ta_pen_print(pen, "-");
    for (; start < end; start++) {
        bool is_kept =
            *start & 0x80 || is_ascii_letter(*start) || is_ascii_digit(*start) || strchr("-'.", *start);
        pen->text[pen->length++] = (char)(is_kept ? *start : '_');
    }
    ta_pen_print(pen, " ");
}

/* The surname is before a comma; failing that it is the last word in Latin letters, and the first in others.
 */
static void write_name(ta_pen *pen, const char *full_name)
{
    enum { WIDTH = 32 };
    char name[TA_LABEL_SIZE];
    bool is_latin = ta_unaccent(full_name, name);
    size_t start = pen->length;
    const char *end = name + strlen(name), *cut = strchr(name, ',');
    if (cut || !is_latin) {
        cut = cut ?: name + strcspn(name, " ");
        write_word(pen, name, cut);
        write_word(pen, cut + (cut < end), end);
    } else {
        for (cut = end; cut > name && cut[-1] != ' ';)
            cut--;
        write_word(pen, cut, end);
        write_word(pen, name, cut);
    }
    ta_pen_print(pen, "%*s", max_int(0, WIDTH - (int)(pen->length - start)), "");
}

/* 2100 is 1 dan, and a rank is 100 points. With nothing to go by, a player is a beginner. */
static void write_rank(ta_pen *pen, const ta_entrant *entrant)
{
    char rank[TA_RANK_TEXT_SIZE];
    int from_30k = entrant->rating ? min_int((entrant->rating + 950) / 100, 38) : 0;
    if (entrant->class_number)
        ta_pen_print(pen, "%3s", ta_rank_format(entrant->class_number, rank));
    else
        ta_pen_print(pen, from_30k < 30 ? "%2dk" : "%2dd", from_30k < 30 ? 30 - from_30k : from_30k - 29);
}

static void write_home(ta_pen *pen, const ta_plan *plan, const ta_entrant *entrant)
{
    char country[4], plain[TA_LABEL_SIZE], club[5] = "";
    ta_country_code(*entrant->country ? entrant->country : plan->country, 2, country);
    ta_unaccent(entrant->club, plain);
    for (size_t i = 0, length = 0; plain[i] && length + 1 < sizeof club; i++)
        if (is_ascii_letter(plain[i]) || is_ascii_digit(plain[i]))
            club[length++] = plain[i];
    ta_pen_print(pen, " %s %-4s", *country ? country : "XX", *club ? club : "xxxx");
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
    int rounds = 0;
    while (rounds < tourney->round_count &&
           !ta_tourney_count_outcomes(tourney, rounds + 1, TA_OUTCOME_PENDING))
        rounds++;
    ta_export export;
    if (!ta_export_begin(&export, tourney, rounds))
        return TA_NO_MEMORY;
    ta_pen *pen = &export.pen;
    write_header(pen, &tourney->plan, title_for(tourney, options));
    for (const ta_standing *row = export.rows; row < export.rows + tourney->card_count; row++) {
        const ta_entrant *entrant = &tourney->cards[row->player - 1].entrant;
        ta_pen_print(pen, "%4d ", row->place);
        write_name(pen, entrant->name);
        write_rank(pen, entrant);
        write_home(pen, &tourney->plan, entrant);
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
