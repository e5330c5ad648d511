/* Following a player from game to game. */
#include <strings.h>

#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

void trail_stop(struct player *player)
{
    if (*player->trailed)
        list_remove(&player->in_trailers);
    *player->trailed = '\0';
}

/* As watch_is_allowed, but nobody has asked, so there is nobody to refuse. No board opens over one's own. */
static void follow_into(struct hall *hall, struct player *trailer, struct game *game)
{
    char reason[REASON_SIZE];
    struct game_view view = game_view_of(game, trailer);
    if (player_live_game(trailer) || watch_find(trailer, game) ||
        !player_can_see(trailer, ta_game_terms(game->referee)) ||
        list_length(&trailer->watches) >= MAX_WATCHED_GAMES ||
        !gate_admits(hall, trailer, &view, WAY_OBSERVE, reason))
        return;
    if (game_is_remote(game))
        TELL_UPSTREAM(hall, watch_game, trailer, game);
    else
        watch_begin(trailer, game);
}

void trailers_follow(struct game *game)
{
    LIST_EACH (trailer, &game->hall->trailers, struct player, in_trailers)
        if (strcasecmp(trailer->trailed, game_name(game, TA_BLACK)) == 0 ||
            strcasecmp(trailer->trailed, game_name(game, TA_WHITE)) == 0)
            follow_into(game->hall, trailer, game);
}

static void run_trail(struct call *call)
{
    struct player *player = call->player;
    const char *name = call_word(call, "name");
    if (name && !call_check_name(call, name))
        return;
    if (name && strcasecmp(name, player->account.name) == 0) {
        refuse(call, "bad_argument", "That is your own name.");
        return;
    }
    bool stops = !name || strcasecmp(name, player->trailed) == 0;
    trail_stop(player);
    if (stops) {
        notice(call, "You are trailing nobody.");
        return;
    }
    COPY_TEXT(player->trailed, name);
    list_append(&call->hall->trailers, &player->in_trailers);
    notice(call, "You are trailing %s, and will watch their games as they begin.", name);
    struct game *game = player_live_game(player_find(call->hall, name));
    if (game && game->is_listed)
        follow_into(call->hall, player, game);
}

// clang-format off
const struct command trail_commands[] = {
    {"trail", NULL, FOR_PLAYERS, run_trail,
     "Watch every game of one player, until you log out.\n"
     "The same name again, or none, stops that. Games that begin during your own are left out.",
     {MAY("name", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
