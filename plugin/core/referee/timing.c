/* Reading the clocks and countdowns. */
#include "core/referee/ending.h"

ta_scene ta_game_scene(const ta_game *game)
{
    if (game->is_follower)
        return TA_SCENE_NONE;
    if (is_counting(game))
        return TA_SCENE_COUNTING;
    if (game->phase == TA_TIDYING)
        return game->ending->has_proposals ? TA_SCENE_PROPOSALS : TA_SCENE_TIDYING;
    if (game->phase == TA_ADJOURNED)
        return TA_SCENE_ADJOURNED;
    if (game->phase == TA_PLAYING && is_placing(game))
        return TA_SCENE_PLACING;
    return game->phase == TA_PLAYING && !game->seats[game->turn].has_moved ? TA_SCENE_FIRST_MOVE
                                                                           : TA_SCENE_NONE;
}

static bool is_on_the_clock(const ta_game *game)
{
    return game->phase == TA_PLAYING && !is_placing(game) && game->stop_asker != game->turn;
}

/* How long a hand keeps its clock still, from when it closed. */
static ta_ms stillness_ms(const ta_game *game, const struct hand *hand)
{
    if (hand->state == HAND_FREE)
        return 0;
    return hand->state == HAND_HOLDING ? hand->free_ms : game->terms.rules.button_ms;
}

/* What the turn has cost so far, provided that a hold or a button goes through. */
ta_ms ta_ref_thinking_ms(const ta_game *game, ta_ms at_play_ms)
{
    if (!is_on_the_clock(game))
        return 0;
    const struct hand *hand = &game->seats[game->turn].hand;
    ta_ms still_from = max_ms(hand->since_play_ms, game->turn_play_ms);
    ta_ms still_until = min_ms(hand->since_play_ms + stillness_ms(game, hand), at_play_ms);
    return max_ms(0, at_play_ms - game->turn_play_ms - max_ms(0, still_until - still_from));
}

/* Charges the turn so far for good, and lets it go on from that reading. */
void ta_ref_bank_thinking(ta_game *game)
{
    if (game->phase != TA_PLAYING)
        return;
    struct seat *mover = &game->seats[game->turn];
    mover->clock = ta_clock_after(&game->terms.time, mover->clock, ta_ref_thinking_ms(game, play_ms(game)));
    game->turn_play_ms = play_ms(game);
    game->announced_ms = 0;
}

ta_timing ta_game_timing(const ta_game *game, ta_ms now)
{
    now = max_ms(now, game->now);
    ta_ms played_ms = stopwatch_read(&game->watch, now);
    ta_timing timing = {.running = TA_NONE, .scene = ta_game_scene(game)};
    EACH_COLOR (color) {
        const struct seat *player = &game->seats[color];
        ta_ms still_ms =
            max_ms(0, player->hand.since_play_ms + stillness_ms(game, &player->hand) - played_ms);
        timing.clock[color] = player->clock;
        timing.away[color] = player->line.state == LINE_DOWN && game->phase != TA_OVER;
        ta_ref_read_line(&player->line, timing.away[color] ? now : player->line.left_at,
                         &timing.excused_ms[color], &timing.allowance_ms[color]);
        if (player->hand.state == HAND_PRESSING)
            timing.button_ms[color] = still_ms;
        if (player->hand.state != HAND_FREE && color == game->turn && !is_placing(game))
            timing.paused_ms = still_ms;
        if (game->phase == TA_TIDYING)
            timing.guard_ms[color] = max_ms(0, game->ending->guard_ends_at[color] - now);
    }
    if (game->phase == TA_OVER)
        return timing;

    timing.clock[game->turn] =
        ta_clock_after(&game->terms.time, timing.clock[game->turn], ta_ref_thinking_ms(game, played_ms));
    if (game->watch.runs_from != TA_NEVER) {
        timing.grace_ms = max_ms(0, game->watch.runs_from - now);
        timing.running = is_on_the_clock(game) ? game->turn : TA_NONE;
    }
    timing.is_waiting = is_waiting(game) && (game->phase == TA_TIDYING || game->stop_asker != TA_NONE);
    ta_ms counted_ms =
        game->phase == TA_TIDYING ? min_ms(played_ms, game->tasks.waits_since_play_ms) : played_ms;
    if (timing.scene == TA_SCENE_COUNTING)
        timing.scene_ms =
            max_ms(0, min_ms(is_waiting(game) ? TA_NEVER : game->tasks.fails_at - now, patience_ms(game)));
    else if (timing.scene != TA_SCENE_NONE)
        timing.scene_ms = max_ms(0, game->scene_play_ms - counted_ms);
    if (game->offer.offer != TA_OFFER_NONE)
        timing.offer_ms = max_ms(0, game->offer_play_ms - played_ms);
    return timing;
}
