/* Looking around: help, lists and rooms. */
#include <strings.h>

#include "server/base/words.h"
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

void run_room(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_ROOMS));
}

static const struct room *find_room(const struct hall *hall, const char *word)
{
    int64_t number;
    bool is_number = read_integer(word, &number);
    for (int i = 0; hall_room_at(hall, i); i++) {
        const struct room *room = hall_room_at(hall, i);
        if (is_number ? room->number == number : strcasecmp(room->name, word) == 0)
            return room;
    }
    return NULL;
}

void run_join(struct call *call)
{
    const struct room *room = find_room(call->hall, call->arguments[0].word);
    if (!room) {
        refuse(call, "no_room", "There is no such room. Use room to list them.");
        return;
    }
    if (room != call->player->room) {
        challenges_cancel(call->player);
        call->player->room = room;
        player_announce(call->hall, call->player, NEWS_CHANGED);
    }
    notice(call, "You are in room %s.", room->name);
}
