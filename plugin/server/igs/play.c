/* Games: their lists, their records, and which renderer draws a board. Clients read the lists by column. */
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "server/igs/coded/coded.h"

static void put_result(struct client *client, const char *preface, const struct game_card *card,
                       const ta_result *result)
{
    struct buffer text = {0};
    narrate_result(card, result, &text);
    narrate_recourse(card, result, card_color_of(card, client->reader->account), &text);
    put_text(client, CODE_INFO, "%s %s", preface, text.bytes);
    buffer_free(&text);
}

void igs_render_board(struct client *client, const struct board_view *view)
{
    (client->is_coded ? coded_board : terminal_board)(client, &view->game, view->showing);
}

void igs_render_event(struct client *client, const struct event_view *view)
{
    const struct game_view *game = &view->game;
    const ta_event *event = view->event;
    if (view->is_hidden)
        return;
    if (board_find(client, game))
        (client->is_coded ? coded_event : terminal_event)(client, game, event);
    else if (event->kind == TA_EVENT_END) /* of an adjourned game, above all */
        put_result(client, "A game has ended.", game->card, &event->result);
}

void igs_render_advice(struct client *client, const struct game_view *view)
{
    struct buffer text = {0};
    narrate_advice(ta_game_board(view->referee), ta_game_advice(view->referee), &text);
    if (client->is_coded && board_find(client, view))
        put_kibitz(client, view, "Tachiai", NO_RANK, text.bytes);
    else
        put_text(client, CODE_INFO, "%s", text.bytes);
    buffer_free(&text);
}

void igs_render_unwatched(struct client *client, const struct game_view *view)
{
    if (view->seat != TA_NONE) {
        put_slow_game_away(client, view);
        return;
    }
    put_line(client, CODE_INFO, "Removing game %d from observation list.", game_number(client, view));
    board_close(client, view);
}

void put_game_row(struct client *client, const struct game_view *game, int number)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    char size[24];
    snprintf(size, sizeof size, terms->width == terms->height ? "%d" : "%dx%d", terms->width, terms->height);
    put_line(client, CODE_GAMES, "[%2d] %11s [%4s] vs. %11s [%4s] (%3d %4s %2d %4.1f %2d %2s) (%3d)", number,
             shown_side(client, game, TA_WHITE), rank_column(RANK_OF(&game->card->sides[TA_WHITE])).text,
             shown_side(client, game, TA_BLACK), rank_column(RANK_OF(&game->card->sides[TA_BLACK])).text,
             max_int(shown_move_count(client, game), game->upstream_move_count), size, shown_handicap(game),
             terms->komi, match_time_nearest(&terms->time).overtime_minutes, terms->rules.rated ? "I" : "FI",
             max_int(game->watch_count, game->upstream_watch_count));
}

static bool list_game(struct client *client, const struct game_view *game)
{
    bool is_shown = game->is_listed && can_draw(client, game);
    int number = is_shown ? game_number(client, game) : 0;
    if (number)
        put_game_row(client, game, number);
    return number;
}

void igs_render_games(struct client *client, const struct games_view *view)
{
    put_line(client, CODE_GAMES,
             "[##]  white name [ rk ]      black name [ rk ] (Move size H Komi BY FR) (###)");
    for (int i = 0, count = 0; i < view->count && count < MAX_LISTED; i++)
        count += list_game(client, &view->rows[i]);
}

void igs_render_live(struct client *client, const struct live_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, "Record  White       Black       Board  Moves  Watching\n");
    for (const struct game_view *game = view->rows; game < view->rows + view->count; game++) {
        const ta_terms *terms = ta_game_terms(game->referee);
        buffer_print(&text, "%6" PRIu64 "  %-10s  %-10s  %2dx%-2d  %5d  %8d\n", game->card->id,
                     side_name(game, TA_WHITE), side_name(game, TA_BLACK), terms->width, terms->height,
                     ta_game_move_count(game->referee), game->watch_count);
    }
    if (view->next_from)
        buffer_print(&text, "For more, type: live * %d\n", view->next_from);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void igs_render_observers(struct client *client, const struct observers_view *view)
{
    const struct game_view *game = &view->game;
    if (client->is_qgo && !board_find(client, game)) { /* qGo would make an empty board for the rows */
        put_line(client, CODE_INFO, "Found %d observers.", game->watch_count);
        return;
    }
    put_line(client, CODE_INFO, "Observing game %2d (%s vs. %s) :", game_number(client, game),
             shown_side(client, game, TA_WHITE), shown_side(client, game, TA_BLACK));
    for (int i = 0; i < view->count; i++) {
        const struct account *account = &view->rows[i].account;
        put_text(client, CODE_INFO, "%14s %s", account->name, rank_column(RANK_OF(account)).text);
    }
    put_line(client, CODE_INFO, "Found %d observers.", game->watch_count);
}

