/* What a client is sent for each event. */

#include "server/igs/coded/coded.h"

/* The lines that open and close a client's own dialogs, for the player who must answer or is answered. */
static void put_dialog(struct client *client, const struct game_view *game, const ta_event *event)
{
    const char *name = shown_side(client, game, event->who);
    bool is_offer = event->kind == TA_EVENT_OFFER;
    if (event->kind == TA_EVENT_ACCEPT)
        put_text(client, CODE_INFO, "%s has typed done.", name);
    else if (is_offer && event->offer == TA_OFFER_UNDO)
        put_line(client, CODE_TELL, "*SYSTEM*: %s requests undo.", name);
    else if (is_offer && event->offer == TA_OFFER_ADJOURN)
        put_line(client, CODE_INFO, "Use adjourn to adjourn the game.");
    else if (is_offer && event->offer == TA_OFFER_KOMI)
        put_text(client, CODE_INFO, "%s offers a new komi of %g.", name, event->komi);
    else if (event->offer == TA_OFFER_ADJOURN)
        put_line(client, CODE_ADJOURN_REFUSED, "Game %d adjournment is declined", game_number(client, game));
    else if (event->kind == TA_EVENT_REFUSAL)
        put_text(client, CODE_INFO, "%s declines %s.", name, ta_offer_name(event->offer));
}

static void put_change(struct client *client, const struct game_view *game, const ta_event *event)
{

    switch (event->kind) {
    case TA_EVENT_MOVE:
        put_new_move(client, game, event);
        break;
    case TA_EVENT_PLACE:
        put_placement(client, game, placed_count(game) - 1);
        note_moves(client, game);
        break;
    case TA_EVENT_HANDICAP:
    case TA_EVENT_KOMI:
        if (event->kind == TA_EVENT_HANDICAP) {
            put_handicap(client, game);
            note_moves(client, game);
        }
        put_line(client, CODE_INFO, "Komi is now set to %g", event->komi);
        put_game_row(client, game, game_number(client, game));
        put_properties(client, game);
        break;
    case TA_EVENT_STOP:
        put_last_passes(client, game);
        put_start_of_count(client, game);
        break;
    default:
        put_change_of_count(client, game, event);
    }
}

static bool needs_explaining(const struct game_view *game, const ta_result *result, ta_color own)
{
    ta_decision decision;
    return result->winner == TA_NONE || (own != TA_NONE && result->may_appeal[own]) ||
           (own != TA_NONE && ta_game_decision(game->referee, &decision) &&
            decision.by != TA_DECIDED_BY_PLAYERS);
}

static void put_narration(struct client *client, const struct game_view *game, const ta_event *event,
                          ta_color own)
{
    struct buffer text = {0};
    narrate_event(game, event, own, &text);
    if (event->kind == TA_EVENT_END && needs_explaining(game, &event->result, own))
        put_text(client, CODE_INFO, "%s", text.bytes); /* the board may close with its chat */
    put_referee(client, game, &text);
    bool is_area_result = event->kind == TA_EVENT_END && event->result.reason == TA_BY_COUNT &&
                          ta_rule_set_about(ta_game_terms(game->referee)->rule_set)->counts_area;
    if (event_brings_count(game, event, own) || is_area_result)
        narrate_count(game, own, &text);
    if (is_area_result) /* the client's own sum is of territory and prisoners */
        put_text(client, CODE_INFO, "%s", text.bytes);
    put_referee(client, game, &text);
    narrate_choices(game, event, own, "/", &text);
    put_referee(client, game, &text);
}

void coded_event(struct client *client, const struct game_view *game, const ta_event *event)
{
    ta_color own = game->seat;
    if (event->kind == TA_EVENT_UNDO) {
        put_undone_move(client, game, event);
    } else if (event->kind == TA_EVENT_RESUME) {
        board_find(client, game)->awaits_marks = false;
        put_new_tail(client, game, &event->timing);
        put_last_stone(client, game);
    } else if (event->kind != TA_EVENT_HAND) {
        /* Clients cannot stop a clock, so a header at every event is what keeps theirs right. */
        put_header(client, game, &event->timing);
        put_change(client, game, event);
    }
    put_narration(client, game, event, own);

    if (own == TA_NONE)
        return;
    if (event->who == ta_opponent(own))
        put_dialog(client, game, event);
    if (event->kind == TA_EVENT_END)
        put_end(client, game, event);
    if (event->kind == TA_EVENT_ADJOURN)
        put_line(client, CODE_INFO, "Game has been adjourned.");
}
