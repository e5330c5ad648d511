#include "server/upstream/script.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/log.h"
#include "server/upstream/dialect.h"

/* ---- The course that the game wants ---- */

static ta_color turn_of(const struct course *course)
{
    return (course->move_count + (course->handicap > 0)) % 2 ? TA_WHITE : TA_BLACK;
}

static bool ends_in_pass(const struct course *course)
{
    return course->move_count && course->moves[course->move_count - 1] == TA_PASS;
}

static void add_move(struct course *course, ta_point point)
{
    enum { GROWTH = 64 };
    if (course->move_count % GROWTH == 0)
        course->moves =
            must(realloc(course->moves, (size_t)(course->move_count + GROWTH) * sizeof *course->moves));
    course->moves[course->move_count++] = point;
}

/* Passes are left out and put in as the turn needs, so a stop and a resumption leave no trace. */
static void add_stone(struct course *course, ta_color who, ta_point point)
{
    if (turn_of(course) != who)
        add_move(course, TA_PASS);
    add_move(course, point);
}

static void chart(struct course *course, const ta_game *referee)
{
    const ta_terms *terms = ta_game_terms(referee);
    bool is_free = terms->rules.free_placement;
    course->handicap = !is_free && dialect_knows_star_points(terms->width) ? terms->handicap : 0;
    course->komi = terms->komi;
    course->move_count = 0;
    ta_point placed[TA_MAX_HANDICAP];
    for (int i = 0, count = ta_game_placed_stones(referee, placed); i < count; i++)
        add_stone(course, TA_BLACK, placed[i]);
    ta_board first;
    ta_game_first_board(referee, &first);
    EACH_POINT (point, &first)
        if (!is_free && !course->handicap && first.stones[point] == TA_BLACK)
            add_stone(course, TA_BLACK, point);

    bool has_passed = false;
    for (int i = 0; i < ta_game_move_count(referee); i++) {
        ta_move move = ta_game_move(referee, i);
        if (move.point != TA_PASS)
            add_stone(course, move.who, move.point);
        has_passed = move.point == TA_PASS && (has_passed || move.who == turn_of(course));
    }
    if (has_passed)
        add_move(course, TA_PASS);
}

/* Upstream counts by flood fill. If that differs from the true result, the loser resigns instead. */
static void note_count(struct script *script, const ta_game *referee, const ta_result *result)
{
    const ta_board *board = ta_game_board(referee);
    ta_points dead, string;
    ta_count plain;
    ta_game_dead_stones(referee, &dead);
    ta_count_plain(board, &dead, ta_game_terms(referee)->komi, &plain);
    script->white_lead = result->score[TA_WHITE] - result->score[TA_BLACK];
    script->is_countable = plain.score[TA_WHITE] - plain.score[TA_BLACK] == script->white_lead;

    bool is_named[TA_MAX_POINTS] = {false};
    for (int i = 0; i < dead.count; i++) {
        if (is_named[dead.at[i]])
            continue;
        script->dead.at[script->dead.count++] = dead.at[i];
        ta_board_string(board, dead.at[i], &string);
        for (int j = 0; j < string.count; j++)
            is_named[string.at[j]] = true;
    }
}

void script_update(struct script *script, const struct game *game)
{
    const ta_result *result = ta_game_result(game->referee);
    if (script->has_ended)
        return;
    chart(&script->wanted, game->referee);
    script->has_ended = result || ta_game_phase(game->referee) == TA_ADJOURNED;
    script->winner = result ? result->winner : TA_NONE;
    char text[TA_RESULT_TEXT_SIZE];
    if (result)
        snprintf(script->verdict, sizeof script->verdict, "The result is %s (%s).",
                 ta_result_format(result, text), ta_reason_name(result->reason));
    else
        COPY_TEXT(script->verdict, "The game is adjourned.");
    if (result && result->reason == TA_BY_COUNT && result->winner != TA_NONE)
        note_count(script, game->referee, result);
}

void script_init(struct script *script, const struct game *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    *script = (struct script){
        .size = terms->width, .is_rated = terms->rules.rated, .typed.komi = NAN, .upstream_white_lead = NAN};
    EACH_COLOR (color)
        COPY_TEXT(script->names[color], game_name(game, color));
    script_update(script, game);
}

void script_free(struct script *script)
{
    free(script->wanted.moves);
    free(script->typed.moves);
    free(script->cues);
}

/* ---- The lines that lead there ---- */