void igs_render_stored(struct client *client, const struct games_view *view)
{
    put_text(client, CODE_INFO, "Stored games for %s:", client->reader->account->name);
    for (int i = 0; i < view->count; i++)
        put_line(client, CODE_STORED, "%20s-%s", shown_side(client, &view->rows[i], TA_WHITE),
                 shown_side(client, &view->rows[i], TA_BLACK));
    put_line(client, CODE_INFO, "Found %d stored games.", view->count);
}

void igs_render_load_request(struct client *client, const struct load_request_view *view)
{
    const struct game_view *game = &view->game;
    const char *asker = side_name(game, view->by), *asked = side_name(game, ta_opponent(view->by));
    if (view->news != NEWS_BEGAN)
        put_text(client, CODE_INFO, "%s does not want to take up your adjourned game now.",
                 view->news == NEWS_WITHDRAWN ? asker : asked);
    else if (game->seat == view->by)
        put_text(
            client, CODE_INFO,
            "You have asked %s to take up your adjourned game. It goes on if they load it too within %s.",
            asked, DURATION(view->left_ms));
    else
        put_text(
            client, CODE_INFO,
            "%s asks to take up your adjourned game. Within %s, type load %s-%s to agree, or decline %s.",
            asker, DURATION(view->left_ms), side_name(game, TA_WHITE), side_name(game, TA_BLACK), asker);
}

void igs_render_results(struct client *client, const struct results_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, "Record  Date        White       Black       Board  H   Komi  Result\n");
    for (const struct outcome *row = view->rows; row < view->rows + view->count; row++) {
        char date[16], result[TA_RESULT_TEXT_SIZE];
        time_t started = row->card.started_unix_s;
        strftime(date, sizeof date, "%F", gmtime_r(&started, &(struct tm){0}));
        buffer_print(&text, "%6" PRIu64 "  %s  %-10s  %-10s  %2dx%-2d  %d %6.1f  %s\n", row->card.id, date,
                     row->card.sides[TA_WHITE].name, row->card.sides[TA_BLACK].name, row->terms.width,
                     row->terms.height, row->terms.handicap, row->terms.komi,
                     ta_result_format(&row->result, result));
    }
    if (view->count == 0)
        buffer_print(&text, "There are no finished games of %s.\n", view->name ?: "anybody");
    if (view->next_before && !client->is_coded)
        buffer_print(&text, "For older games, type: results %s %" PRIu64 "\n", view->name ?: "*",
                     view->next_before);
    put_file(client, CODE_RESULTS, text.bytes);
    buffer_free(&text);
}

void igs_render_missed_result(struct client *client, const struct missed_result_view *view)
{
    const struct outcome *outcome = view->outcome;
    const struct game_card *card = &outcome->card;
    const char *opponent =
        card->sides[card_color_of(card, client->reader->account) == TA_BLACK ? TA_WHITE : TA_BLACK].name;
    char preface[96];
    snprintf(preface, sizeof preface, "Your game against %s, record %" PRIu64 ", ended while you were away.",
             opponent, card->id);
    if (outcome->is_ruled || outcome->result.reason == TA_BY_RULING)
        snprintf(preface, sizeof preface, "There is a ruling on record %" PRIu64 ", %s against %s.",
                 outcome->card.id, outcome->card.sides[TA_BLACK].name, outcome->card.sides[TA_WHITE].name);
    put_result(client, preface, &outcome->card, &outcome->result);
    if (outcome->is_ruled)
        put_text(client, CODE_INFO, "Ruled by %s: %s", outcome->ruled_by, outcome->reason);
}

void igs_render_sgf(struct client *client, const struct sgf_view *view)
{
    put_file(client, CODE_HELP, view->text);
}

/* A screen of text cannot be brought up to date. */
void igs_render_ruling(struct client *client, const struct ruling_view *view)
{
    (void)client, (void)view;
}
