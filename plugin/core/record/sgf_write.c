#include <tachiai/sgf.h>

#include <string.h>

#include <tachiai/panel.h>

#include "common/util.h"
#include "core/fields.h"
#include "core/record/komi.h"

static const char letters[] = {[TA_BLACK] = 'B', [TA_WHITE] = 'W'};

static void write_text(ta_pen *pen, const char *property, const char *text)
{
    if (!text)
        return;
    ta_pen_print(pen, "%s[", property);
    for (; *text; text++) {
        bool is_control = (unsigned char)*text < ' ';
        ta_pen_print(pen, "%s%c", *text == ']' || *text == '\\' ? "\\" : "", is_control ? ' ' : *text);
    }
    ta_pen_print(pen, "]");
}

static void write_point(ta_pen *pen, ta_point point)
{
    if (point == TA_PASS)
        ta_pen_print(pen, "[]");
    else
        ta_pen_print(pen, "[%c%c]", 'a' + ta_point_column(point), 'a' + ta_point_row(point));
}

/* Lists the points that `colors` gives to `color`. A property without a value would be invalid. */
static void write_points(ta_pen *pen, const char *property, const ta_board *board, const uint8_t *colors,
                         ta_color color)
{
    EACH_POINT (point, board) {
        if (colors[point] != color)
            continue;
        ta_pen_print(pen, "%s", property);
        write_point(pen, point);
        property = "";
    }
}

/* OT is free text; these are the wordings that other programs recognise. */
static void write_time_control(ta_pen *pen, const ta_time_control *time)
{
    int period_s = time->period_ms / 1000, extra_s = time->extra_ms / 1000;
    if (time->system != TA_UNTIMED)
        ta_pen_print(pen, "TM[%d]", time->main_ms / 1000);
    if (time->system == TA_FISCHER)
        ta_pen_print(pen, "OT[%d fischer]", extra_s);
    if (time->system == TA_CANADIAN)
        ta_pen_print(pen, "OT[%d/%d Canadian]", time->count, period_s);
    if (time->system == TA_BYOYOMI)
        ta_pen_print(pen, "OT[%dx%d byo-yomi]", time->count, period_s);
    if (time->system == TA_CORRESPONDENCE)
        ta_pen_print(pen, "OT[%d simple]", period_s);
    if (time->system == TA_NHK)
        ta_pen_print(pen, "OT[%d s a move, %dx%d s reserve (NHK)]", period_s, time->count, extra_s);
}

static void write_root(ta_pen *pen, const ta_game *game, const ta_sgf_info *info)
{
    const ta_terms *terms = ta_game_terms(game);
    ta_pen_print(pen, ";GM[1]FF[4]CA[UTF-8]RU[%s]SZ[%d", ta_rule_set_about(terms->rule_set)->sgf_name,
                 terms->width);
    if (terms->height != terms->width)
        ta_pen_print(pen, ":%d", terms->height);
    ta_pen_print(pen, "]KM[");
    ta_pen_points(pen, terms->komi);
    ta_pen_print(pen, "%s]", komi_looks_like_hundredths((int)(terms->komi * 100)) ? ".0" : "");
    write_time_control(pen, &terms->time);
    ta_pen_print(pen, "\n");

    write_text(pen, "PB", info->name[TA_BLACK]);
    write_text(pen, "BR", info->rank[TA_BLACK]);
    write_text(pen, "PW", info->name[TA_WHITE]);
    write_text(pen, "WR", info->rank[TA_WHITE]);
    write_text(pen, "DT", info->date);
    write_text(pen, "PC", info->place);
    const ta_result *result = ta_game_result(game);
    if (result && ta_result_is_both_lose(result)) {
        write_text(pen, "RE", "Void");
        write_text(pen, "GC", TA_SGF_BOTH_LOST);
    } else if (result) {
        char text[TA_RESULT_TEXT_SIZE];
        write_text(pen, "RE", ta_result_format(result, text));
    }
    if (terms->handicap) {
        ta_board board;
        ta_game_first_board(game, &board);
        ta_pen_print(pen, "HA[%d]", terms->handicap);
        write_points(pen, "AB", &board, board.stones, TA_BLACK);
    }
}

