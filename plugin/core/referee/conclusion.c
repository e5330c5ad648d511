/* From what the players have said, and the answers to the work, to a result.
 *
 * Nothing here remembers what it was about to do. After every change it looks at the game afresh, so one that
 * is restored from any point of its record goes on in the same way. */
#include <string.h>

#include "core/referee/ending.h"

static const struct marking *own_marking(const ta_game *game, ta_color who)
{
    return &game->ending->markings[marking_of(game, who)];
}

/* Whether the adviser's best count is better for the player than a result with this winner. */
static bool deserves_better(const ta_game *game, ta_color who, ta_color winner)
{
    const struct outlook *outlook = &game->ending->outlook;
    return outlook->is_known && !outlook->is_barren && prefers(who, outlook->winner, winner);
}

bool ta_ref_needs_warning(const ta_game *game, ta_color who)
{
    const struct marking *marking = own_marking(game, who);
    return !game->ending->parties[who].is_warned && is_counted(marking) &&
           deserves_better(game, who, leader_of(&marking->tally.count));
}

/* Whether it is known that no warning about the player's board will cancel it. */
bool ta_ref_is_acceptance_final(const ta_game *game, ta_color who)
{
    return game->ending->outlook.is_known && is_counted(own_marking(game, who)) &&
           !ta_ref_needs_warning(game, who);
}

static bool is_ripe(const ta_game *game)
{
    if (!is_counting(game) || !game->ending->outlook.is_known)
        return false;
    EACH_COLOR (color)
        if (game->ending->parties[color].has_accepted && !ta_ref_is_acceptance_final(game, color))
            return false;
    return true;
}

bool ta_ref_needs_settlement(const ta_game *game)
{
    return is_ripe(game) && game->ending->has_proposals && !game->ending->wants_second_look;
}

/* A proposal accepts nothing after a dispute, which is also how the count itself is objected to, nor from one
 * who resumed in vain. */
static bool has_accepted_winner(const ta_game *game, ta_color who, ta_color winner)
{
    const struct ending *ending = game->ending;
    return ending->parties[who].has_accepted && !ending->is_disputed && ending->no_show == TA_NONE &&
           leader_of(&own_marking(game, who)->tally.count) == winner;
}

/* The adviser cannot tell what an open border was worth, so the panel may be asked. */
static void finish_by_count(ta_game *game, const ta_tally *tally)
{
    ta_result result = result_of(&tally->count);
    EACH_COLOR (color)
        result.may_appeal[color] =
            color != result.winner && (!has_accepted_winner(game, color, result.winner) ||
                                       deserves_better(game, color, result.winner) || tally->open.count > 0);
    ta_ref_finish_with(game, &result, tally);
}

/* One of them may have been talked into it, and the adviser would count the game for one or the other. */
static void finish_unsettled(ta_game *game)
{
    ta_ref_finish_with(game, &(ta_result){TA_NONE, TA_BY_UNSETTLED, .may_appeal = {true, true}}, NULL);
}

static bool is_anything_unsettled(const ta_game *game)
{
    const struct ending *ending = game->ending;
    EACH_POINT (point, &game->board)
        if (game->board.stones[point] == TA_NONE ? ending->outlook.is_gap[point]
                                                 : !ending->advice.verdicts[point].is_sure)
            return true;
    return false;
}

/* Whoever leaves a game that is far from over loses it, as they would have without the stop. So does one who
 * picks a dispute and then stays away, so that the opponent cannot close a border or save a group. */
static bool has_forfeited(const ta_game *game)
{
    const struct ending *ending = game->ending;
    if (ending->no_show == TA_NONE || !ending->outlook.is_known)
        return false;
    return ending->outlook.is_wide_open ||
           (game->seats[ending->no_show].had_disputed_unprovoked && is_anything_unsettled(game));
}

static void finish_by_no_show(ta_game *game, ta_color loser)
{
    bool has_time = ta_clock_remaining_ms(&game->terms.time, game->seats[loser].clock) > 0;
    ta_result result = {.winner = ta_opponent(loser), .reason = has_time ? TA_BY_ABSENCE : TA_BY_TIME};
    result.may_appeal[loser] = true;
    ta_ref_finish_with(game, &result, NULL);
}

/* There is nothing to agree on, and so nothing to appeal. */
static void finish_as_it_stands(ta_game *game)
{
    ta_marks marks;
    ta_tally tally;
    ta_ref_marks(game, NULL, &marks);
    ta_tally_plainly(&game->board, &marks, &tally);
    ta_result result = result_of(&tally.count);
    ta_ref_finish_with(game, &result, &tally);
}

static void draw_conclusions(ta_game *game)
{
    if (game->phase == TA_TIDYING && rule_set_of(game)->keeps_dead_stones)
        finish_as_it_stands(game);
    if (game->phase != TA_TIDYING)
        return;
    const struct ending *ending = game->ending;
    EACH_COLOR (color)
        if (ending->parties[color].has_accepted && ta_ref_needs_warning(game, color))
            ta_ref_commit(game, event_by(TA_EVENT_WARNING, color));
    if (ending->parties[TA_BLACK].finds_unsettled && ending->parties[TA_WHITE].finds_unsettled)
        finish_unsettled(game);
    else if (has_forfeited(game))
        finish_by_no_show(game, ending->no_show);
    else if (is_ripe(game) && !ending->has_proposals)
        finish_by_count(game, &ending->markings[TA_NONE].tally);
}

static void take_count(ta_game *game, const struct work *work)
{
    struct marking *marking = &game->ending->markings[work->question.whose];
    if (work->question.version != marking->version || is_counted(marking))
        return;
    marking->tally = work->answer.tally;
    marking->tally_version = marking->version;
    ta_ref_commit(game, event_by(TA_EVENT_COUNT, work->question.whose));
}

