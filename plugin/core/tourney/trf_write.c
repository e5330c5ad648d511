/* Writing FIDE's TRF16, with the lines XXR, XXC and XXZ that pairing programs add. */
#include <stdlib.h>

#include "core/tourney/export.h"

static void write_fact(ta_pen *pen, const char *code, const char *text)
{
    if (*text)
        ta_pen_print(pen, "%s %s\r\n", code, text);
}

static void write_day(ta_pen *pen, const char *code, const char *day)
{
    char date[TA_LABEL_SIZE];
    memcpy(date, day, strlen(day) + 1);
    respell_date(date, '-', '/');
    write_fact(pen, code, date);
}

static bool is_away_next(const ta_tourney *tourney, int player)
{
    return tourney->round_count < ta_tourney_planned_rounds(tourney) &&
           (ta_tourney_presence(tourney, player) != TA_PRESENT ||
            ta_tourney_excuse_of(tourney, player, tourney->round_count + 1) == TA_SIT_ABSENT);
}

static void write_header(ta_pen *pen, const ta_tourney *tourney, const char *title, int team_count)
{
    static const char *const types[] = {"Swiss-System", "Round Robin", "Double Round Robin", "McMahon",
                                        "Swiss-System"};
    const ta_plan *plan = &tourney->plan;
    int rated_count = 0, away_count = 0;
    for (int player = 1; player <= tourney->card_count; player++)
        rated_count += tourney->cards[player - 1].entrant.rating > 0;
    char time[TA_TIME_TEXT_SIZE] = "";
    if (plan->time.system != TA_UNTIMED)
        ta_time_format(&plan->time, time);

    write_fact(pen, "012", title);
    write_fact(pen, "022", plan->place);
    write_fact(pen, "032", plan->country);
    write_day(pen, "042", plan->first_day);
    write_day(pen, "052", plan->last_day);
    ta_pen_print(pen, "062 %d\r\n072 %d\r\n082 %d\r\n092 Individual: %s\r\n", tourney->card_count,
                 rated_count, team_count, types[plan->system]);
    write_fact(pen, "102", plan->arbiter);
    write_fact(pen, "112", plan->deputies);
    write_fact(pen, "122", *plan->time_note ? plan->time_note : time);
    ta_pen_print(pen, "XXR %d\r\n", ta_tourney_planned_rounds(tourney));
    if (!tourney->round_count)
        write_fact(pen, "XXC", ta_plan_is_all_play_all(plan) ? "white1" : "black1");
    for (int player = 1; player <= tourney->card_count; player++)
        if (is_away_next(tourney, player))
            ta_pen_print(pen, "%s %d", away_count++ ? "" : "XXZ", player);
    if (away_count)
        ta_pen_print(pen, "\r\n");
}

/* ---- Players ---- */

static const char sitting_codes[] = {[TA_SIT_BYE] = 'U',
                                     [TA_SIT_ABSENT] = 'Z',
                                     [TA_SIT_ABSENT_HALF] = 'H',
                                     [TA_SIT_ABSENT_FULL] = 'F',
                                     [TA_SIT_IDLE] = 'Z'};

static char result_code(const ta_pairing *pairing, ta_color color)
{
    int halves = (int)(2 * ta_outcome_points(pairing->outcome, color));
    if (pairing->outcome == TA_OUTCOME_PENDING)
        return ' ';
    if (ta_outcome_is_forfeit(pairing->outcome))
        return halves ? '+' : '-';
    return (pairing->is_unrated || pairing->outcome > TA_OUTCOME_DRAW ? "LDW" : "0=1")[halves];
}

static void write_round(ta_pen *pen, const ta_tourney *tourney, int player, int round)
{
    bool is_paired = round <= tourney->round_count;
    const ta_pairing *pairing = is_paired ? pairing_of(tourney, player, round) : NULL;
    ta_sitting sitting =
        is_paired ? seat_of(tourney, player, round).sitting : ta_tourney_excuse_of(tourney, player, round);
    bool is_in_header = round == tourney->round_count + 1 && is_away_next(tourney, player);
    if (pairing)
        ta_pen_print(pen, "  %4d %c %c", opponent_in(pairing, player), "bw"[color_in(pairing, player)],
                     result_code(pairing, color_in(pairing, player)));
    else if (sitting != TA_SIT_AT_BOARD && !is_in_header)
        ta_pen_print(pen, "  0000 - %c", sitting_codes[sitting]);
    else
        ta_pen_print(pen, "%10s", "");
}

