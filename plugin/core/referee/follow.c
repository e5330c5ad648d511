/* Following a game that another referee decides. */
#include <tachiai/follow.h>

#include "core/referee/ending.h"

ta_status ta_game_new_follower(ta_game **game, const ta_terms *terms, ta_ms now)
{
    ta_status status = ta_game_new(game, terms, now);
    if (status == TA_OK)
        (*game)->is_follower = true;
    return status;
}

static bool terms_allow(const ta_game *game, int handicap, double komi)
{
    ta_terms terms = game->terms;
    terms.handicap = handicap;
    terms.komi = komi;
    return ta_terms_check(&terms) == TA_OK;
}

static bool is_color_or_none(ta_color color)
{
    return color == TA_BLACK || color == TA_WHITE || color == TA_NONE;
}

static bool can_happen(const ta_game *game, const ta_event *event)
{
    bool has_player = event->who == TA_BLACK || event->who == TA_WHITE;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        return has_player && game->phase == TA_PLAYING && game->move_count < TA_MAX_MOVES &&
               ta_game_check_move(game, event->who, event->point) == TA_OK;
    case TA_EVENT_UNDO:
        return game->move_count > 0;
    case TA_EVENT_HANDICAP:
        return has_player && game->move_count == 0 && event->amount >= 2 &&
               terms_allow(game, event->amount, event->komi);
    case TA_EVENT_KOMI:
        return terms_allow(game, game->terms.handicap, event->komi);
    case TA_EVENT_OFFER:
        return has_player && event->offer > TA_OFFER_NONE && event->offer <= TA_OFFER_KOMI &&
               terms_allow(game, game->terms.handicap, event->komi);
    case TA_EVENT_REFUSAL:
        return game->offer.offer != TA_OFFER_NONE;
    case TA_EVENT_STOP:
        return game->phase == TA_PLAYING;
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
        return has_player && game->phase == TA_TIDYING && ta_board_contains(&game->board, event->point) &&
               game->board.stones[event->point] != TA_NONE;
    case TA_EVENT_ACCEPT:
        return has_player && game->phase == TA_TIDYING;
    case TA_EVENT_END:
        return is_color_or_none(event->result.winner) && event->result.reason <= TA_BY_RULING;
    default:
        return event->kind == TA_EVENT_ADJOURN;
    }
}

static void take_play_up(ta_game *game)
{
    game->phase = TA_PLAYING;
    ta_ref_free_ending(game);
}

ta_status ta_game_follow(ta_game *game, const ta_event *event, ta_ms now)
{
    if (!game->is_follower)
        return TA_NOT_ALLOWED;
    if (game->phase == TA_OVER || game->phase == TA_ADJOURNED || !is_color_or_none(event->who) ||
        !can_happen(game, event))
        return TA_BAD_RECORD;
    if (event->kind == TA_EVENT_MOVE && ta_ref_reserve_move(game) != TA_OK)
        return TA_NO_MEMORY;
    if (event->kind == TA_EVENT_STOP && ta_ref_reserve_ending(game) != TA_OK)
        return TA_NO_MEMORY;

    ta_event own = *event;
    own.map[0] = '\0';
    if (own.kind != TA_EVENT_MOVE && own.kind != TA_EVENT_MARK && own.kind != TA_EVENT_UNMARK)
        own.point = TA_NO_POINT;
    if (own.kind == TA_EVENT_MOVE)
        game->offer = (ta_open_offer){.by = TA_NONE};
    if (own.kind == TA_EVENT_UNDO) {
        struct kept_move *undone = &game->moves[game->move_count - 1];
        own.who = undone->who;
        own.point = undone->point;
        undone->before = own.timing.clock[own.who]; /* the other referee says what an undo gives back */
        take_play_up(game);
    }
    game->now = max_ms(game->now, now);
    game->turn_play_ms = play_ms(game);
    EACH_COLOR (color)
        game->seats[color].clock = own.timing.clock[color];
    ta_ref_commit(game, own);
    return soundness(game);
}
