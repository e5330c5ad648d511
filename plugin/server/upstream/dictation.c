#include "server/upstream/dictation.h"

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
        if (move.stones_lost) /* upstream would refuse a suicide, so its copy ends here */
            return;
        if (move.point != TA_PASS)
            add_stone(course, move.who, move.point);
        has_passed = move.point == TA_PASS && (has_passed || move.who == turn_of(course));
    }
    if (has_passed)
        add_move(course, TA_PASS);
}

/* Upstream counts territory by flood fill. If that differs from the true result, the loser resigns instead.
 */
static void note_count(struct dictation *dictation, const ta_game *referee, const ta_result *result)
{
    const ta_board *board = ta_game_board(referee);
    ta_points dead, string;
    ta_count plain;
    ta_game_dead_stones(referee, &dead);
    ta_count_plain(board, &dead, ta_game_terms(referee)->komi, &plain);
    dictation->white_lead = result->score[TA_WHITE] - result->score[TA_BLACK];
    dictation->is_countable = !ta_rule_set_about(ta_game_terms(referee)->rule_set)->counts_area &&
                              plain.score[TA_WHITE] - plain.score[TA_BLACK] == dictation->white_lead;

    bool is_named[TA_MAX_POINTS] = {false};
    for (int i = 0; i < dead.count; i++) {
        if (is_named[dead.at[i]])
            continue;
        dictation->dead.at[dictation->dead.count++] = dead.at[i];
        ta_board_string(board, dead.at[i], &string);
        for (int j = 0; j < string.count; j++)
            is_named[string.at[j]] = true;
    }
}

void dictation_update(struct dictation *dictation, const struct game *game)
{
    const ta_result *result = ta_game_result(game->referee);
    if (dictation->has_ended)
        return;
    chart(&dictation->wanted, game->referee);
    dictation->has_ended = result || ta_game_phase(game->referee) == TA_ADJOURNED;
    dictation->winner = result ? result->winner : TA_NONE;
    char text[TA_RESULT_TEXT_SIZE];
    if (result)
        snprintf(dictation->closing_remark, sizeof dictation->closing_remark, "The result is %s (%s).",
                 ta_result_format(result, text), ta_reason_name(result->reason));
    else
        COPY_TEXT(dictation->closing_remark, "The game is adjourned.");
    if (result && result->reason == TA_BY_COUNT && result->winner != TA_NONE)
        note_count(dictation, game->referee, result);
}

void dictation_init(struct dictation *dictation, const struct game *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    *dictation = (struct dictation){
        .size = terms->width, .is_rated = terms->rules.rated, .typed.komi = NAN, .upstream_white_lead = NAN};
    EACH_COLOR (color)
        COPY_TEXT(dictation->names[color], game_name(game, color));
    dictation_update(dictation, game);
}

void dictation_free(struct dictation *dictation)
{
    free(dictation->wanted.moves);
    free(dictation->typed.moves);
    free(dictation->cues);
}

/* ---- The lines that lead there ---- */

PRINTF_LIKE(3) static void cue(struct dictation *dictation, ta_color seat, const char *format, ...)
{
    dictation->cues =
        must(realloc(dictation->cues, (size_t)(dictation->cue_count + 1) * sizeof *dictation->cues));
    struct cue *added = &dictation->cues[dictation->cue_count++];
    added->seat = seat;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added->line, sizeof added->line, format, arguments);
    va_end(arguments);
}

static void cue_point(struct dictation *dictation, ta_color seat, ta_point point)
{
    char text[TA_POINT_TEXT_SIZE];
    cue(dictation, seat, "%s",
        ta_point_format(&(ta_board){.width = dictation->size, .height = dictation->size}, point, text));
}

static void cue_move(struct dictation *dictation, ta_point point)
{
    cue_point(dictation, turn_of(&dictation->typed), point);
    add_move(&dictation->typed, point);
}

static void cue_both(struct dictation *dictation, const char *line)
{
    EACH_COLOR (seat)
        cue(dictation, seat, "%s", line);
}

