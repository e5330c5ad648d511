/* What a player has saved, and what their games have left: conditions, blocks, friends, opponents and
 * balances. A guest's lasts until they leave. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/jobs.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

static void free_stored_profile(struct job *job)
{
    profile_free(&stored_profile_of(job)->contents);
}

static void tell_owner(struct hall *hall, const struct job *job)
{
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->account.identity == stored_profile_of(job)->identity)
            job_tell_player(job, player);
}

#define WITH_PROFILE                                                                                         \
    sizeof(struct stored_profile), .free = free_stored_profile, .about = "saved conditions and blocks"
const struct job_kind job_read_profile = {AT_STORE, JOB_HANDLES_FAILURE, WITH_PROFILE};
const struct job_kind job_save_profile = {AT_STORE, JOB_WRITES, WITH_PROFILE, .tell_loss = tell_owner};

void profile_free(struct profile *profile)
{
    free(profile->habits);
    free(profile->blocked.rows);
    free(profile->friends.rows);
    free(profile->opponents);
    free(profile->shuns);
    *profile = (struct profile){0};
}

static void *copy_of(const void *items, int count, size_t size)
{
    return count ? memcpy(allocate((size_t)count * size), items, (size_t)count * size) : NULL;
}

void profile_save(struct hall *hall, const struct player *player)
{
    const struct profile *profile = &player->profile;
    if (player->account.role == ROLE_GUEST || !player->has_profile)
        return;
    struct job *job = job_new(&job_save_profile);
    stored_profile_of(job)->identity = player->account.identity;
    stored_profile_of(job)->contents = *profile;
    stored_profile_of(job)->contents.habits =
        copy_of(profile->habits, profile->habit_count, sizeof *profile->habits);
    stored_profile_of(job)->contents.blocked.rows =
        copy_of(profile->blocked.rows, profile->blocked.count, sizeof(struct listed_name));
    stored_profile_of(job)->contents.friends.rows =
        copy_of(profile->friends.rows, profile->friends.count, sizeof(struct listed_name));
    stored_profile_of(job)->contents.opponents =
        copy_of(profile->opponents, profile->opponent_count, sizeof *profile->opponents);
    stored_profile_of(job)->contents.shuns =
        copy_of(profile->shuns, profile->shun_count, sizeof *profile->shuns);
    job_submit(hall, job);
}

/* ---- Rooms ---- */

const struct habit *profile_habit_in(const struct player *player, const struct room *room)
{
    for (int i = 0; i < player->profile.habit_count; i++)
        if (strcasecmp(player->profile.habits[i].room, room->name) == 0)
            return &player->profile.habits[i];
    return NULL;
}

/* Rooms come and go with the configuration, so when there are too many the oldest gives way. */
struct habit *profile_habit_for(struct player *player, const struct room *room)
{
    struct profile *profile = &player->profile;
    const struct habit *known = profile_habit_in(player, room);
    if (known)
        return &profile->habits[known - profile->habits];
    if (profile->habit_count == MAX_HABITS)
        memmove(profile->habits, profile->habits + 1,
                (size_t)--profile->habit_count * sizeof *profile->habits);
    struct habit *habit = APPEND(profile->habits, profile->habit_count);
    COPY_TEXT(habit->room, room->name);
    return habit;
}

const ta_conditions *profile_conditions_in(const struct player *player, const struct room *room)
{
    const struct habit *habit = profile_habit_in(player, room);
    return habit && habit->has_conditions ? &habit->conditions : &room->conditions;
}

bool player_needs_fixed_stones(const struct player *player)
{
    return player->session && player->session->is_igs && player_has(player, TOGGLE_CLIENT);
}

ta_contender profile_contender(const struct player *player, const struct room *room)
{
    return (ta_contender){player->account.class_number, *profile_conditions_in(player, room),
                          player_needs_fixed_stones(player)};
}

/* ---- Opponents ---- */

/* Half of a name's key is enough: a namesake among 500 would only put off one game. */
static uint32_t mark_of(const struct player *player)
{
    return (uint32_t)(player_key(player) * 0x9E3779B97F4A7C15 >> 32);
}

