/* What a client is sent for each event. */
#include <ctype.h>

#include "server/igs/coded/coded.h"

static void put_undo(struct client *client, const struct game *game, const ta_event *event)
{
    char point[TA_POINT_TEXT_SIZE];
    ta_point_format(ta_game_board(game->referee), event->point, point);
    *point = (char)toupper((unsigned char)*point);
    if (is_seated(client, game))
        put_line(client, CODE_UNDO, "%s undid the last move (%s).", shown_side(client, game, event->who),
                 point);
    else
        put_line(client, CODE_UNDO, "Undo in game %d: %s vs %s:  %s", game_number(client, game),
                 shown_side(client, game, TA_WHITE), shown_side(client, game, TA_BLACK), point);
}

/* The lines that open and close a client's own dialogs, for the player who must answer or is answered. */
static void put_dialog(struct client *client, const struct game *game, const ta_event *event)
{
    const char *name = shown_side(client, game, event->who);
    bool is_offer = event->kind == TA_EVENT_OFFER;
    if (event->kind == TA_EVENT_ACCEPT)
        put_text(client, CODE_INFO, "%s has typed done.", name);
    else if (is_offer && event->offer == TA_OFFER_UNDO)
        put_line(client, CODE_TELL, "*SYSTEM*: %s requests undo.", name);
    else if (is_offer && event->offer == TA_OFFER_ADJOURN)
        put_line(client, CODE_INFO, "Use adjourn to adjourn the game.");
    else if (is_offer)
        put_text(client, CODE_INFO, "%s offers a new komi of %g.", name, event->komi);
    else if (event->offer == TA_OFFER_ADJOURN)
        put_line(client, CODE_ADJOURN_REFUSED, "Game %d adjournment is declined", game_number(client, game));
    else if (event->offer != TA_OFFER_NONE)
        put_text(client, CODE_INFO, "%s declines %s.", name, ta_offer_name(event->offer));
}

static void put_change(struct client *client, const struct game *game, const ta_event *event)
{

    switch (event->kind) {
    case TA_EVENT_MOVE:
        put_move(client, game, ta_game_move_count(game->referee) - 1, event->captured);
        break;
    case TA_EVENT_PLACE:
        put_placement(client, game, placed_count(game) - 1);
        break;
    case TA_EVENT_UNDO:
        put_last_stone(client, game);
        break;
    case TA_EVENT_HANDICAP:
    case TA_EVENT_KOMI:
        if (event->kind == TA_EVENT_HANDICAP)
            put_handicap(client, game);
        put_line(client, CODE_INFO, "Komi is now set to %g", event->komi);
        put_game_row(client, game, game_number(client, game));
        put_properties(client, game);
        break;
    case TA_EVENT_STOP:
        put_start_of_count(client, game);
        break;
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
        put_change_of_marks(client, game, event);
        break;
    case TA_EVENT_ACCEPT:
        board_find(client, game)->has_said_done |= event->who == game_color_of(game, player_of(client));
        break;
    default:
        break;
    }
}

void coded_event(struct client *client, const struct game *game, const ta_event *event)
{
    ta_color own = game_color_of(game, player_of(client));
    if (event->kind == TA_EVENT_UNDO)
        put_undo(client, game, event);
    /* Clients cannot stop a clock, so a header at every event is what keeps theirs right. */
    if (event->kind != TA_EVENT_HAND)
        put_header(client, game, &event->timing);
    put_change(client, game, event);

    struct buffer text = {0};
    narrate_event(game, event, own, &text);
    if (event->kind == TA_EVENT_END &&
        event->result.winner == TA_NONE) /* the board may close with its chat */
        put_text(client, CODE_INFO, "%s", text.bytes);
    put_referee(client, game, &text);

    if (own == TA_NONE)
        return;
    if (event->who == ta_opponent(own))
        put_dialog(client, game, event);
    if (event->kind == TA_EVENT_END)
        put_end(client, game, event);
    if (event->kind == TA_EVENT_ADJOURN)
        put_line(client, CODE_INFO, "Game has been adjourned.");
}
