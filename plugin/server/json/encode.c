/* The hall's messages as JSON. Members may be added, but those that exist are promised to clients. */
#include "server/json/wire.h"

static const char *const news_names[] = {
    [NEWS_BEGAN] = "began",   [NEWS_CHANGED] = "changed",   [NEWS_RESUMED] = "resumed",
    [NEWS_ENDED] = "ended",   [NEWS_DECLINED] = "declined", [NEWS_WITHDRAWN] = "withdrawn",
    [NEWS_LAPSED] = "lapsed",
};
static const char *const showing_names[] = {
    [SHOWING_START] = "start",     [SHOWING_RETURN] = "return", [SHOWING_WATCH] = "watch",
    [SHOWING_REFRESH] = "refresh", [SHOWING_MOVES] = "moves",   [SHOWING_REVIEW] = "review",
};

static json_t *encode_game_id(const struct game *game)
{
    return game ? json_integer((json_int_t)game->card.id) : json_null();
}

static json_t *encode_player(const struct player *player)
{
    return encode_account(&player->account, player);
}

static json_t *encode_stored(const struct player *player)
{
    json_t *games = json_array();
    LIST_EACH (seat, &player->seats, const struct seat, of_player)
        if (!seat->game->is_listed)
            json_array_append_new(games, encode_summary(seat->game));
    return tree_pack("{ss so}", "type", "stored", "games", games);
}

static json_t *encode_rooms(const struct hall *hall)
{
    json_t *rooms = json_array();
    const struct room *room;
    for (int i = 0; (room = hall_room_at(hall, i)); i++)
        json_array_append_new(rooms, tree_pack("{ss ss si sb sb sb sb sb sb so}", "name", room->name, "title",
                                               room->title, "number", room->number, "challenges",
                                               room->allows_challenges, "guests", room->allows_guests,
                                               "queue", room->allows_queue, "bots", room->allows_bots,
                                               "blind", room->is_blind, "even_games", room->match.allows_even,
                                               "terms", encode_terms(&room->terms)));
    return tree_pack("{ss so}", "type", "rooms", "rooms", rooms);
}

static json_t *encode_help(const struct hall *hall, const struct session *session, const struct command *only)
{
    json_t *commands = json_array();
    const struct command *command;
    for (size_t i = 0; (command = hall_command_at(hall, i)); i++) {
        char usage[USAGE_SIZE];
        if (only ? command == only : hall_offers(hall, command, session))
            json_array_append_new(commands, tree_pack("{ss ss ss}", "name", command->name, "usage",
                                                      command_usage(command, usage), "help", command->help));
    }
    return tree_pack("{ss so}", "type", "help", "commands", commands);
}

static json_t *encode_challenge(const struct challenge *challenge, enum news news, ta_ms now)
{
    return tree_pack("{ss si ss ss ss so so sI}", "type", "challenge", "number", challenge->number, "news",
                     news_names[news], "from", challenge->from->account.name, "to",
                     challenge->to->account.name, "color", encode_color(challenge->color), "terms",
                     encode_terms(&challenge->terms), "left_ms",
                     (json_int_t)(news == NEWS_BEGAN ? challenge->timer.at - now : 0));
}

static json_t *encode_load_request(const struct game *game, enum news news, ta_ms now)
{
    return tree_pack("{ss ss so so sI}", "type", "load_request", "news", news_names[news], "game",
                     encode_summary(game), "by", encode_color(game->load_request.by), "left_ms",
                     (json_int_t)(news == NEWS_BEGAN ? game->load_request.lapses_at - now : 0));
}

static json_t *encode_chat(const struct message *message)
{
    return tree_pack("{ss ss ss ss so ss}", "type", "chat", "channel", channel_names[message->chat.channel],
                     "from", message->chat.from->account.name, "to",
                     message->chat.to ? message->chat.to->account.name : NULL, "game",
                     encode_game_id(message->game), "text", message->text);
}

static json_t *encode_sanction(const struct sanction *sanction)
{
    return tree_pack("{so ss}", "until_unix_s",
                     sanction->until_unix_s ? json_integer(sanction->until_unix_s) : json_null(), "reason",
                     sanction->reason);
}

static json_t *encode_coded(const char *type, const struct message *message)
{
    return tree_pack("{ss ss* ss ss* so*}", "type", type, "code", message->code, "text",
                     message->phrase->text, "setting", message->setting, "sanction",
                     message->sanction ? encode_sanction(message->sanction) : NULL);
}

