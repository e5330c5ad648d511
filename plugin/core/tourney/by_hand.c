/* The director's hand in a pairing: wishes before it, and changes after. */
#include <string.h>

#include "core/tourney/lineup.h"

/* ---- Wishes ---- */

static bool contradicts(const ta_pair_wish *wish, const ta_pair_wish *earlier)
{
    int shared = names_player(earlier, wish->player) + names_player(earlier, wish->opponent);
    return wish->round && earlier->round ? wish->round == earlier->round && shared : shared == 2;
}

static void remove_wish(ta_tourney *tourney, int index)
{
    memmove(&tourney->wishes[index], &tourney->wishes[index + 1],
            (size_t)(--tourney->wish_count - index) * sizeof *tourney->wishes);
}

static ta_status check_wish(const ta_tourney *tourney, const ta_pair_wish *wish)
{
    if (!card_of(tourney, wish->player) || (wish->opponent && !card_of(tourney, wish->opponent)))
        return TA_NO_ENTRANT;
    if (!is_within(wish->round, 0, TA_MAX_ROUNDS))
        return TA_NO_ROUND;
    if (!ta_plan_is_weighted(&tourney->plan) || wish->player == wish->opponent ||
        (!wish->round && !wish->opponent))
        return TA_BAD_DETAIL;
    if (wish->round && wish->round <= tourney->round_count)
        return TA_ROUNDS_BEGUN;
    return tourney->wish_count < TA_MAX_WISHES ? TA_OK : TA_DESK_FULL;
}

ta_status ta_tourney_wish(ta_tourney *tourney, const ta_pair_wish *wish)
{
    ta_pair_wish made = {wish->round, wish->player,
                         wish->opponent}; /* it may be one of ours, about to move */
    ta_status status = check_wish(tourney, &made);
    if (status == TA_OK)
        status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    ta_pair_wish *wishes = ta_grown(tourney->wishes, tourney->wish_count, sizeof made);
    if (!wishes)
        return TA_NO_MEMORY;
    tourney->wishes = wishes;
    for (int i = tourney->wish_count; i-- > 0;)
        if (contradicts(&made, &wishes[i]) && !is_within(wishes[i].round, 1, tourney->round_count))
            remove_wish(tourney, i);
    wishes[tourney->wish_count++] = made;
    RECORD(tourney, "wish %d %d %d\n", made.player, made.opponent, made.round);
    return TA_OK;
}

ta_status ta_tourney_drop_wish(ta_tourney *tourney, int wish)
{
    ta_status status = ta_tourney_wish_at(tourney, wish) ? ta_record_reserve(tourney, 0) : TA_NO_ENTRY;
    if (status != TA_OK)
        return status;
    RECORD(tourney, "unwish %d\n", wish);
    remove_wish(tourney, wish - 1);
    return TA_OK;
}

const ta_pair_wish *ta_tourney_wish_at(const ta_tourney *tourney, int wish)
{
    return is_within(wish, 1, tourney->wish_count) ? &tourney->wishes[wish - 1] : NULL;
}

void ta_wishes_strike(ta_tourney *tourney, int player)
{
    for (int i = tourney->wish_count; i-- > 0;) {
        ta_pair_wish *wish = &tourney->wishes[i];
        if (names_player(wish, player)) {
            remove_wish(tourney, i);
        } else {
            wish->player -= wish->player > player;
            wish->opponent -= wish->opponent > player;
        }
    }
}

/* ---- Changes ----
 * Each edits a draft of the last round, which then takes the round's place. */

struct change {
    int first, second, handicap;
};

typedef ta_status editor(const ta_tourney *tourney, ta_draft *draft, struct change change);

static ta_status edit_last_round(ta_tourney *tourney, editor *edit, struct change change)
{
    if (!tourney->round_count)
        return TA_NO_ROUND;
    ta_draft draft;
    ta_status status = TA_NO_MEMORY;
    if (ta_draft_init(&draft, tourney)) {
        ta_draft_read(&draft, tourney, tourney->round_count);
        status = edit(tourney, &draft, change);
    }
    if (status == TA_OK)
        status = ta_tourney_replace_round(tourney, &draft);
    ta_draft_free(&draft);
    return status;
}

