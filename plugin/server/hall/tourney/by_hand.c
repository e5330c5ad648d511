/* The director's own pairs: wishes for rounds to come, and changes to the last round. */
#include <strings.h>

#include "server/hall/tourney/inside.h"

struct couple {
    struct tourney *tourney;
    int one, other; /* start numbers; the second is 0 for the bye, or if it is left out */
};

static bool read_couple(struct call *call, const char *first, const char *second, bool may_be_bye,
                        struct couple *couple)
{
    *couple = (struct couple){TOURNEY_GIVEN(call)};
    const char *word = call_word(call, second);
    if (couple->tourney)
        couple->one = tourney_entrant_given(call, couple->tourney, call_word(call, first));
    if (couple->one && word && !(may_be_bye && strcasecmp(word, "bye") == 0))
        couple->other = tourney_entrant_given(call, couple->tourney, word);
    return !call->is_answered &&
           (couple->one != couple->other || refuse(call, "bad_argument", "Name two different players."));
}

/* ---- Wishes ---- */

bool tourney_check_weighted(struct call *call, const struct tourney *tourney)
{
    return ta_plan_is_weighted(ta_tourney_plan(tourney->state)) ||
           refuse(call, "not_allowed", "That is only for McMahon and Swiss events.");
}

static bool check_next_round(struct call *call, const struct tourney *tourney)
{
    return refuse_unless_ok(
        call, ROUND_NOW(tourney) < ta_tourney_planned_rounds(tourney->state) ? TA_OK : TA_ALL_ROUNDS_PAIRED);
}

void run_event_match(struct call *call)
{
    struct couple two;
    if (!read_couple(call, "player", "opponent", true, &two) || !tourney_check_weighted(call, two.tourney) ||
        !check_next_round(call, two.tourney))
        return;
    struct tourney *tourney = two.tourney;
    int round = ROUND_NOW(tourney) + 1;
    const char *name = NAME_OF(tourney, two.one);
    if (tourney_did(
            call, tourney, ta_tourney_wish(tourney->state, &(ta_pair_wish){round, two.one, two.other}), "%p",
            two.other ? PHRASE("%s and %s will meet in round %d.", name, NAME_OF(tourney, two.other), round)
                      : PHRASE("%s will have the bye in round %d, if there is one.", name, round)) &&
        ta_tourney_is_fresh(tourney->state))
        notice(call, "Round %d is paired already, and stays as it is.\tTo change it, use event swap.",
               round - 1);
}

void run_event_apart(struct call *call)
{
    struct couple two;
    if (read_couple(call, "player", "opponent", false, &two) && tourney_check_weighted(call, two.tourney))
        tourney_did(call, two.tourney,
                    ta_tourney_wish(two.tourney->state, &(ta_pair_wish){0, two.one, two.other}),
                    "%s and %s are kept apart from round %d on.", NAME_OF(two.tourney, two.one),
                    NAME_OF(two.tourney, two.other), ROUND_NOW(two.tourney) + 1);
}

static bool names(const ta_pair_wish *wish, int player)
{
    return wish->player == player || wish->opponent == player;
}

void run_event_release(struct call *call)
{
    struct couple two;
    if (!read_couple(call, "player", "opponent", true, &two))
        return;
    ta_tourney *state = two.tourney->state;
    ta_status status = TA_OK;
    int count = 0;
    const ta_pair_wish *wish;
    for (int i = 1; status == TA_OK && (wish = ta_tourney_wish_at(state, i)); i++) {
        if (wish_is_open(state, wish) && names(wish, two.one) &&
            (!call_word(call, "opponent") || names(wish, two.other))) {
            status = ta_tourney_drop_wish(state, i--);
            count++;
        }
    }
    if (count)
        tourney_did(call, two.tourney, status, "%p",
                    PLURAL(count, "%d wish about %s is taken back.", "%d wishes about %s are taken back.",
                           count, NAME_OF(two.tourney, two.one)));
    else
        notice(call, "That changes nothing.");
}

