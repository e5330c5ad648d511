/* What a seated player can do. The referee decides; these only translate. */
#include <strings.h>

#include "server/hall/handlers.h"

void ruled(struct call *call, ta_status status)
{
    game_settle(call->game);
    refuse_unless_ok(call, status);
}

ta_point point_given(const struct call *call)
{
    return ta_point_parse(ta_game_board(call->game->referee), call->arguments[0].word);
}

void run_play(struct call *call)
{
    ruled(call, ta_game_play(SEAT, point_given(call), NOW));
}

void run_pass(struct call *call)
{
    ruled(call, ta_game_play(SEAT, TA_PASS, NOW));
}

void run_resign(struct call *call)
{
    ruled(call, ta_game_resign(SEAT, NOW));
}

void run_hold(struct call *call)
{
    ruled(call, ta_game_hold(SEAT, point_given(call), NOW));
}

void run_press(struct call *call)
{
    const char *button = call->arguments[0].word;
    if (strcasecmp(button, "pass") == 0)
        ruled(call, ta_game_press(SEAT, TA_BUTTON_PASS, NOW));
    else if (strcasecmp(button, "resign") == 0)
        ruled(call, ta_game_press(SEAT, TA_BUTTON_RESIGN, NOW));
    else if (strcasecmp(button, "adjudicate") == 0)
        ruled(call, ta_game_press(SEAT, TA_BUTTON_ADJUDICATE, NOW));
    else
        refuse(call, "bad_argument", "The button must be pass, resign or adjudicate.");
}

void run_release(struct call *call)
{
    ruled(call, ta_game_release(SEAT, NOW));
}

void run_handicap(struct call *call)
{
    ruled(call, ta_game_set_handicap(SEAT, call->arguments[0].number, NOW));
}

void run_komi(struct call *call)
{
    const struct room *room = hall_room(call->hall, call->game->card.room);
    bool is_by_table = room && !room->match.allows_even;
    ruled(call,
          is_by_table ? TA_NOT_ALLOWED : ta_game_offer(SEAT, TA_OFFER_KOMI, call->arguments[0].points, NOW));
}

void run_undo(struct call *call)
{
    if (ta_game_phase(call->game->referee) == TA_TIDYING)
        take_back_marks(call);
    else
        ruled(call, ta_game_offer(SEAT, TA_OFFER_UNDO, 0, NOW));
}

void run_noundo(struct call *call)
{
    ruled(call, ta_game_refuse(SEAT, TA_OFFER_UNDO, NOW));
}

bool decline_offer(struct call *call, const char *word)
{
    for (ta_offer offer = TA_OFFER_UNDO; offer <= TA_OFFER_NO_RESULT; offer++) {
        if (strcasecmp(word, ta_offer_name(offer)) != 0)
            continue;
        call->game = call->player->game;
        if (call->game)
            ruled(call,
                  ta_game_refuse(call->game->referee, game_color_of(call->game, call->player), offer, NOW));
        else
            refuse_unless_ok(call, TA_NO_OFFER);
        return true;
    }
    return false;
}

void run_addtime(struct call *call)
{
    ruled(call, ta_game_give_time(SEAT, MINUTES(call->arguments[0].number), NOW));
}
