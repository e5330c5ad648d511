/* A player's list of friends. It is private, so nobody is asked or told. */
#include <strings.h>

#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

static bool add_friend(struct call *call, const char *name)
{
    struct name_list *friends = &call->player->profile.friends;
    if (name_list_has(friends, name))
        return true;
    if (!call_check_name(call, name))
        return false;
    if (friends->count == MAX_FRIENDS)
        return refuse(call, "too_many", "You can list %d friends. Remove one first.", MAX_FRIENDS);
    name_list_add(friends, name);
    profile_save(call->hall, call->player);
    return true;
}

static bool remove_friend(struct call *call, const char *name)
{
    if (!name_list_remove(&call->player->profile.friends, name))
        return refuse(call, "bad_argument", "That name is not among your friends.");
    profile_save(call->hall, call->player);
    return true;
}

static bool change_friends(struct call *call, const char *action, const char *name)
{
    if (name && strcasecmp(action, "add") == 0 && strcasecmp(name, call->player->account.name) == 0)
        return refuse(call, "bad_argument", "That is your own name.");
    if (name && strcasecmp(action, "add") == 0)
        return add_friend(call, name);
    if (name && (strcasecmp(action, "remove") == 0 || strcasecmp(action, "del") == 0))
        return remove_friend(call, name);
    return (!name && (strcasecmp(action, "list") == 0 || strcasecmp(action, "start") == 0)) ||
           refuse(call, "bad_argument", "Type friend alone, or friend add or friend remove and a name.");
}

static void run_friend(struct call *call)
{
    if (!change_friends(call, call_word(call, "action") ?: "list", call_word(call, "name")))
        return;
    const struct name_list *friends = &call->player->profile.friends;
    struct friend_view rows[MAX_FRIENDS];
    int count = min_int(friends->count, MAX_FRIENDS);
    for (int i = 0; i < count; i++) {
        const struct player *player = player_find(call->hall, friends->rows[i].text);
        rows[i] = (struct friend_view){friends->rows[i].text};
        if (player && !list_is_empty(&player->in_hall))
            rows[i] =
                (struct friend_view){player->account.name, true, player_view_of(player, call->hall->now)};
    }
    reply(call, MESSAGE(MESSAGE_FRIENDS, .friends = {rows, count}));
}

// clang-format off
const struct command friend_commands[] = {
    {"friend", "friends", FOR_PLAYERS, run_friend,
     "List your friends and where they are, or change the list.\n"
     "ACTION is add or remove. You hear when a friend comes or goes, even with quiet on.",
     {MAY("action", WORD), MAY("name", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