/* NULL for a player who has none. */
static ta_pairing *board_in(const ta_tourney *tourney, const ta_draft *draft, int player)
{
    int board = seat_of(tourney, player, tourney->round_count).board;
    return board ? &draft->boards[board - 1] : NULL;
}

static ta_status settle_terms(const ta_tourney *tourney, const ta_draft *draft, ta_pairing *board)
{
    *board = (ta_pairing){{board->players[0], board->players[1]}};
    if (!ta_plan_is_weighted(&tourney->plan)) {
        ta_give_handicap(tourney, board);
        return TA_OK;
    }
    ta_lineup lineup;
    bool has_memory = ta_lineup_init(&lineup, tourney, tourney->round_count, draft->sittings);
    if (has_memory)
        *board = ta_board_for(&lineup, ta_lineup_find(&lineup, board->players[0]),
                              ta_lineup_find(&lineup, board->players[1]));
    ta_lineup_free(&lineup);
    return has_memory ? TA_OK : TA_NO_MEMORY;
}

static ta_status swap(const ta_tourney *tourney, ta_draft *draft, struct change change)
{
    int players[2] = {change.first, change.second};
    if (!card_of(tourney, players[0]) || !card_of(tourney, players[1]))
        return TA_NO_ENTRANT;
    ta_pairing *boards[2] = {board_in(tourney, draft, players[0]), board_in(tourney, draft, players[1])};
    ta_sitting sittings[2] = {draft->sittings[players[0] - 1], draft->sittings[players[1] - 1]};
    ta_color colors[2];
    for (int i = 0; i < 2; i++)
        colors[i] = boards[i] ? color_in(boards[i], players[i]) : TA_NONE;
    for (int i = 0; i < 2; i++) {
        draft->sittings[players[!i] - 1] = sittings[i];
        if (boards[i])
            boards[i]->players[colors[i]] = players[!i];
    }
    ta_status status = players[0] == players[1] ? TA_BAD_DETAIL : TA_OK;
    for (int i = 0; status == TA_OK && i < 2; i++)
        if (boards[i] && boards[0] != boards[1])
            status = settle_terms(tourney, draft, boards[i]);
    return status;
}

static ta_status set_board(const ta_tourney *tourney, ta_draft *draft, struct change change)
{
    int white = change.first, black = change.second;
    if (!card_of(tourney, white) || !card_of(tourney, black))
        return TA_NO_ENTRANT;
    int number = seat_of(tourney, white, tourney->round_count).board;
    if (number != seat_of(tourney, black, tourney->round_count).board)
        return TA_NO_BOARD;
    number = number ?: ++draft->board_count;
    draft->boards[number - 1] = (ta_pairing){{[TA_WHITE] = white, [TA_BLACK] = black}, change.handicap};
    return TA_OK;
}

static ta_status move_board(const ta_tourney *tourney, ta_draft *draft, struct change change)
{
    (void)tourney;
    if (!is_within(change.first, 1, draft->board_count) || !is_within(change.second, 1, draft->board_count))
        return TA_NO_BOARD;
    ta_pairing moved = draft->boards[change.first - 1];
    draft->boards[change.first - 1] = draft->boards[change.second - 1];
    draft->boards[change.second - 1] = moved;
    return TA_OK;
}

ta_status ta_tourney_swap(ta_tourney *tourney, int player, int other)
{
    return edit_last_round(tourney, swap, (struct change){player, other});
}

ta_status ta_tourney_set_board(ta_tourney *tourney, int white, int black, int handicap)
{
    return edit_last_round(tourney, set_board, (struct change){white, black, handicap});
}

ta_status ta_tourney_move_board(ta_tourney *tourney, int board, int to)
{
    return edit_last_round(tourney, move_board, (struct change){board, to});
}
