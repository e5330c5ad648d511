#include "server/hall/outsider.h"

#include "server/hall/people/people.h"

/* No player can have this name. */
static void make_guest(const struct hall *hall, struct player *player, uint64_t identity)
{
    player_init(hall, player, &(struct account){.name = "(public)", .identity = identity, .role = ROLE_GUEST},
                "");
    player->is_outsider = true;
}

void hall_connect_outsider(struct hall *hall, struct outsider *outsider)
{
    make_guest(hall, &outsider->player, hall_random(hall));
    outsider->player.session = &outsider->session;
    outsider->session.player = &outsider->player;
    hall_connect(hall, &outsider->session);
}

void hall_disconnect_outsider(struct hall *hall, struct outsider *outsider)
{
    outsider->session.player = NULL;
    hall_disconnect(hall, &outsider->session, hall->now, hall->now);
}

/* NULL if there is none. */
static const struct room *room_for_outsiders(const struct hall *hall)
{
    struct player guest;
    char reason[REASON_SIZE];
    make_guest(hall, &guest, 0);
    return room_for_arrival(hall, &guest, reason) ? guest.room : NULL;
}

bool hall_admits_outsiders(const struct hall *hall)
{
    return room_for_outsiders(hall);
}

void hall_ask(struct hall *hall, struct outsider *outsider, const struct request *request, ta_ms now)
{
    ASSERT(request->command->traits & COMMAND_READS_ONLY);
    hall_expire(hall, now);
    const struct room *room = room_for_outsiders(hall);
    outsider->room = *(room ?: hall_room_at(hall, 0));
    outsider->player.room = &outsider->room;
    struct call call = {hall, &outsider->session};
    if (room || request->command->permission == FOR_ANYONE)
        hall_execute(hall, &outsider->session, request, now);
    else
        refuse(&call, "closed", "This site shows nothing until you sign in.");
}
