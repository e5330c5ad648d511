/* Opening a client's board, and showing it again. */
#include "server/igs/coded/coded.h"

/* With the row first, cgoban opens its board at the header. */
static void open_new_game(struct client *client, const struct game_view *game, ta_color own,
                          const ta_timing *timing)
{
    const char *opponent = shown_side(client, game, ta_opponent(own));
    put_game_row(client, game, game_number(client, game));
    if (client->is_qgo) /* it takes the size from its dialog, which it then closes, so make sure of one */
        put_nmatch_invitation(client, opponent, own, ta_game_terms(game->referee));
    if (client
            ->is_q5go) /* it asks for the moves, without which no board opens, only if a header comes first */
        put_header(client, game, timing);
    if (!client->is_qgo) /* omegaGo's challenger waits for this */
        put_text(client, CODE_INFO, "Match [%d] with %s in %d accepted.", game_number(client, game), opponent,
                 match_time_nearest(&ta_game_terms(game->referee)->time).main_minutes);
    put_text(client, CODE_INFO, "Creating match [%d] with %s.", game_number(client, game), opponent);
    put_header(client, game, timing);
    if (client->is_qgo) { /* the first header only opens its board */
        put_properties(client, game);
        put_header(client, game, timing);
    }
    put_handicap(client, game);
}

/* At a login the client is not known yet, and this works for all. After "restarted" and a header, qGo opens
 * its board at the next row, whichever game that is about, so the right one follows unasked. */
static void reopen_game(struct client *client, const struct game_view *game, ta_color own,
                        const ta_timing *timing)
{
    put_game_row(client, game, game_number(client, game));
    put_text(client, CODE_INFO, "%s has restarted your game.", shown_side(client, game, ta_opponent(own)));
    put_header(client, game, timing);
    put_last_stone(client, game);
    put_game_row(client, game, game_number(client, game));
}

static void open_as_observer(struct client *client, const struct game_view *game, const ta_timing *timing,
                             struct buffer *greeting)
{
    put_game_row(client, game, game_number(client, game));
    put_line(client, CODE_INFO, "Adding game to observation list.");
    if (client->is_qgo) /* a kibitz makes the board that it lacks if "observe" was typed and not clicked */
        put_kibitz(client, game, "Tachiai", NO_RANK, greeting->bytes);
    put_properties(client, game);
    put_header(client, game, timing);
    put_last_stone(client, game);
}

static void open_board(struct client *client, const struct game_view *game, enum showing showing,
                       const ta_timing *timing)
{
    ta_color own = game->seat;
    struct buffer text = {0};
    narrate_terms(ta_game_terms(game->referee), &text);
    buffer_print(&text, ". ");
    narrate_rule_set(ta_game_terms(game->referee), &text);
    if (timing->scene == TA_SCENE_FIRST_MOVE && own == ta_game_turn(game->referee))
        buffer_print(&text, "You have %s for your first move. ", DURATION(timing->scene_ms));
    if (timing->scene == TA_SCENE_PLACING)
        buffer_print(&text, "Black has %s to place the handicap stones. ", DURATION(timing->scene_ms));
    if (timing->scene == TA_SCENE_TIDYING)
        buffer_print(&text, "%s is left to agree on the dead stones. ", DURATION(timing->scene_ms));
    if (timing->scene == TA_SCENE_PROPOSALS)
        buffer_print(&text, "The count is disputed, and %s is left for proposals. ",
                     DURATION(timing->scene_ms));
    if (own == TA_NONE || !timing->away[own]) /* for one who is returning, the event follows */
        narrate_standstill(game, timing, &text);

    board_open(client, game)->awaits_marks = ta_game_phase(game->referee) == TA_TIDYING;
    note_moves(client, game);
    if (own == TA_NONE)
        open_as_observer(client, game, timing, &text);
    else if (showing == SHOWING_START)
        open_new_game(client, game, own, timing);
    else
        reopen_game(client, game, own, timing);
    put_referee(client, game, &text);
    narrate_scene_choices(game, own, "/", &text);
    put_referee(client, game, &text);
}

static void put_drawing(struct client *client, const struct game_view *game)
{
    struct buffer text = {0};
    draw_game(game, game->seat, 0, &text);
    if (ta_game_result(game->referee))
        narrate_result(game->card, ta_game_result(game->referee), &text);
    else if (!can_draw(client, game))
        buffer_print(&text, "Your client cannot show this board. Use a browser, or toggle client off.");
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void coded_board(struct client *client, const struct game_view *game, enum showing showing)
{
    ta_timing timing = ta_game_timing(game->referee, game->now);
    struct open_board *board = board_find(client, game);
    bool opens = showing == SHOWING_START || showing == SHOWING_RETURN || showing == SHOWING_WATCH;
    /* qGo crashes on the header of a game that it has no board for. */
    bool is_unexpected = !opens && !board && (client->is_qgo || !game_number(client, game));
    if (showing == SHOWING_REVIEW || is_unexpected) {
        put_drawing(client, game);
    } else if (!can_draw(client, game)) {
        board_close(client, game);
        put_drawing(client, game);
    } else if (opens) {
        open_board(client, game, showing, &timing);
    } else if (showing == SHOWING_MOVES) {
        put_header(client, game, &timing);
        put_all_moves(client, game);
        if (board && board->awaits_marks) {
            board->awaits_marks = false;
            put_start_of_count(client, game);
        }
    } else {
        put_header(client, game, &timing);
        put_last_stone(client, game);
        struct buffer text = {0};
        if (ta_game_phase(game->referee) == TA_TIDYING)
            narrate_count(game, game->seat, &text);
        put_referee(client, game, &text);
    }
}
