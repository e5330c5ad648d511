/* Looking at who is here. */
#include "server/hall/people/people.h"

static void show_players(struct call *call, bool is_detailed)
{
    const struct hall *hall = call->hall;
    struct player_view rows[MAX_LISTED], own;
    struct players_view view = {rows, .total = hall->player_count, .game_total = hall->listed_game_count,
                                .is_detailed = is_detailed};
    const struct player *unlisted = call->player;
    LIST_EACH (player, &hall->players, const struct player, in_hall) {
        unlisted = player == unlisted ? NULL : unlisted;
        rows[view.count++] = player_view_of(player, hall->now);
        if (view.count == MAX_LISTED)
            break;
    }
    if (unlisted) {
        own = player_view_of(unlisted, hall->now);
        view.unlisted_reader = &own;
    }
    reply(call, MESSAGE(MESSAGE_PLAYERS, .players = view));
}

static void run_who(struct call *call)
{
    show_players(call, false);
}

static void run_userlist(struct call *call)
{
    show_players(call, true);
}

static void after_stats(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_STATS, .stats = {login->account}));
    else
        refuse(call, "no_player", "No account is named %s, and no such guest is here.", login->account.name);
}

static void run_stats(struct call *call)
{
    const char *name = call_word(call, "name");
    const struct player *player = name ? player_find(call->hall, name) : call->player;
    if (player && !list_is_empty(&player->in_hall)) {
        reply(call, MESSAGE(MESSAGE_STATS, .stats = player_view_of(player, call->hall->now)));
    } else if (call_check_name(call, name)) {
        struct job *job = job_new(&job_find_account);
        COPY_TEXT(credentials_of(job)->account.name, name);
        call_defer(call, job, after_stats);
    }
}

// clang-format off
const struct command lobby_commands[] = {
    {"who", NULL, FOR_PLAYERS, run_who,
     "List the players who are connected.",
     NOTHING, COMMAND_READS_ONLY},
    {"userlist", "user", FOR_PLAYERS, run_userlist,
     "List the players with their wins and losses.",
     NOTHING, COMMAND_READS_ONLY},
    {"stats", NULL, FOR_PLAYERS, run_stats,
     "Show what is known of a player, or of you.",
     {MAY("name", WORD)}, COMMAND_READS_ONLY},
    {0},
};
// clang-format on
