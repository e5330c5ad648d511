/* Making the views of people. */
#include "server/hall/model.h"

static struct game_mention mention(const struct game *game)
{
    return game && !game_is_private(game)
               ? (struct game_mention){game->card.id, ta_game_terms(game->referee)->width}
               : (struct game_mention){0};
}

struct player_view player_view_of(const struct player *player, ta_ms now)
{
    const struct watch *latest = LIST_LAST(&player->watches, struct watch, of_player);
    return (struct player_view){
        .account = player->account,
        .room = player->room->name,
        .address = player->address,
        .playing = mention(player_live_game(player)),
        .last_watched = mention(latest ? latest->audience->game : NULL),
        .game_count = player_game_count(player),
        .watch_count = list_length(&player->watches),
        .idle_ms = now - player->active_at,
        .is_open = player_has(player, TOGGLE_OPEN),
        .is_looking = player_has(player, TOGGLE_LOOKING),
        .is_remote = player->is_remote,
        .is_bot = player->is_bot,
        .has_free_board = player->extra_boards && !player_is_busy(player),
        .is_waiting = player->waiting && player->room->shows_waiting && !player->room->is_blind,
    };
}

struct reader_view reader_view_of(const struct session *session)
{
    const struct player *player = session->player;
    if (!player)
        return (struct reader_view){.language = session->language};
    return (struct reader_view){
        .account = &player->account,
        .language = session->language,
        .room = player->room->name,
        .is_watching = !list_is_empty(&player->watches),
        .game = player_current_game(player) ? game_view_of(player_current_game(player), player)
                                            : (struct game_view){0},
    };
}
