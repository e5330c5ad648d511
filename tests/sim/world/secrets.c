/* A private game is shown to nobody but its players, by any message that can name a game. */
#include "world.h"

void secrets_note_game(const struct journal_entry *terms_line)
{
    const struct game *game = hall_game(world.hall, terms_line->game);
    struct trail *trail = trail_of(terms_line->game);
    trail->is_private = game_is_private(game);
    EACH_COLOR (color)
        trail->identities[color] = game->card.sides[color].identity;
}

static void check_id(const struct player *reader, const struct message *message, uint64_t id)
{
    if (!id || id > (uint64_t)world.trail_count)
        return;
    const struct trail *trail = trail_of(id);
    uint64_t own = reader->account.identity;
    CHECK(!trail->is_private || own == trail->identities[TA_BLACK] || own == trail->identities[TA_WHITE],
          "%s is shown the private game %" PRIu64 " in a message of kind %d", reader->account.name, id,
          message->kind);
}

static const struct game_view *game_in(const struct message *message)
{
    switch (message->kind) {
    case MESSAGE_BOARD:
        return &message->board.game;
    case MESSAGE_EVENT:
        return &message->event.game;
    case MESSAGE_ADVICE:
        return &message->advice;
    case MESSAGE_GAME_NEWS:
        return &message->game_news.game;
    case MESSAGE_OBSERVERS:
        return &message->observers.game;
    case MESSAGE_UNWATCHED:
        return &message->unwatched;
    case MESSAGE_LOAD_REQUEST:
        return &message->load_request.game;
    case MESSAGE_CHAT:
        return message->chat.game;
    case MESSAGE_CHATLOG:
        return message->chatlog.game.referee ? &message->chatlog.game : NULL;
    default:
        return NULL;
    }
}

/* 0 for a row that names no game, and -1 past the last. */
static int64_t id_in_row(const struct message *message, int row)
{
#define ROW(view, member) (row < (view).count ? (int64_t)(view).rows[row].member : -1)
#define ONLY(id) (row == 0 ? (int64_t)(id) : -1)
    switch (message->kind) {
    case MESSAGE_GAMES:
        return ROW(message->games, card->id);
    case MESSAGE_LIVE:
        return ROW(message->live, card->id);
    case MESSAGE_STORED:
        return ROW(message->stored, card->id);
    case MESSAGE_RESULTS:
        return ROW(message->results, card.id);
    case MESSAGE_PLAYERS:
        return ROW(message->players, playing.id);
    case MESSAGE_FRIENDS:
        return ROW(message->friends, player.playing.id);
    case MESSAGE_STATS:
        return ONLY(message->stats.playing.id);
    case MESSAGE_PLAYER_NEWS:
        return ONLY(message->player_news.player.playing.id);
    case MESSAGE_MISSED_RESULT:
        return ONLY(message->missed_result.outcome->card.id);
    case MESSAGE_SGF:
        return ONLY(message->sgf.game_id);
    case MESSAGE_RULING:
        return ONLY(message->ruling.game_id);
    default:
        return game_in(message) ? ONLY(game_in(message)->card->id) : -1;
    }
}

void secrets_check(const struct line *line, const struct message *message)
{
    int64_t id;
    for (int row = 0; line->session.player && (id = id_in_row(message, row)) >= 0; row++)
        check_id(line->session.player, message, (uint64_t)id);
}
