/* Correspondence games, as text for a person. No client has a dialog for them. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/igs/client.h"

static void describe_offer(const ta_terms *terms, const char *from, ta_color color, struct buffer *text)
{
    narrate_terms(terms, text);
    if (color == TA_NONE)
        buffer_print(text, "; colours are drawn");
    else
        buffer_print(text, "; %s is %s", from, color == TA_BLACK ? "Black" : "White");
}

void put_slow_challenge(struct client *client, const struct challenge_view *view)
{
    struct buffer terms = {0};
    describe_offer(view->terms, view->from, view->color, &terms);
    if (view->news == NEWS_BEGAN && view->is_own)
        put_text(client, CODE_INFO, "You offer %s a correspondence game: %s.", view->to, terms.bytes);
    else if (view->news == NEWS_BEGAN)
        put_text(client, CODE_INFO, "%s offers you a correspondence game: %s. Type accept %s or decline %s.",
                 view->from, terms.bytes, view->from, view->from);
    else
        put_text(client, CODE_INFO, "The correspondence game that %s offered %s %s.", view->from, view->to,
                 view->news == NEWS_ENDED ? "has begun" : "is called off");
    buffer_free(&terms);
}

/* An adjournment is the only way to close a client's board without a result. */
void put_slow_game_away(struct client *client, const struct game_view *game)
{
    if (!client->is_coded) {
        put_text(client, CODE_INFO, "Your game against %s is put away. Its clock goes on.",
                 side_name(game, ta_opponent(game->seat)));
        board_close(client, game);
    } else if (board_find(client, game)) {
        put_line(client, CODE_INFO, "Game has been adjourned.");
        igs_render_game_news(client, &(struct game_news_view){NEWS_ENDED, *game});
    }
}

static void describe_games(const struct slow_list *list, struct buffer *text)
{
    buffer_print(text, list->count ? "   Game  Opponent    Board  Moves  Turn    Time left\n"
                                   : "You have no correspondence games. See help correspond.\n");
    for (const struct slow_row *row = list->rows; row < list->rows + list->count; row++) {
        char id[24];
        snprintf(id, sizeof id, "#%" PRIu64, row->card.id);
        buffer_print(text, "%7s  %-10s  %2dx%-2d  %5d  %-6s  %s%s\n", id,
                     row->card.sides[ta_opponent(row->seat)].name, row->size, row->size, row->move_count,
                     row->is_awaited ? "yours" : "theirs", DURATION(row->left_ms),
                     row->is_paused ? ", after a holiday" : "");
    }
    if (list->count)
        buffer_print(text, "To open one, type nextgame, or load #%" PRIu64 "\n", list->rows[0].card.id);
}

void igs_render_slow_list(struct client *client, const struct slow_list_view *view)
{
    const struct slow_list *list = view->list;
    struct buffer text = {0};
    for (int i = 0; i < view->live_count; i++)
        buffer_print(&text, "Live board against %s: %s turn. To turn to it, type load #%" PRIu64 "\n",
                     view->live[i].opponent, view->live[i].is_awaited ? "your" : "their",
                     view->live[i].game_id);
    describe_games(list, &text);
    for (const struct slow_challenge *row = list->challenges; row < list->challenges + list->challenge_count;
         row++) {
        buffer_print(&text, "Challenge from %s to %s: ", row->from, row->to);
        describe_offer(&row->terms, row->from, row->color, &text);
        buffer_print(&text, ".\n");
    }
    if (list->holiday_ms)
        buffer_print(&text, "You are on holiday for %s more. ", DURATION(list->holiday_ms));
    buffer_print(&text, "Days of holiday left this year: %d.\n", list->holiday_days_left);
    if (view->can_mail)
        buffer_print(&text, "Mail: %s. See help remind.\n", reminding_names[list->reminding]);
    if (list->is_rated)
        buffer_print(&text, "Your correspondence rating is %.0f.\n", list->rating.points);
    put_spoken_file(client, CODE_HELP, &text);
}

void igs_render_conditional(struct client *client, const struct conditional_view *view)
{
    if (!*view->lines)
        put_line(client, CODE_INFO, "You have no conditional moves in that game.");
    for (const char *line = view->lines; *line; line = strchr(line, ' ') + 1)
        put_line(client, CODE_INFO, "Prepared: %.*s", (int)strcspn(line, " "), line);
}