int profile_games_since_meeting(const struct player *player, const struct player *opponent)
{
    const struct profile *profile = &player->profile;
    for (int since = 0; since < profile->opponent_count; since++)
        if (profile->opponents[profile->opponent_count - 1 - since] == mark_of(opponent))
            return since;
    return TA_NEVER_MET;
}

void profile_note_game(struct hall *hall, struct player *player, const struct player *opponent,
                       const struct room *room)
{
    struct profile *profile = &player->profile;
    if (profile->opponent_count == TA_MAX_GAP)
        memmove(profile->opponents, profile->opponents + 1,
                (size_t)--profile->opponent_count * sizeof *profile->opponents);
    *APPEND(profile->opponents, profile->opponent_count) = mark_of(opponent);
    int difference = playing_class(&player->account) - playing_class(&opponent->account);
    if (room->match.balances)
        profile_habit_for(player, room)->balance += (difference > 0) - (difference < 0);
    profile_save(hall, player);
}

/* ---- Lists of names ---- */

static int index_of_name(const struct name_list *list, const char *name)
{
    int index = list->count - 1;
    while (index >= 0 && strcasecmp(list->rows[index].text, name) != 0)
        index--;
    return index;
}

bool name_list_has(const struct name_list *list, const char *name)
{
    return index_of_name(list, name) >= 0;
}

void name_list_add(struct name_list *list, const char *name)
{
    copy_text(APPEND(list->rows, list->count)->text, NAME_SIZE, name);
}

bool name_list_remove(struct name_list *list, const char *name)
{
    int index = index_of_name(list, name);
    if (index >= 0)
        list->rows[index] = list->rows[--list->count];
    return index >= 0;
}

/* ---- Blocks ---- */

bool player_blocks_name(const struct player *player, const char *name)
{
    return name_list_has(&player->profile.blocked, name);
}

bool player_blocks(const struct player *player, const struct player *other)
{
    return player_blocks_name(player, other->account.name);
}

static void show_blocks(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_BLOCKS, .blocks = call->player->profile.blocked));
}

/* Each of the two may have the other's open challenge on the screen, or lack it. */
static void note_change_of_blocks(struct call *call, const char *name)
{
    const struct player *other = player_find(call->hall, name);
    pursuits_note(call->hall, call->player);
    if (other && other->posting)
        lobby_show_anew(call->hall, call->player);
    if (other && call->player->posting)
        lobby_show_anew(call->hall, other);
}

static void run_block(struct call *call)
{
    const char *name = call_word(call, "name");
    struct profile *profile = &call->player->profile;
    if (name && !player_blocks_name(call->player, name)) {
        if (!call_check_name(call, name))
            return;
        if (strcasecmp(name, call->player->account.name) == 0)
            refuse(call, "bad_argument", "You cannot block yourself.");
        else if (profile->blocked.count == MAX_BLOCKS)
            refuse(call, "too_many", "You can block %d names. Unblock one first.", MAX_BLOCKS);
        if (call->is_answered)
            return;
        name_list_add(&profile->blocked, name);
        profile_save(call->hall, call->player);
        shun_begin(call->hall, call->player, name);
        note_change_of_blocks(call, name);
        const struct player *other = player_find(call->hall, name);
        if (other && challenge_find(other, call->player))
            challenge_close(challenge_find(other, call->player), NEWS_DECLINED);
    }
    show_blocks(call);
}

static void run_unblock(struct call *call)
{
    if (!name_list_remove(&call->player->profile.blocked, call_word(call, "name"))) {
        refuse(call, "bad_argument", "You have not blocked that name.\tBlock alone lists them.");
        return;
    }
    profile_save(call->hall, call->player);
    queue_refresh(call->hall, call->player);
    note_change_of_blocks(call, call_word(call, "name"));
    show_blocks(call);
}

// clang-format off
const struct command block_commands[] = {
    {"block", NULL, FOR_PLAYERS, run_block,
     "Shut out someone's chat and challenges, or list those whom you do.\n"
     "The queue of an unrated room keeps you apart too. That of a rated room does not.\n"
     "Guests who then come from their address cannot write to you or challenge you either.",
     {MAY("name", WORD)}},
    {"unblock", NULL, FOR_PLAYERS, run_unblock,
     "Lift a block.",
     {NEED("name", WORD)}},
    {0},
};
// clang-format on