PRINTF_LIKE(3) static void cue(struct script *script, ta_color seat, const char *format, ...)
{
    script->cues = must(realloc(script->cues, (size_t)(script->cue_count + 1) * sizeof *script->cues));
    struct cue *added = &script->cues[script->cue_count++];
    added->seat = seat;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added->line, sizeof added->line, format, arguments);
    va_end(arguments);
}

static void cue_point(struct script *script, ta_color seat, ta_point point)
{
    char text[TA_POINT_TEXT_SIZE];
    cue(script, seat, "%s",
        ta_point_format(&(ta_board){.width = script->size, .height = script->size}, point, text));
}

static void cue_move(struct script *script, ta_point point)
{
    cue_point(script, turn_of(&script->typed), point);
    add_move(&script->typed, point);
}

static void cue_both(struct script *script, const char *line)
{
    EACH_COLOR (seat)
        cue(script, seat, "%s", line);
}

static void open_game(struct script *script)
{
    cue_both(script, ""); /* until both are open to games */
    cue(script, TA_BLACK, "match %s B %d 0 0", script->names[TA_WHITE], script->size);
    cue(script, TA_WHITE, "match %s W %d 0 0", script->names[TA_BLACK], script->size);
    if (!script->is_rated)
        cue(script, TA_BLACK, "free");
    script->stage = SCRIPT_FOLLOWING;
}

static void close_game(struct script *script, const char *line, ta_color seat)
{
    if (seat == TA_NONE)
        cue_both(script, line);
    else
        cue(script, seat, "%s", line);
    cue_both(script, "");
    script->stage = SCRIPT_CLOSING;
}

static void end_game(struct script *script)
{
    cue(script, TA_BLACK, "kibitz From Tachiai: %s", script->verdict);
    if (script->winner == TA_NONE) { /* upstream would record a draw as Black's win */
        close_game(script, "adjourn", TA_NONE);
    } else if (!script->is_countable) {
        close_game(script, "resign", ta_opponent(script->winner));
    } else {
        if (!ends_in_pass(&script->typed))
            cue_move(script, TA_PASS);
        cue_move(script, TA_PASS);
        for (int i = 0; i < script->dead.count; i++)
            cue_point(script, TA_BLACK, script->dead.at[i]);
        cue(script, TA_BLACK, "score");
        script->stage = SCRIPT_COUNTING;
    }
}

static void follow(struct script *script)
{
    const struct course *wanted = &script->wanted;
    struct course *typed = &script->typed;
    bool has_strayed = typed->move_count > wanted->move_count ||
                       (typed->move_count && (typed->handicap != wanted->handicap ||
                                              memcmp(typed->moves, wanted->moves,
                                                     (size_t)typed->move_count * sizeof *typed->moves) != 0));
    if (has_strayed) {
        cue(script, turn_of(typed), "undo");
        typed->move_count--;
    } else if (typed->handicap != wanted->handicap) {
        cue(script, TA_BLACK, "handicap %d", wanted->handicap);
        typed->handicap = wanted->handicap;
        typed->komi = NAN;
    } else if (typed->komi != wanted->komi) {
        EACH_COLOR (seat)
            cue(script, seat, "komi %g", wanted->komi);
        typed->komi = wanted->komi;
    } else if (typed->move_count < wanted->move_count) {
        cue_move(script, wanted->moves[typed->move_count]);
    } else if (script->has_ended) {
        end_game(script);
    }
}

void script_abandon(struct script *script)
{
    script->cue_count = script->next_cue = 0;
    script->is_abandoned = script->has_ended = true;
    cue(script, TA_BLACK, "withdraw %s", script->names[TA_WHITE]);
    close_game(script, "adjourn", TA_NONE);
}

static void plan(struct script *script)
{
    if (script->stage == SCRIPT_OPENING)
        open_game(script);
    else if (script->stage == SCRIPT_FOLLOWING)
        follow(script);
    else if (script->stage == SCRIPT_COUNTING && script->upstream_white_lead == script->white_lead)
        close_game(script, "done", TA_NONE);
    else if (script->stage == SCRIPT_COUNTING)
        close_game(script, "resign", ta_opponent(script->winner));
    else
        script->stage = SCRIPT_FINISHED;
}

const struct cue *script_next(struct script *script)
{
    if (script->next_cue == script->cue_count) {
        script->next_cue = script->cue_count = 0;
        plan(script);
    }
    return script->next_cue < script->cue_count ? &script->cues[script->next_cue++] : NULL;
}