static void write_move(ta_pen *pen, const ta_time_control *time, ta_move move)
{
    char letter = letters[move.who];
    ta_pen_print(pen, "\n;%c", letter);
    write_point(pen, move.point);
    if (time->system == TA_UNTIMED)
        return;
    ta_clock clock = move.clock;
    int left_ms = clock.main_ms ? clock.main_ms : clock.period_ms;
    ta_pen_print(pen, "%cL[%d.%03d]", letter, left_ms / 1000, left_ms % 1000);
    if (!clock.main_ms && time->period_ms) {
        int count =
            time->system == TA_CANADIAN ? clock.stones : clock.reserves + (time->system == TA_BYOYOMI);
        ta_pen_print(pen, "O%c[%d]", letter, count);
    }
}

/* Up to the last move, whose node is left open. The last `cycle_length` moves are named as a cycle. */
static void write_game(ta_pen *pen, const ta_game *game, const ta_sgf_info *info, int cycle_length)
{
    int count = ta_game_move_count(game), cycle_start = count - cycle_length;
    ta_pen_print(pen, "(");
    write_root(pen, game, info);
    for (int i = 0; i < count; i++) {
        write_move(pen, &ta_game_terms(game)->time, ta_game_move(game, i));
        if (i >= cycle_start)
            ta_pen_print(pen, "C[Move %d of a cycle of %d, which repeats the position after move %d.]",
                         i + 1 - cycle_start, cycle_length, cycle_start);
    }
}

static void write_territory(ta_pen *pen, const ta_board *board, const ta_count *count)
{
    write_points(pen, "\nTB", board, count->owner, TA_BLACK);
    write_points(pen, "\nTW", board, count->owner, TA_WHITE);
}

static void write_markup(ta_pen *pen, const char *property, const ta_board *board, const ta_points *points)
{
    uint8_t listed[TA_MAX_POINTS];
    memset(listed, TA_NONE, sizeof listed);
    for (int i = 0; i < points->count; i++)
        listed[points->at[i]] = TA_BLACK;
    write_points(pen, property, board, listed, TA_BLACK);
}

size_t ta_sgf_write(const ta_game *game, const ta_sgf_info *info, char *text, size_t size)
{
    ta_pen pen = {.text = text, .size = size};
    write_game(&pen, game, info, 0);
    const ta_result *result = ta_game_result(game);
    if (result && result->reason == TA_BY_COUNT) {
        ta_count count;
        ta_game_count(game, &count);
        write_territory(&pen, ta_game_board(game), &count);
    }
    ta_pen_print(&pen, ")\n");
    return pen.length;
}

static void write_cycle(ta_pen *pen, const ta_game *game, int cycle_length)
{
    uint8_t played[TA_MAX_POINTS];
    memset(played, TA_NONE, sizeof played);
    for (int i = 1; i <= cycle_length; i++)
        played[ta_game_move(game, ta_game_move_count(game) - i).point] = TA_BLACK;
    write_points(pen, "\nTR", ta_game_board(game), played, TA_BLACK);
}

static void write_proposal(ta_pen *pen, const ta_game *game, const ta_review *review, ta_color whose)
{
    ta_party party = ta_game_party(game, whose);
    ta_points dead;
    ta_game_proposal(game, whose, &dead);
    write_markup(pen, "\nMA", ta_game_board(game), &dead);
    if (review)
        write_territory(pen, ta_game_board(game), &review->tally[whose].count);
    ta_pen_print(pen, "\nC[%s's proposal%s, with the dead stones crossed.",
                 whose == TA_BLACK ? "Black" : "White",
                 party.is_silent && !party.has_accepted ? ", which the adviser made" : "");
    EACH_COLOR (color) {
        if (review) {
            ta_pen_print(pen, " %s has ", color == TA_BLACK ? "Black" : "White");
            ta_pen_points(pen, review->tally[whose].count.score[color]);
            ta_pen_print(pen, ".");
        }
    }
    ta_pen_print(pen, "]");
}

size_t ta_sgf_write_case(const ta_game *game, const ta_sgf_info *info, const ta_review *review,
                         ta_color whose, char *text, size_t size)
{
    ta_points dead;
    bool had_proposals = ta_game_proposal(game, TA_BLACK, &dead);
    int cycle_length = had_proposals ? 0 : ta_game_cycle_length(game);
    if (!cycle_length && (!had_proposals || whose == TA_NONE))
        return ta_sgf_write(game, info, text, size);

    ta_pen pen = {.text = text, .size = size};
    write_game(&pen, game, info, cycle_length);
    if (cycle_length)
        write_cycle(&pen, game, cycle_length);
    else
        write_proposal(&pen, game, review, whose);
    ta_pen_print(&pen, ")\n");
    return pen.length;
}
