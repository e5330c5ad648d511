/* From what the players have said, and the answers to the work, to a result.
 *
 * Nothing here remembers what it was about to do. After every change it looks at the game afresh, so one that
 * is restored from any point of its record goes on in the same way. */
#include "core/referee/ending.h"

static bool is_sure_to_win(const ta_game *game, ta_color who)
{
    return game->ending->sure_winner == who && !game->ending->parties[who].is_warned;
}

bool ta_ref_needs_warning(const ta_game *game, ta_color who)
{
    const struct sheet *sheet = &game->ending->sheets[sheet_of(game, who)];
    return is_sure_to_win(game, who) && is_counted(sheet) && leader_of(&sheet->tally.count) != who;
}

/* Whether the result waits for the count of a player's sheet: it is the result, or may call for a warning. */
static bool awaits_count(const ta_game *game, ta_color who)
{
    const struct ending *ending = game->ending;
    return ending->parties[who].has_accepted && !is_counted(&ending->sheets[sheet_of(game, who)]) &&
           (!ending->has_proposals || is_sure_to_win(game, who));
}

static bool is_ripe(const ta_game *game)
{
    return is_counting(game) && game->ending->advice_state != ADVICE_AWAITED &&
           !awaits_count(game, TA_BLACK) && !awaits_count(game, TA_WHITE);
}

bool ta_ref_needs_settlement(const ta_game *game)
{
    return is_ripe(game) && game->ending->has_proposals;
}

static void finish_by_count(ta_game *game, const ta_tally *tally)
{
    ta_result result = result_of(&tally->count);
    EACH_COLOR (color)
        result.may_appeal[color] =
            game->ending->has_proposals && color != result.winner && ta_ref_was_overruled(game, color);
    ta_ref_finish_with(game, &result, tally);
}

static void draw_conclusions(ta_game *game)
{
    if (game->phase != TA_TIDYING)
        return;
    const struct ending *ending = game->ending;
    EACH_COLOR (color)
        if (ending->parties[color].has_accepted && ta_ref_needs_warning(game, color))
            ta_ref_commit(game, event_by(TA_EVENT_WARNING, color));
    if (ending->parties[TA_BLACK].finds_unsettled && ending->parties[TA_WHITE].finds_unsettled)
        ta_ref_finish(game, TA_NONE, TA_BY_UNSETTLED);
    else if (is_ripe(game) && !ending->has_proposals)
        finish_by_count(game, &ending->sheets[TA_NONE].tally);
}

static void take_count(ta_game *game, const ta_work *work)
{
    struct sheet *sheet = &game->ending->sheets[work->question.whose];
    game->ending->retry_at[work->question.whose] = TA_NEVER;
    if (work->question.version != sheet->version || is_counted(sheet))
        return;
    sheet->tally = work->answer.tally;
    sheet->tally_version = sheet->version;
    ta_ref_commit(game, event_by(TA_EVENT_COUNT, work->question.whose));
}

static void take_advice(ta_game *game, const ta_work *work)
{
    game->ending->retry_at[ERRAND_ADVICE] = TA_NEVER;
    if (game->ending->advice_state != ADVICE_AWAITED)
        return;
    ta_event advised = event_by(TA_EVENT_ADVICE, TA_NONE);
    ta_color sure_winner = work->answer.is_decided ? leader_of(&work->answer.tally.count) : TA_NONE;
    ta_ref_write_advice(&game->board, &work->answer.advice, sure_winner, advised.map);
    ta_ref_commit(game, advised);
}

/* Nothing that a settlement depends on can change once it is needed. */
static void take_settlement(ta_game *game, const ta_work *work)
{
    if (!ta_ref_needs_settlement(game))
        return;
    if (work->answer.is_decided)
        finish_by_count(game, &work->answer.tally);
    else
        ta_ref_finish(game, TA_NONE, TA_BY_HELD_DISPUTE);
}

static void take_answer(ta_game *game, const ta_work *work)
{
    if (game->phase != TA_TIDYING || !work->answer.is_given || work->question.version < game->ending->version)
        return;
    if (work->kind == TA_WORK_COUNT)
        take_count(game, work);
    else if (work->kind == TA_WORK_ADVICE)
        take_advice(game, work);
    else
        take_settlement(game, work);
    draw_conclusions(game);
}

void ta_game_give_work(ta_game *game, const ta_work *work, ta_ms now)
{
    ta_game_expire(game, now);
    take_answer(game, work);
    ta_game_expire(game, now); /* a warning takes the game back to countdowns that may have run out */
}

void ta_ref_advance(ta_game *game)
{
    draw_conclusions(game);
    for (ta_work work; !game->delegates && ta_ref_take_work(game, &work);) {
        ta_work_run(&work);
        take_answer(game, &work);
    }
}

static void count_in_person(ta_game *game, int errand)
{
    ta_work work;
    ta_ref_frame_work(game, errand, &work);
    ta_work_run(&work);
    take_answer(game, &work);
}

static bool has_open_stones(const ta_game *game)
{
    ta_marks marks;
    bool is_open[TA_MAX_POINTS];
    return ta_ref_frame_dispute(game, game->terms.rules.adviser_rules ? &game->ending->advice : NULL, &marks,
                                is_open);
}

/* No cheaper count ever stands in for a late one, since its errors would be somebody's gain. */
void ta_ref_work_is_late(ta_game *game)
{
    if (game->ending->advice_state == ADVICE_AWAITED) {
        ta_ref_commit(game, event_by(TA_EVENT_ADVICE, TA_NONE));
        ta_ref_advance(game);
        return;
    }
    EACH_COLOR (color)
        if (is_counting(game) && awaits_count(game, color))
            count_in_person(game, (int)sheet_of(game, color));
    if (ta_ref_needs_settlement(game) && !has_open_stones(game))
        count_in_person(game, ERRAND_SETTLEMENT);
    if (is_counting(game))
        ta_ref_finish(game, TA_NONE, TA_BY_HELD_DISPUTE);
}