static void commit_advice(ta_game *game, const struct work *work, const struct outlook *outlook)
{
    ta_event advised = event_by(TA_EVENT_ADVICE, TA_NONE);
    advised.amount =
        work->kind == TA_WORK_SECOND_LOOK || work->answer.has_looked_again ? ADVICE_LOOKED_AGAIN : 0;
    ta_ref_write_advice(&game->board, &work->answer.advice, outlook, advised.map);
    ta_ref_commit(game, advised);
}

void ta_ref_take_advice(ta_game *game, const struct work *work)
{
    struct outlook outlook = {true, leader_of(&work->answer.tally.count), work->answer.is_wide_open,
                              work->answer.is_barren};
    memcpy(outlook.is_gap, work->answer.is_gap, sizeof outlook.is_gap);
    memcpy(outlook.is_thrown, work->answer.is_thrown, sizeof outlook.is_thrown);
    if (!game->ending->outlook.is_known)
        commit_advice(game, work, &outlook);
}

static bool is_worth_second_look(const ta_game *game)
{
    ta_marks marks;
    bool is_undecided[TA_MAX_POINTS];
    return game->terms.rules.adviser_rules && !game->ending->has_looked_again &&
           !game->ending->outlook.is_wide_open && ta_ref_frame_dispute(game, &marks, is_undecided);
}

/* Whether the player has left stones alive that are surely dead, or given up ones that surely live. */
static bool has_slipped(const ta_game *game, ta_color who)
{
    EACH_POINT (point, &game->board) {
        ta_color color = game->board.stones[point];
        ta_verdict verdict = game->ending->advice.verdicts[point];
        if (color == TA_NONE || !verdict.is_sure)
            continue;
        bool is_marked = ta_ref_proposes_dead(game, who, point);
        if (is_marked != (verdict.life == TA_DEAD) && is_marked == (color == who))
            return true;
    }
    return false;
}

/* A proposal may win on its own count, and yet not once its claims have failed and its concessions stand: an
 * opponent can arrange that by conceding living stones for a while. Returns whether anybody was warned. */
static bool warn_of_settlement(ta_game *game, const struct work *work)
{
    bool is_decided = work->answer.is_decided;
    ta_color winner = is_decided ? leader_of(&work->answer.tally.count) : TA_NONE;
    EACH_COLOR (color) {
        const ta_party *party = &game->ending->parties[color];
        if (!party->has_accepted || party->is_warned || !deserves_better(game, color, winner) ||
            !(is_decided || has_slipped(game, color)))
            continue;
        ta_event warning = event_by(TA_EVENT_WARNING, color);
        warning.amount = WARNING_OF_SETTLEMENT;
        ta_ref_commit(game, warning);
        return true;
    }
    return false;
}

static void take_settlement(ta_game *game, const struct work *work)
{
    if (!ta_ref_needs_settlement(game) || work->question.version != game->ending->word_version)
        return;
    if (!work->answer.is_decided && is_worth_second_look(game))
        game->ending->wants_second_look = true;
    else if (warn_of_settlement(game, work))
        return;
    else if (work->answer.is_decided)
        finish_by_count(game, &work->answer.tally);
    else
        ta_ref_finish(game, TA_NONE, TA_BY_HELD_DISPUTE);
}

static int task_of(const struct work *work)
{
    static const int tasks[] = {[TA_WORK_ADVICE] = TASK_ADVICE,
                                [TA_WORK_SETTLEMENT] = TASK_SETTLEMENT,
                                [TA_WORK_SECOND_LOOK] = TASK_SECOND_LOOK,
                                [TA_WORK_STOP_CHECK] = TASK_STOP_CHECK};
    return work->kind == TA_WORK_COUNT ? (int)work->question.whose : tasks[work->kind];
}

static void take_answer(ta_game *game, const struct work *work)
{
    bool is_of_this_stop = game->phase == TA_TIDYING && work->question.version >= game->ending->version;
    if (!work->answer.is_given || (work->kind != TA_WORK_STOP_CHECK && !is_of_this_stop))
        return;
    game->tasks.retry_at[task_of(work)] = TA_NEVER;
    renew_patience(game);
    if (work->kind == TA_WORK_COUNT)
        take_count(game, work);
    else if (work->kind == TA_WORK_ADVICE)
        ta_ref_take_advice(game, work);
    else if (work->kind == TA_WORK_SETTLEMENT)
        take_settlement(game, work);
    else if (work->kind == TA_WORK_STOP_CHECK)
        ta_ref_take_stop_check(game, work);
    else if (game->ending->wants_second_look)
        commit_advice(game, work, &game->ending->outlook);
    draw_conclusions(game);
}

void ta_game_give_work(ta_game *game, const ta_work *work, ta_ms now)
{
    ta_game_expire(game, now);
    if (!game->fault)
        take_answer(game, (const struct work *)work);
    ta_game_expire(game, now); /* a warning takes the game back to countdowns that may have run out */
}

void ta_ref_advance(ta_game *game)
{
    draw_conclusions(game);
    for (struct work work; !game->delegates && ta_ref_take_work(game, &work);) {
        ta_ref_run_work(&work);
        take_answer(game, &work);
    }
}

/* No cheaper count ever stands in for the adviser's, since its errors would be somebody's gain. */
void ta_ref_adviser_has_failed(ta_game *game)
{
    if (game->stop_asker != TA_NONE) {
        ta_ref_grant_stop(game);
        return;
    }
    ta_event end = event_by(TA_EVENT_END, TA_NONE);
    end.result.reason = TA_BY_HELD_DISPUTE;
    end.amount = END_BY_FAILURE;
    ta_ref_commit_end(game, end);
}
