/* Why those who wait in one room have no game with each other, and giving way. */
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

enum {
    MAX_OBSTACLES = 5,
    MAX_COMPARED = 20, /* of those who have waited longest */
};

/* Two who wait, the reader first. */
struct encounter {
    ta_match_rules rules;
    ta_contender own, other;
    int games_since[2];
};

static struct encounter encounter_of(const struct player *own, const struct player *other)
{
    return (struct encounter){
        room_match_rules(own->room),
        queue_contender(own),
        queue_contender(other),
        {profile_games_since_meeting(own, other), profile_games_since_meeting(other, own)},
    };
}

static bool is_hindered(const struct encounter *encounter, ta_obstacle *obstacle)
{
    ta_match match;
    return ta_match_decide(&encounter->rules, &encounter->own, &encounter->other, encounter->games_since, 0,
                           &match, obstacle) == TA_NO_GAME;
}

static void stretch(int *least, int *greatest, int other_least, int other_greatest)
{
    *least = min_int(*least, other_greatest);
    *greatest = max_int(*greatest, other_least);
}

static void stretch_wish(ta_wish *own, const ta_wish *other)
{
    stretch(&own->least, &own->greatest, other->least, other->greatest);
}

/* Changes one of the reader's settings by as little as meets the other player. */
static void give_way(struct encounter *encounter, ta_obstacle obstacle, int classes_apart)
{
    ta_conditions *conditions = &encounter->own.conditions;
    ta_board_conditions *own = &conditions->on[obstacle.board];
    const ta_board_conditions *other = &encounter->other.conditions.on[obstacle.board];
    // clang-format off
    switch (obstacle.setting) {
    case TA_SETTING_BOARD:     conditions->board.is_absolute = false; break;
    case TA_SETTING_TIME:      conditions->time.is_absolute = false; break;
    case TA_SETTING_HANDICAP:  conditions->handicap.is_absolute = false; break;
    case TA_SETTING_PLACEMENT: conditions->placement.is_absolute = false; break;
    case TA_SETTING_RULES:     conditions->rules.is_absolute = false; break;
    case TA_SETTING_GAP:       conditions->gap = min_int(conditions->gap, encounter->games_since[0]); break;
    case TA_SETTING_CLASSES:   stretch(&own->classes.least, &own->classes.greatest, classes_apart, classes_apart); break;
    case TA_SETTING_STONES:    stretch_wish(&own->stones, &other->stones); break;
    case TA_SETTING_MOVE:      stretch_wish(&own->move_s, &other->move_s); break;
    case TA_SETTING_BLOCK:     stretch_wish(&own->block_s, &other->block_s); break;
    case TA_SETTING_BLOCKS:    stretch_wish(&own->blocks, &other->blocks); break;
    case TA_SETTING_MAIN:      stretch_wish(&own->main_min, &other->main_min); break;
    case TA_SETTING_BYOYOMI:   stretch_wish(&own->byoyomi_s, &other->byoyomi_s); break;
    }
    // clang-format on
}

/* The reader's conditions, with all out of the way that is theirs to move. False if nothing is. */
static bool widen(const struct player *own, const struct player *other, ta_conditions *widened)
{
    struct encounter encounter = encounter_of(own, other);
    int classes_apart = table_difference(playing_class(&own->account) - playing_class(&other->account));
    /* Only the other can change these two, which would hide whatever comes after them. */
    encounter.other.conditions.gap = 0;
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++)
        encounter.other.conditions.on[board].classes = (ta_range){0, TA_WEAKEST_CLASS - 1};

    char saved[TA_CONDITIONS_TEXT_SIZE], now[TA_CONDITIONS_TEXT_SIZE];
    ta_conditions_format(&encounter.own.conditions, saved);
    ta_obstacle obstacle;
    /* Each setting gives way once at most. */
    for (int round = 0; ta_setting_about(round) && is_hindered(&encounter, &obstacle); round++)
        give_way(&encounter, obstacle, classes_apart);
    *widened = encounter.own.conditions;
    return !is_hindered(&encounter, &obstacle) && strcmp(saved, ta_conditions_format(widened, now)) != 0;
}

static bool may_see_queue(struct call *call)
{
    const struct player *player = call->player;
    if (!player->waiting || player->waiting->pairing || player->waiting->seek.size)
        return refuse(call, "not_waiting", "You are not waiting for a game.");
    if (!player->room->shows_waiting || player->room->is_blind)
        return refuse(call, "not_allowed", "This room does not show who is waiting.");
    return true;
}

/* A block is not given away: the blocked one is only left out. */
static bool may_meet(const struct player *own, const struct player *other)
{
    return other != own && other->room == own->room && other->waiting && !other->waiting->pairing &&
           !player_blocks(own, other) && !player_blocks(other, own);
}

static void show_obstacles(struct call *call)
{
    const struct player *own = call->player;
    const ta_queue *queue = queue_of_room(own);
    struct obstacle_row rows[MAX_OBSTACLES];
    int count = 0;
    for (int i = 0; i < min_int(ta_queue_count(queue), MAX_COMPARED) && count < MAX_OBSTACLES; i++) {
        const struct player *other = player_by_key(call->hall, ta_queue_at(queue, i)->id);
        struct encounter encounter = encounter_of(own, other);
        ta_obstacle obstacle;
        ta_conditions widened;
        if (!may_meet(own, other) || !is_hindered(&encounter, &obstacle))
            continue;
        rows[count++] = (struct obstacle_row){&other->account, obstacle.setting, widen(own, other, &widened),
                                              obstacle_phrase(obstacle)};
    }
    reply(call, MESSAGE(MESSAGE_OBSTACLES, .obstacles = {rows, count}));
}

static void run_obstacles(struct call *call)
{
    if (may_see_queue(call))
        show_obstacles(call);
}

static void run_widen(struct call *call)
{
    struct player *own = call->player;
    const char *name = call_word(call, "name");
    if (!may_see_queue(call) || !call_check_name(call, name))
        return;
    const struct player *other = player_find(call->hall, name);
    ta_conditions widened;
    if (!other || !may_meet(own, other)) {
        refuse(call, "no_player", "%s is not waiting for a game here.", name);
        return;
    }
    if (widen(own, other, &widened)) {
        own->waiting->is_widened = true;
        own->waiting->widened = widened;
        queue_refresh(call->hall, own);
        player_announce(call->hall, own, NEWS_CHANGED); /* so that the others look again */
    }
    show_obstacles(call);
}

// clang-format off
const struct command obstacle_commands[] = {
    {"obstacles", NULL, FOR_PLAYERS, run_obstacles,
     "Say why you have no game with the others who wait in your room.",
     NOTHING, COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {"widen", NULL, FOR_PLAYERS, run_widen,
     "Widen your conditions to meet somebody whom obstacles lists.\n"
     "It lasts while you wait. What you have saved with prefer stays as it is.",
     {NEED("name", WORD)}, COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {0},
};
// clang-format on