/* Right-aligned, or blank if it would not fit: half an id is another player's. */
static void write_short(ta_pen *pen, int width, const char *text)
{
    char plain[TA_LABEL_SIZE];
    bool fits = ta_unaccent(text, plain) && strlen(plain) <= (size_t)width;
    ta_pen_print(pen, "%*s", width, fits ? plain : "");
}

static void write_player(ta_export *export, const ta_tourney *tourney, int player, bool has_births)
{
    ta_pen *pen = &export->pen;
    const ta_entrant *entrant = &tourney->cards[player - 1].entrant;
    char name[TA_LABEL_SIZE], country[4];
    if (!ta_unaccent(entrant->name, name) || !name[strspn(name, " ")])
        ta_pen_print(&(ta_pen){name, sizeof name}, "Player %d", player);
    ta_pen_print(pen, "001 %4d ", player);
    write_short(pen, 1, entrant->sex);
    write_short(pen, 3, entrant->title);
    ta_pen_print(pen, " %-33.33s %4.0d %3s ", name, entrant->rating,
                 ta_country_code(entrant->country, 3, country));
    write_short(pen, 11, entrant->id);
    int year = has_births ? entrant->birth_year : 0;
    ta_pen_print(pen, " %4.0d%6s", year, year ? "/00/00" : "");

    /* Without deductions, since pairing programs check the sum. */
    int halves = ta_wins_halves(tourney, player, tourney->round_count);
    ta_pen_print(pen, halves < 200 ? " %2d.%d" : " %4d", halves / 2, halves % 2 * 5);
    ta_pen_print(pen, " %4.0d", ta_tourney_scored_rounds(tourney) ? export->places[player] : 0);
    for (int round = 1; round <= ta_tourney_planned_rounds(tourney); round++)
        write_round(pen, tourney, player, round);
    while (pen->text[pen->length - 1] == ' ')
        pen->length--;
    ta_pen_print(pen, "\r\n");
}

/* ---- Teams ---- */

struct member {
    const char *team;
    int player;
};

static int compare_members(const void *left, const void *right)
{
    const struct member *a = left, *b = right;
    return strcmp(a->team, b->team) ?: a->player - b->player;
}

static bool begins_team(const struct member *members, int index)
{
    return index == 0 || strcmp(members[index].team, members[index - 1].team) != 0;
}

static void write_teams(ta_pen *pen, const struct member *members, int count)
{
    for (int i = 0, team = 0; i < count; i++) {
        if (begins_team(members, i)) {
            char name[TA_LABEL_SIZE];
            team++;
            if (!ta_unaccent(members[i].team, name))
                ta_pen_print(&(ta_pen){name, sizeof name}, "Team %d", team);
            ta_pen_print(pen, "013 %-31.31s", name);
        }
        ta_pen_print(pen, " %4d%s", members[i].player,
                     i + 1 == count || begins_team(members, i + 1) ? "\r\n" : "");
    }
}

ta_status ta_trf_write(const ta_tourney *tourney, const ta_export_options *options, char **text)
{
    if (tourney->card_count > TA_TRF_MAX_PLAYERS)
        return TA_FIELD_FULL;
    ta_export export;
    struct member *members = calloc((size_t)tourney->card_count + 1, sizeof *members);
    if (!members || !ta_export_begin(&export, tourney, ta_tourney_scored_rounds(tourney))) {
        free(members);
        return TA_NO_MEMORY;
    }
    int member_count = 0, team_count = 0;
    for (int player = 1; player <= tourney->card_count; player++)
        if (*tourney->cards[player - 1].entrant.team)
            members[member_count++] = (struct member){tourney->cards[player - 1].entrant.team, player};
    qsort(members, (size_t)member_count, sizeof *members, compare_members);
    for (int i = 0; i < member_count; i++)
        team_count += begins_team(members, i);

    write_header(&export.pen, tourney, title_for(tourney, options), team_count);
    for (int player = 1; player <= tourney->card_count; player++)
        write_player(&export, tourney, player, options->has_births);
    write_teams(&export.pen, members, member_count);
    free(members);
    *text = ta_export_end(&export);
    return TA_OK;
}