static json_t *encode_message(const struct hall *hall, const struct session *session,
                              const struct message *message)
{
    const struct game *game = message->game;
    switch (message->kind) {
    case MESSAGE_REFUSAL:
        return encode_coded("error", message);
    case MESSAGE_NOTICE:
        return encode_coded("notice", message);
    case MESSAGE_ANNOUNCEMENT:
        return encode_coded("announcement", message);
    case MESSAGE_WELCOME:
        return tree_pack("{ss so}", "type", "welcome", "player", encode_player(message->player));
    case MESSAGE_TOKEN:
        return tree_pack("{ss ss}", "type", "token", "token", message->text);
    case MESSAGE_GOODBYE:
        return encode_coded("goodbye", message);
    case MESSAGE_HELP:
        return encode_help(hall, session, message->command);
    case MESSAGE_TOGGLE:
        return tree_pack("{ss ss sb}", "type", "toggle", "setting", message->toggle.name, "value",
                         message->toggle.is_on);
    case MESSAGE_ROOMS:
        return encode_rooms(hall);
    case MESSAGE_STATS:
        return tree_pack("{ss so}", "type", "stats", "player",
                         encode_account(message->account, message->player));
    case MESSAGE_STORED:
        return encode_stored(message->player);
    case MESSAGE_MISSED_RESULT:
        return tree_pack("{ss so}", "type", "missed_result", "game", encode_outcome(message->results.rows));
    case MESSAGE_SGF:
        return tree_pack("{ss so ss}", "type", "sgf", "game", encode_game_id(game), "sgf", message->text);
    case MESSAGE_PLAYER_NEWS:
        return tree_pack("{ss ss so}", "type", "player_news", "news", news_names[message->news], "player",
                         encode_player(message->player));
    case MESSAGE_GAME_NEWS:
        return tree_pack("{ss ss so}", "type", "game_news", "news", news_names[message->news], "game",
                         encode_summary(game));
    case MESSAGE_CHALLENGE:
        return encode_challenge(message->challenge, message->news, hall_now(hall));
    case MESSAGE_UNWATCHED:
        return tree_pack("{ss so}", "type", "unwatched", "game", encode_game_id(game));
    case MESSAGE_CHAT:
        return encode_chat(message);
    case MESSAGE_CONDITIONS:
        return encode_conditions(message);
    case MESSAGE_TERMS:
        return encode_preview(message);
    case MESSAGE_QUEUE:
        return encode_queue_news(message->player, message->queue_news, hall_now(hall));
    case MESSAGE_PRESETS:
        return encode_presets(message->player->room);
    case MESSAGE_BLOCKS:
        return encode_blocks(&message->player->profile);
    case MESSAGE_RATED:
        return tree_pack("{ss sI sf so}", "type", "rated", "game", (json_int_t)message->rated.game, "rating",
                         message->account->rating_points, "player", encode_player(session->player));
    case MESSAGE_RATINGS:
        return encode_ratings(message);
    case MESSAGE_ADVICE:
        return tree_pack("{ss so so}", "type", "advice", "game", encode_game_id(game), "advice",
                         encode_advice(ta_game_board(game->referee), ta_game_advice(game->referee)));
    case MESSAGE_CASES:
        return encode_cases(message);
    case MESSAGE_CASE:
        return encode_case(message);
    case MESSAGE_RULING:
        return tree_pack("{ss sI}", "type", "ruling", "game", (json_int_t)message->ruled_game);
    case MESSAGE_LOAD_REQUEST:
        return encode_load_request(game, message->news, hall_now(hall));
    case MESSAGE_TOURNEYS:
        return encode_tourneys(hall, session, message);
    case MESSAGE_TOURNEY:
        return encode_tourney(hall, session, message);
    case MESSAGE_TOURNEY_NEWS:
        return encode_tourney_news(hall, session, message);
    case MESSAGE_SHEET:
        return tree_pack("{ss ss}", "type", "sheet", "text", message->text);
    case MESSAGE_RELAYED:
        return tree_pack("{ss si ss}", "type", "upstream", "code", message->relayed.code, "text",
                         message->text);
    case MESSAGE_DONE:
    case MESSAGE_EVENT:
    case MESSAGE_BOARD:
    case MESSAGE_PLAYERS:
    case MESSAGE_GAMES:
    case MESSAGE_OBSERVERS:
    case MESSAGE_RESULTS:
        break; /* written without a tree */
    }
    return NULL;
}

void write_message(struct buffer *out, const struct hall *hall, const struct session *session,
                   const struct message *message)
{
    const struct game *game = message->game;
    switch (message->kind) {
    case MESSAGE_DONE:
        write_string(out, "type", "ok");
        break;
    case MESSAGE_EVENT:
        write_event(out, message, game_color_of(game, session->player));
        break;
    case MESSAGE_BOARD:
        write_board(out, game, showing_names[message->showing], game_color_of(game, session->player),
                    hall_now(hall));
        break;
    case MESSAGE_PLAYERS:
        write_players(out, hall);
        break;
    case MESSAGE_GAMES:
        write_games(out, hall, game);
        break;
    case MESSAGE_OBSERVERS:
        write_observers(out, game);
        break;
    case MESSAGE_RESULTS:
        write_results(out, message);
        break;
    default:
        write_members(out, encode_message(hall, session, message));
    }
    if (message->phrase)
        write_phrase(out, message->phrase);
}
