/* Watching games. */
#include <stdlib.h>

#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"
#include "server/hall/study/study.h"
#include "server/hall/talk/talk.h"

struct watch *watch_find(const struct player *player, const struct game *game)
{
    LIST_EACH (watch, &player->watches, struct watch, of_player)
        if (watch->audience->game == game)
            return watch;
    return NULL;
}

/* Settles which game a command means: the one named, the caller's own, or the one last observed. */
static struct game *game_meant(struct call *call)
{
    const struct watch *latest = LIST_LAST(&call->player->watches, struct watch, of_player);
    if (!call->game)
        call->game = player_current_game(call->player);
    if (!call->game && latest)
        call->game = latest->audience->game;
    if (!call->game)
        refuse(call, "no_game", "You are neither playing nor observing. Name a game.");
    else if (!call->game->is_listed)
        refuse(call, "no_game", "That game is adjourned.");
    return call->is_answered ? NULL : call->game;
}

struct game *game_in_view(struct call *call)
{
    if (!game_meant(call))
        return NULL;
    struct game_view view = game_view_of(call->game, call->player);
    return gate_admits_call(call, &view, WAY_LOOK) ? call->game : NULL;
}

void watch_stop(struct watch *watch)
{
    const struct game *game = watch->audience->game;
    const struct player *player = watch->player;
    audience_leave(watch);
    player_tell(player, MESSAGE(MESSAGE_UNWATCHED, .unwatched = game_view_of(game, player)));
}

bool watch_is_allowed(struct call *call, const struct game *game)
{
    if (game_color_of(game, call->player) != TA_NONE)
        return refuse(call, "playing", "You are playing that game.");
    if (!player_can_see(call->player, ta_game_terms(game->referee)))
        return refuse(call, "not_square", "An IGS client can only show a square board.");
    if (list_length(&call->player->watches) >= MAX_WATCHED_GAMES)
        return refuse(call, "too_many", "You can observe %d games at once.", MAX_WATCHED_GAMES);
    struct game_view view = game_view_of(game, call->player);
    return gate_admits_call(call, &view, WAY_OBSERVE);
}

struct watch *watch_begin(struct player *player, struct game *game)
{
    struct watch *watch = audience_join(&game->audience, player);
    game_show(game, player, SHOWING_WATCH);
    chatlog_recall(game, player);
    return watch;
}

static void run_observe(struct call *call)
{
    struct game *game = game_meant(call);
    struct watch *watch = game ? watch_find(call->player, game) : NULL;
    if (watch && call->hall->now < watch->unasked_until) {
        audience_leave(watch);
        watch = NULL;
    }
    if (watch)
        watch_stop(watch);
    else if (game && game->slow && game_color_of(game, call->player) != TA_NONE)
        slow_open_for(call);
    else if (game && watch_is_allowed(call, game))
        watch_begin(call->player, game);
}

static void run_unobserve(struct call *call)
{
    if (call->game && !watch_find(call->player, call->game))
        refuse(call, "not_watching", "You are not observing that game.");
    LIST_EACH (watch, &call->player->watches, struct watch, of_player)
        if (!call->game || watch->audience->game == call->game)
            watch_stop(watch);
}

static void run_moves(struct call *call)
{
    if (game_in_view(call))
        game_show(call->game, call->player, SHOWING_MOVES);
}

static void run_refresh(struct call *call)
{
    if (game_in_view(call))
        game_show(call->game, call->player, SHOWING_REFRESH);
}

static void run_all(struct call *call)
{
    if (!game_in_view(call))
        return;
    struct player_view rows[MAX_LISTED];
    int count = 0;
    LIST_EACH (watch, &call->game->audience.watches, const struct watch, of_audience) {
        rows[count++] = player_view_of(watch->player, call->hall->now);
        if (count == MAX_LISTED)
            break;
    }
    reply(call,
          MESSAGE(MESSAGE_OBSERVERS, .observers = {game_view_of(call->game, call->player), rows, count}));
}

static void show_games(struct call *call, const struct game_view *rows, int count)
{
    const struct game *own = player_live_game(call->player);
    int total =
        call->hall->listed_game_count - call->hall->private_game_count + (own && game_is_private(own));
    reply(call, MESSAGE(MESSAGE_GAMES, .games = {rows, count, total}));
}

static void run_games(struct call *call)
{
    if (call->game) {
        show_games(call, (struct game_view[]){game_view_of(call->game, call->player)}, 1);
        return;
    }
    int most = min_int(call->hall->listed_game_count, call->session->is_igs ? MAX_SIFTED_GAMES : MAX_LISTED);
    struct game_view *rows = allocate((size_t)(most + 1) * sizeof *rows);
    int count = 0;
    LIST_EACH (game, &call->hall->games, const struct game, in_hall) {
        if (count == most)
            break;
        if (game->is_listed && !game->slow && !gate_hides_game(call->player, game))
            rows[count++] = game_view_of(game, call->player);
    }
    show_games(call, rows, count);
    studies_show_among_games(call);
    free(rows);
}

// clang-format off
const struct command watch_commands[] = {
    {"games", "game", FOR_PLAYERS, run_games,
     "List the games being played, or show one.",
     {MAY("game", GAME)}, COMMAND_READS_ONLY, .relay = RELAY_LIST},
    {"observe", NULL, FOR_PLAYERS, run_observe,
     "Watch a game, by its number or a player's name; again to stop.",
     {NEED("game", GAME)}, .relay = RELAY_OBSERVE},
    {"unobserve", NULL, FOR_PLAYERS, run_unobserve,
     "Stop watching a game, or all of them.",
     {MAY("game", GAME)}},
    {"refresh", "score", FOR_PLAYERS, run_refresh,
     "Show the board and the clocks again, and the count if there is one.",
     {MAY("game", GAME)}, COMMAND_READS_ONLY, .relay = RELAY_SHOWING},
    {"moves", NULL, FOR_PLAYERS, run_moves,
     "List the moves of a game.",
     {MAY("game", GAME)}, COMMAND_READS_ONLY, .relay = RELAY_SHOWING},
    {"all", NULL, FOR_PLAYERS, run_all,
     "List who is watching a game.",
     {MAY("game", GAME)}, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},
    {0},
};
// clang-format on
