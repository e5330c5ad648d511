/* Players and games as the lobby shows them, and the lists of them. */
#include "common/util.h"
#include "server/json/wire.h"

/* `player` is NULL for an account that is not connected. */
void write_account(struct buffer *out, const char *key, const struct account *account,
                   const struct player *player)
{
    struct rank_label rank = RANK_OF(account);
    open_object(out, key);
    write_string(out, "name", account->name);
    write_string(out, "role", role_names[account->role]);
    write_string(out, "rank", rank.text);
    write_integer(out, "class", account->class_number);
    write_boolean(out, "uncertain", rank.mark == '?');
    write_integer(out, "wins", account->wins);
    write_integer(out, "losses", account->losses);
    write_string(out, "room", player ? player->room->name : NULL);
    if (player && player->game)
        write_integer(out, "game", (int64_t)player->game->card.id);
    else
        write_null(out, "game");
    write_boolean(out, "open", player && player_has(player, TOGGLE_OPEN));
    write_boolean(out, "looking", player && player_has(player, TOGGLE_LOOKING));
    write_flag(out, "remote", player && player->is_remote);
    write_flag(out, "bot", player && player->is_bot);
    write_flag(out, "waiting", player && is_shown_waiting(player));
    close_object(out);
}

void write_time(struct buffer *out, const char *key, const ta_time_control *time)
{
    open_object(out, key);
    write_string(out, "system", ta_time_system_name(time->system));
    write_integer(out, "main_ms", time->main_ms);
    write_integer(out, "period_ms", time->period_ms);
    write_integer(out, "extra_ms", time->extra_ms);
    write_integer(out, "count", time->count);
    close_object(out);
}

void write_terms(struct buffer *out, const char *key, const ta_terms *terms)
{
    open_object(out, key);
    write_integer(out, "width", terms->width);
    write_integer(out, "height", terms->height);
    write_integer(out, "handicap", terms->handicap);
    write_tree(out, "komi", json_real(terms->komi));
    write_time(out, "time", &terms->time);
    write_boolean(out, "rated", terms->rules.rated);
    write_boolean(out, "undo", terms->rules.undo);
    write_boolean(out, "adjourn", terms->rules.adjourn);
    write_boolean(out, "free_placement", terms->rules.free_placement);
    close_object(out);
}

void write_result(struct buffer *out, const char *key, const ta_result *result)
{
    char text[TA_RESULT_TEXT_SIZE];
    if (!result) {
        write_null(out, key);
        return;
    }
    open_object(out, key);
    write_string(out, "text", ta_result_format(result, text));
    write_string(out, "winner", color_name(result->winner));
    write_string(out, "reason", ta_reason_name(result->reason));
    if (result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE]) {
        open_object(out, "may_appeal");
        EACH_COLOR (color)
            write_boolean(out, color_name(color), result->may_appeal[color]);
        close_object(out);
    }
    close_object(out);
}

static void write_card(struct buffer *out, const struct game_card *card, const ta_terms *terms,
                       const ta_result *result)
{
    write_integer(out, "id", (int64_t)card->id);
    write_string(out, "room", card->room);
    write_integer(out, "started_unix_s", card->started_unix_s);
    EACH_COLOR (color) {
        open_object(out, color_name(color));
        write_string(out, "name", card->sides[color].name);
        write_string(out, "rank", RANK_OF(&card->sides[color]).text);
        close_object(out);
    }
    write_terms(out, "terms", terms);
    write_result(out, "result", result);
}

static void write_ruling(struct buffer *out, const char *by, const char *reason)
{
    open_object(out, "ruling");
    write_string(out, "by", by);
    write_string(out, "reason", reason);
    close_object(out);
}

void write_summary(struct buffer *out, const char *key, const struct game *game)
{
    open_object(out, key);
    write_card(out, &game->card, ta_game_terms(game->referee), ta_game_result(game->referee));
    write_flag(out, "remote", game_is_remote(game));
    if (game->ruled_by)
        write_ruling(out, game->ruled_by, game->ruling_reason);
    close_object(out);
}

void write_outcome(struct buffer *out, const char *key, const struct outcome *outcome)
{
    open_object(out, key);
    write_card(out, &outcome->card, &outcome->terms, &outcome->result);
    if (outcome->is_ruled)
        write_ruling(out, outcome->ruled_by, outcome->reason);
    close_object(out);
}

/* ---- Whole messages ---- */

void write_players(struct buffer *out, const struct hall *hall)
{
    int count = 0;
    write_string(out, "type", "players");
    open_array(out, "players");
    LIST_EACH (player, hall_players(hall), const struct player, in_hall) {
        write_account(out, NULL, &player->account, player);
        if (++count == MAX_LISTED)
            break;
    }
    close_array(out);
    write_integer(out, "total", hall_player_count(hall));
}

static void write_listed_games(struct buffer *out, const struct hall *hall)
{
    int count = 0;
    LIST_EACH (game, hall_games(hall), const struct game, in_hall) {
        if (!game->is_listed)
            continue;
        write_summary(out, NULL, game);
        if (++count == MAX_LISTED)
            break;
    }
}

void write_games(struct buffer *out, const struct hall *hall, const struct game *only)
{
    write_string(out, "type", "games");
    open_array(out, "games");
    if (only)
        write_summary(out, NULL, only);
    else
        write_listed_games(out, hall);
    close_array(out);
    write_integer(out, "total", hall_listed_game_count(hall));
}

void write_observers(struct buffer *out, const struct game *game)
{
    int count = 0;
    write_string(out, "type", "observers");
    write_integer(out, "game", (int64_t)game->card.id);
    open_array(out, "players");
    LIST_EACH (watch, &game->watches, const struct watch, of_game) {
        write_account(out, NULL, &watch->player->account, watch->player);
        if (++count == MAX_LISTED)
            break;
    }
    close_array(out);
    write_integer(out, "total", game->watch_count);
}

void write_results(struct buffer *out, const struct message *message)
{
    write_string(out, "type", "results");
    write_string(out, "name", message->results.name);
    open_array(out, "games");
    for (int i = 0; i < message->results.count; i++)
        write_outcome(out, NULL, &message->results.rows[i]);
    close_array(out);
}