static void open_game(struct dictation *dictation)
{
    cue_both(dictation, ""); /* until both are open to games */
    cue(dictation, TA_BLACK, "match %s B %d 0 0", dictation->names[TA_WHITE], dictation->size);
    cue(dictation, TA_WHITE, "match %s W %d 0 0", dictation->names[TA_BLACK], dictation->size);
    if (!dictation->is_rated)
        cue(dictation, TA_BLACK, "free");
    dictation->stage = DICTATION_FOLLOWING;
}

static void close_game(struct dictation *dictation, const char *line, ta_color seat)
{
    if (seat == TA_NONE)
        cue_both(dictation, line);
    else
        cue(dictation, seat, "%s", line);
    cue_both(dictation, "");
    dictation->stage = DICTATION_CLOSING;
}

static void end_game(struct dictation *dictation)
{
    cue(dictation, TA_BLACK, "kibitz From Tachiai: %s", dictation->closing_remark);
    if (dictation->winner == TA_NONE) { /* upstream would record a draw as Black's win */
        close_game(dictation, "adjourn", TA_NONE);
    } else if (!dictation->is_countable) {
        close_game(dictation, "resign", ta_opponent(dictation->winner));
    } else {
        if (!ends_in_pass(&dictation->typed))
            cue_move(dictation, TA_PASS);
        cue_move(dictation, TA_PASS);
        for (int i = 0; i < dictation->dead.count; i++)
            cue_point(dictation, TA_BLACK, dictation->dead.at[i]);
        cue(dictation, TA_BLACK, "score");
        dictation->stage = DICTATION_COUNTING;
    }
}

static void follow(struct dictation *dictation)
{
    const struct course *wanted = &dictation->wanted;
    struct course *typed = &dictation->typed;
    bool has_strayed = typed->move_count > wanted->move_count ||
                       (typed->move_count && (typed->handicap != wanted->handicap ||
                                              memcmp(typed->moves, wanted->moves,
                                                     (size_t)typed->move_count * sizeof *typed->moves) != 0));
    if (has_strayed) {
        cue(dictation, turn_of(typed), "undo");
        typed->move_count--;
    } else if (typed->handicap != wanted->handicap) {
        cue(dictation, TA_BLACK, "handicap %d", wanted->handicap);
        typed->handicap = wanted->handicap;
        typed->komi = NAN;
    } else if (typed->komi != wanted->komi) {
        EACH_COLOR (seat)
            cue(dictation, seat, "komi %g", wanted->komi);
        typed->komi = wanted->komi;
    } else if (typed->move_count < wanted->move_count) {
        cue_move(dictation, wanted->moves[typed->move_count]);
    } else if (dictation->has_ended) {
        end_game(dictation);
    }
}

void dictation_abandon(struct dictation *dictation)
{
    dictation->cue_count = dictation->next_cue = 0;
    dictation->is_abandoned = dictation->has_ended = true;
    cue(dictation, TA_BLACK, "withdraw %s", dictation->names[TA_WHITE]);
    close_game(dictation, "adjourn", TA_NONE);
}

static void plan(struct dictation *dictation)
{
    if (dictation->stage == DICTATION_OPENING)
        open_game(dictation);
    else if (dictation->stage == DICTATION_FOLLOWING)
        follow(dictation);
    else if (dictation->stage == DICTATION_COUNTING &&
             dictation->upstream_white_lead == dictation->white_lead)
        close_game(dictation, "done", TA_NONE);
    else if (dictation->stage == DICTATION_COUNTING)
        close_game(dictation, "resign", ta_opponent(dictation->winner));
    else
        dictation->stage = DICTATION_FINISHED;
}

const struct cue *dictation_next(struct dictation *dictation)
{
    if (dictation->next_cue == dictation->cue_count) {
        dictation->next_cue = dictation->cue_count = 0;
        plan(dictation);
    }
    return dictation->next_cue < dictation->cue_count ? &dictation->cues[dictation->next_cue++] : NULL;
}
