/* Positions that come again: superko, and no result by repetition (Article 12). */
#include <tachiai/panel.h>

#include <string.h>

#include "core/referee/referee.h"

static uint32_t hash_of(ta_color color, ta_point point)
{
    uint32_t hash = (uint32_t)(point * 2 + (int)color + 1) * 0x9e3779b1U;
    hash = (hash ^ hash >> 15) * 0x85ebca6bU;
    return hash ^ hash >> 13;
}

static uint32_t hash_after(const ta_game *game, int moves)
{
    return moves ? game->moves[moves - 1].hash : 0;
}

uint32_t ta_ref_next_hash(const ta_game *game, const ta_board *next, ta_color who, ta_point point,
                          const ta_points *captured)
{
    uint32_t hash = hash_after(game, game->move_count) ^ (point == TA_PASS ? 0 : hash_of(who, point));
    ta_color loser = was_suicide(next, point) ? who : ta_opponent(who);
    for (int i = 0; i < captured->count; i++)
        hash ^= hash_of(loser, captured->at[i]);
    return hash;
}

static bool had_stones(const ta_game *game, int moves, const ta_board *board, uint32_t hash)
{
    if (hash_after(game, moves) != hash)
        return false;
    ta_board then;
    ta_ref_board_after(game, moves, &then);
    return memcmp(then.stones, board->stones, sizeof then.stones) == 0;
}

/* The first board counts as left by whoever did not begin. */
static ta_color last_to_move(const ta_game *game, int moves)
{
    return moves ? game->moves[moves - 1].who : ta_opponent(first_to_act(game));
}

bool ta_ref_breaks_superko(const ta_game *game, const ta_board *next, ta_color who, uint32_t hash)
{
    bool is_positional = rule_set_of(game)->ko == TA_POSITIONAL_SUPERKO;
    for (int then = game->move_count; then >= 0; then--)
        if (hash_after(game, then) == hash && (is_positional || last_to_move(game, then) == who) &&
            had_stones(game, then, next, hash))
            return true;
    return false;
}

/* Without a pass, an even number of moves puts down as many stones of each colour. So if the stones are the
 * same, each player has lost as many, and the difference in prisoners is the same too. A cycle with a pass in
 * it does not count, or a loser could void any game that has a double ko. */
int ta_game_cycle_length(const ta_game *game)
{
    int count = game->move_count;
    /* As many stones are taken in a cycle as are put down. */
    int longest = game->board.prisoners[TA_BLACK] + game->board.prisoners[TA_WHITE];
    int earliest = count - longest > game->resumed_at_move ? count - longest : game->resumed_at_move;
    for (int then = count - 1; then >= earliest && game->moves[then].point != TA_PASS; then--)
        if ((count - then) % 2 == 0 && had_stones(game, then, &game->board, hash_after(game, count)))
            return count - then;
    return 0;
}

static bool has_asked_in_vain(const ta_game *game, ta_color who)
{
    const struct kept_move *last = &game->moves[game->move_count - 1];
    for (const struct kept_move *move = game->moves; move < last; move++)
        if (move->askers & 1U << who && move->hash == last->hash && move->who == last->who)
            return true;
    return false;
}

static bool is_asked(const ta_game *game, ta_color who)
{
    return game->offer.offer == TA_OFFER_NO_RESULT && game->offer.by != who;
}

ta_status ta_ref_check_adjudication(const ta_game *game, ta_color who)
{
    if (game->phase != TA_PLAYING)
        return TA_NOT_IN_PLAY;
    if (ta_game_cycle_length(game) == 0)
        return TA_NO_REPETITION;
    if (is_asked(game, who) || has_asked_in_vain(game, who))
        return TA_OK;
    if (game->seats[who].has_offered || game->offer.offer == TA_OFFER_NO_RESULT)
        return TA_ALREADY_OFFERED;
    if (game->offer.offer != TA_OFFER_NONE)
        return TA_OFFER_PENDING;
    return game->seats[who].requests < TA_MAX_REQUESTS ? TA_OK : TA_TOO_MANY_REQUESTS;
}

bool ta_game_may_adjudicate(const ta_game *game, ta_color who)
{
    return !game->is_follower && ta_ref_check_adjudication(game, who) == TA_OK;
}

ta_status ta_game_adjudicate(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status == TA_OK)
        status = ta_ref_check_adjudication(game, who);
    if (status != TA_OK)
        return status;
    struct hand *hand = &game->seats[who].hand;
    if (hand->state != HAND_PRESSING || hand->button != TA_BUTTON_ADJUDICATE)
        ta_game_release(game, who, now);
    if (game->phase == TA_OVER)
        return TA_GAME_OVER;

    if (is_asked(game, who)) {
        ta_ref_finish(game, TA_NONE, TA_BY_REPETITION);
    } else if (has_asked_in_vain(game, who)) {
        ta_ref_finish(game, TA_NONE, TA_BY_HELD_REPETITION);
    } else {
        if (hand->state == HAND_PRESSING && who == game->turn) /* timed at the press, and the turn goes on */
            ta_ref_bank_thinking(game);
        hand->state = HAND_FREE;
        ta_event asked = event_by(TA_EVENT_OFFER, who);
        asked.offer = TA_OFFER_NO_RESULT;
        ta_ref_commit(game, asked);
    }
    return soundness(game);
}
