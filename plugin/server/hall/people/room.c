/* Rooms: what they are by default, moving between them, and exchanging them under everybody's feet. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/base/words.h"
#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

struct room room_default(const char *name)
{
    struct room room = {
        .allows_challenges = true,
        .allows_guests = true,
        .allows_queue = true,
        .allows_bots = true,
        .shows_waiting = true,
        .challenge_ms = MINUTES(5),
        .votes_needed = 1,
        .rates_lapsed_cases = true,
        .confirm_ms = SECONDS(30),
        .gather_ms = MINUTES(2),
        .terms = ta_terms_default(),
        .match = ta_match_rules_default(),
        .conditions = ta_conditions_default(),
    };
    COPY_TEXT(room.name, name);
    COPY_TEXT(room.title, name);
    static const char *const presets[] = {"nhk:30/60/10", "byoyomi:1200/30/1", "canadian:60/600/25",
                                          "canadian:60/300/25"};
    for (size_t i = 0; i < LENGTH(presets); i++)
        ta_time_parse(presets[i], &room.presets[room.preset_count++]);
    return room;
}

ta_match_rules room_match_rules(const struct room *room)
{
    ta_match_rules rules = room->match;
    rules.game = room->terms.rules;
    rules.rule_set = room->terms.rule_set;
    rules.extends_classes = true; /* an account keeps its class when the club shortens its scale */
    return rules;
}

const struct room *hall_room_at(const struct hall *hall, int index)
{
    return index < hall->room_count ? &hall->rooms[index]->room : NULL;
}

const struct room *hall_room(const struct hall *hall, const char *word)
{
    int64_t number;
    bool is_number = read_integer(word, &number);
    for (int i = 0; i < hall->room_count; i++) {
        const struct room *room = hall_room_at(hall, i);
        if (is_number ? room->number == number : strcasecmp(room->name, word) == 0)
            return room;
    }
    return NULL;
}

const struct room *room_of_meeting(const struct player *one, const struct player *other)
{
    return one->is_bot || one->is_remote ? other->room : one->room;
}

static void move(struct hall *hall, struct player *player, const struct room *room)
{
    challenges_cancel(player);
    queue_withdraw(hall, player);
    player->room = room;
    pursuits_note(hall, player);
    if (player->session)
        player_announce(hall, player, NEWS_CHANGED);
}

static bool is_shut_out(const struct hall *hall, const struct player *player)
{
    return player->account.role == ROLE_GUEST && site_is_closed(hall);
}

bool refuse_arrival(struct call *call, const struct player *player, const char *reason)
{
    return is_shut_out(call->hall, player)
               ? refuse(call, "policy", "This site is only for members. Sign in with your password.")
               : refuse(call, "policy", "%s", reason);
}

bool room_for_arrival(const struct hall *hall, struct player *player, char reason[REASON_SIZE])
{
    if (is_shut_out(hall, player))
        return false;
    char later_reason[REASON_SIZE];
    for (int i = 0; i < hall->room_count; i++) {
        if (policy_permits(hall, &(struct question){MAY_ENTER, player, hall_room_at(hall, i)},
                           i ? later_reason : reason)) {
            player->room = hall_room_at(hall, i);
            return true;
        }
    }
    return false;
}

static void clear_out(struct hall *hall, const struct room *room)
{
    char reason[REASON_SIZE];
    LIST_EACH (player, &hall->players, struct player, in_hall) {
        if (player->room != room)
            continue;
        queue_withdraw(hall, player);
        move(hall, player, room_for_arrival(hall, player, reason) ? player->room : hall_room_at(hall, 0));
        player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "room_closed",
                                    .phrase = PHRASE("Your room has closed, and you are now in another.")));
    }
    LIST_EACH (game, &hall->games, struct game, in_hall) /* whose players may be away */
        EACH_COLOR (color)
            if (game->seats[color].player->room == room)
                game->seats[color].player->room = hall_room_at(hall, 0);
}

static bool has_rooms(const struct hall *hall, const struct room *rooms, int count)
{
    bool is_same = count == hall->room_count;
    for (int i = 0; i < count && is_same; i++)
        // NOLINTNEXTLINE(*-suspicious-memory-comparison, cert-*): other padding only costs a spare message
        is_same = memcmp(hall_room_at(hall, i), &rooms[i], sizeof *rooms) == 0;
    return is_same;
}

static struct rooms_view list_rooms(const struct hall *hall, const struct room *rows[MAX_ROOMS])
{
    for (int i = 0; i < hall->room_count; i++)
        rows[i] = hall_room_at(hall, i);
    return (struct rooms_view){rows, hall->room_count};
}

static void show_rooms(struct hall *hall)
{
    const struct room *rows[MAX_ROOMS];
    struct message message = hall_broadcast(hall, MESSAGE(MESSAGE_ROOMS, .rooms = list_rooms(hall, rows)));
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->session && !player->session->is_igs)
            player_tell(player, &message);
}

void hall_set_rooms(struct hall *hall, const struct room *rooms, int count)
{
    bool has_changed = !has_rooms(hall, rooms, count);
    struct open_room *earlier[MAX_ROOMS];
    int earlier_count = hall->room_count;
    memcpy(earlier, hall->rooms, sizeof earlier);
    hall->room_count = count;
    for (int i = 0; i < count; i++) {
        hall->rooms[i] = NULL;
        for (int j = 0; j < earlier_count && !hall->rooms[i]; j++) {
            if (earlier[j] && strcasecmp(earlier[j]->room.name, rooms[i].name) == 0) {
                hall->rooms[i] = earlier[j];
                earlier[j] = NULL;
            }
        }
        if (!hall->rooms[i])
            hall->rooms[i] = NEW(struct open_room);
        hall->rooms[i]->hall = hall;
        hall->rooms[i]->room = rooms[i];
    }
    for (int i = 0; i < count; i++)
        queue_follow_room(hall->rooms[i]);
    for (int j = 0; j < earlier_count; j++) {
        if (earlier[j]) {
            clear_out(hall, &earlier[j]->room);
            queue_close(earlier[j]);
            free(earlier[j]);
        }
    }
    if (has_changed)
        show_rooms(hall);
}

static void run_room(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_ROOMS, .rooms = list_rooms(call->hall, (const struct room *[MAX_ROOMS]){0})));
}

bool room_enter(struct call *call, const struct room *room)
{
    if (room == call->player->room)
        return true;
    if (!refuse_unless_permitted(call, &(struct question){MAY_ENTER, call->player, room}))
        return false;
    move(call->hall, call->player, room);
    return true;
}

static void run_join(struct call *call)
{
    const struct room *room = hall_room(call->hall, call_word(call, "room"));
    if (!room) {
        refuse(call, "no_room", "There is no such room.\tUse room to list them.");
        return;
    }
    if (room_enter(call, room))
        notice(call, "You are in room %s.", room->name);
}

// clang-format off
const struct command room_commands[] = {
    {"room", "rooms", FOR_PLAYERS, run_room,
     "List the rooms.",
     NOTHING, COMMAND_READS_ONLY},
    {"join", NULL, FOR_PLAYERS, run_join,
     "Go to a room, by its name or number.\n"
     "You can challenge those who are in the same room, and its rules apply to the game.",
     {NEED("room", WORD)}},
    {0},
};
// clang-format on