/* ---- The last round ---- */

static bool check_changeable(struct call *call, const struct tourney *tourney)
{
    return tourney_round_given(call, tourney, &(struct argument){0}) &&
           (!ta_plan_is_all_play_all(ta_tourney_plan(tourney->state)) ||
            refuse(call, "not_allowed", "Where all play all, the pairings follow a fixed table."));
}

static int board_of(const struct tourney *tourney, int player)
{
    return ta_tourney_card_line(tourney->state, player, ROUND_NOW(tourney)).board;
}

static void show_board(struct call *call, struct tourney *tourney, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, ROUND_NOW(tourney), board);
    if (!pairing)
        return;
    const struct phrase *game = KEPT(game_phrase(tourney, ROUND_NOW(tourney), board));
    notice(call, "%p",
           pairing->handicap ? PHRASE("%p, with a handicap of %d.", game, pairing->handicap)
                             : PHRASE("%p, even.", game));
    tourney_warn_of_board(call, tourney, board);
    EACH_COLOR (color)
        tourney_tell_pairing(tourney, pairing->players[color]);
}

static bool is_changed(struct call *call, struct tourney *tourney, ta_status status,
                       const struct phrase *change)
{
    if (status == TA_ROUND_HAS_RESULTS)
        return refuse(call, ta_status_name(status),
                      "A board that has a result, a game or a scoresheet cannot be changed. Clear it first.");
    return tourney_did(call, tourney, status, "%p", change);
}

void run_event_swap(struct call *call)
{
    struct couple two;
    if (!read_couple(call, "player", "opponent", false, &two) || !check_changeable(call, two.tourney))
        return;
    struct tourney *tourney = two.tourney;
    if (!is_changed(call, tourney, ta_tourney_swap(tourney->state, two.one, two.other),
                    PHRASE("%s and %s change places in round %d.", NAME_OF(tourney, two.one),
                           NAME_OF(tourney, two.other), ROUND_NOW(tourney))))
        return;
    int boards[2] = {board_of(tourney, two.one), board_of(tourney, two.other)};
    show_board(call, tourney, boards[0]);
    if (boards[1] != boards[0])
        show_board(call, tourney, boards[1]);
    if (!boards[0] != !boards[1])
        tourney_tell_pairing(tourney, boards[0] ? two.other : two.one);
}

void run_event_board(struct call *call)
{
    struct couple two;
    if (!read_couple(call, "white", "black", false, &two) || !check_changeable(call, two.tourney))
        return;
    struct tourney *tourney = two.tourney;
    int board = board_of(tourney, two.one), stones = call_argument(call, "handicap")->number;
    if (board != board_of(tourney, two.other))
        refuse(call, "no_board", "%s has another opponent in this round. Swap first.",
               NAME_OF(tourney, board ? two.one : two.other));
    else if (stones < 0 || stones > TA_MAX_HANDICAP)
        refuse(call, "bad_argument", "The setting %s must be %s.", "handicap", "a number from 0 to 9");
    else if (is_changed(call, tourney, ta_tourney_set_board(tourney->state, two.one, two.other, stones),
                        PHRASE("%s is White against %s in round %d, with a handicap of %d.",
                               NAME_OF(tourney, two.one), NAME_OF(tourney, two.other), ROUND_NOW(tourney),
                               stones)))
        show_board(call, tourney, board_of(tourney, two.one));
}

void run_event_move(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int board = call_argument(call, "board")->number, to = call_argument(call, "to")->number;
    if (!tourney || !check_changeable(call, tourney) ||
        !tourney_board_given(call, tourney, ROUND_NOW(tourney), board) ||
        !tourney_board_given(call, tourney, ROUND_NOW(tourney), to) ||
        !is_changed(call, tourney, ta_tourney_move_board(tourney->state, board, to),
                    PHRASE("Boards %d and %d of round %d change places.", board, to, ROUND_NOW(tourney))))
        return;
    show_board(call, tourney, to);
    show_board(call, tourney, board);
}
