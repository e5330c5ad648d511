/* The referee's invariants. Every event is audited before anybody hears of it, so the record of a game that
 * breaks is still sound. */
#include "core/assert.h"
#include "core/clock/clock.h"
#include "core/go/board.h"
#include "core/referee/ending.h"

const char *ta_game_fault(const ta_game *game)
{
    return game->fault;
}

void ta_ref_audit_event(ta_game *game, const ta_event *event)
{
    const char **fault = &game->fault;
    if (game->is_follower) /* the other referee answers for its events */
        return;
    if (!ta_assert(fault, ta_ref_fits(game, event), "an event could not be read back from the record"))
        return;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        ta_assert(fault, game->phase == TA_PLAYING && event->who == game->turn, "a move is made out of turn");
        ta_assert(fault, game->move_count < game->move_capacity, "no room was made for a move");
        break;
    case TA_EVENT_UNDO:
        ta_assert(fault, game->move_count > game->resumed_at_move, "an undo goes back past a resumption");
        break;
    case TA_EVENT_STOP:
        ta_assert(fault, game->phase == TA_PLAYING && game->ending, "play stops twice, or without an ending");
        break;
    case TA_EVENT_MARK:
    case TA_EVENT_PROPOSE_DEAD:
        ta_assert(fault,
                  game->board.stones[event->point] != TA_NONE && !game->ending->cannot_die[event->point],
                  "what cannot die is marked dead");
        ta_assert(fault, game->ending->has_proposals == (event->kind == TA_EVENT_PROPOSE_DEAD),
                  "a mark is made on the wrong board");
        break;
    default:
        break;
    }
}

static void audit_time(ta_game *game)
{
    const char **fault = &game->fault;
    bool needs_players = game->phase == TA_PLAYING || game->phase == TA_TIDYING;
    EACH_COLOR (color) {
        const struct seat *player = &game->seats[color];
        ta_assert(fault, ta_clock_is_possible(&game->terms.time, player->clock),
                  "a clock shows what its time system cannot");
        ta_assert(fault,
                  player->line.allowance_ms >= 0 &&
                      player->line.allowance_ms <= game->terms.rules.allowance_ms,
                  "an allowance for absence is overdrawn, or has grown");
        ta_assert(fault, !needs_players || !is_missed(game, color) || game->watch.runs_from == TA_NEVER,
                  "time runs while a player is away");
    }
}

void ta_ref_audit_game(ta_game *game)
{
    const char **fault = &game->fault;
    int handicap_stones = game->terms.rules.free_placement ? game->placed_count : game->terms.handicap;
    ta_board_audit(&game->board, handicap_stones + game->stones_played, fault);
    ta_assert(fault, game->stop_asker == TA_NONE || (game->phase == TA_PLAYING && game->ending),
              "a request to stop has outlived play");
    if (ta_assert(fault, game->phase != TA_TIDYING || game->ending, "play has stopped without an ending") &&
        !game->is_follower)
        audit_time(game);
}

/* The clocks go into the record, which must be readable whatever has become of them. */
void ta_ref_end_broken(ta_game *game, const ta_result *result)
{
    ta_event end = event_by(TA_EVENT_END, TA_NONE);
    end.result = (ta_result){.winner = result->winner, .reason = result->reason};
    EACH_COLOR (color)
        if (!ta_clock_is_possible(&game->terms.time, game->seats[color].clock))
            game->seats[color].clock = (ta_clock){0};
    ta_ref_apply(game, &end, NULL);
    ta_ref_announce(game, &end);
}
