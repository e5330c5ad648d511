/* Looking around: help and lists. */
#include "server/hall/handlers.h"

void run_help(struct call *call)
{
    const char *name = call->arguments[0].word;
    const struct command *command = name ? hall_command(call->hall, name) : NULL;
    if (!name || command)
        reply(call, MESSAGE(MESSAGE_HELP, .command = command));
    else if (!is_relayed_as_unknown(call))
        refuse(call, "unknown_command", "There is no such command. Help alone lists them.");
}

void run_ayt(struct call *call)
{
    notice(call, "yes");
}

void run_who(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_PLAYERS, .is_detailed = false));
}

void run_userlist(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_PLAYERS, .is_detailed = true));
}

void run_games(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_GAMES, .game = call->game));
}

static void after_stats(struct call *call, struct job *job)
{
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_STATS, .account = &job->login.account));
    else
        refuse(call, "no_player", "No account is named %s, and no such guest is here.",
               job->login.account.name);
}

void run_stats(struct call *call)
{
    const char *name = call->arguments[0].word;
    const struct player *player = name ? player_find(call->hall, name) : call->player;
    if (player && !list_is_empty(&player->in_hall)) {
        reply(call, MESSAGE(MESSAGE_STATS, .account = &player->account, .player = player));
    } else if (check_name(call, name)) {
        struct job *job = job_new(JOB_FIND_ACCOUNT);
        COPY_TEXT(job->login.account.name, name);
        defer(call, job, after_stats);
    }
}
