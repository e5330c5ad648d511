/* A game that an admin or a policy starts for two players. Nobody is asked, neither they nor the hooks. */
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

static bool can_be_seated(struct call *call, const struct player *player, const struct room *room,
                          const ta_terms *terms)
{
    const char *name = player->account.name;
    if (!player->session)
        return refuse(call, "no_player", "%s is on the old server.", name);
    if (player->is_bot) /* which must first see whether its engine can play the terms */
        return refuse(call, "not_allowed", "%s is a bot, and plays only when it is challenged.", name);
    if (player_live_game(player))
        return refuse(call, "playing", "%s is playing a game.", name);
    if (!player_can_see(player, terms))
        return refuse(call, "not_square", "An IGS client can only show a square board.");
    return room_admits_to_play(call, room, player);
}

static void run_startgame(struct call *call)
{
    struct player *players[2] = {
        [TA_BLACK] = call_argument(call, "black")->player, [TA_WHITE] = call_argument(call, "white")->player};
    const char *room_word = call_word(call, "room");
    const struct room *room = room_word ? hall_room(call->hall, room_word) : players[TA_BLACK]->room;
    if (!room) {
        refuse(call, "no_room", "There is no such room.\tUse room to list them.");
        return;
    }
    if (players[TA_BLACK] == players[TA_WHITE]) {
        refuse(call, "bad_argument", "Name two different players.");
        return;
    }
    ta_terms terms = room->terms;
    if (!offer_read_terms(call, &terms) || !refuse_unless_ok(call, ta_terms_check(&terms)))
        return;
    EACH_COLOR (color) {
        if (!can_be_seated(call, players[color], room, &terms))
            return;
        terms.rules.free_placement &= !player_needs_fixed_stones(players[color]);
    }
    if (call->hall->games_by_id.count >= MAX_GAMES) {
        refuse(call, "full", "The server has all the games it can hold.");
        return;
    }
    report_done(call, "A game begins between %s and %s.", players[TA_BLACK]->account.name,
                players[TA_WHITE]->account.name);
    game_start(call->hall, players, room, &terms);
}

// clang-format off
const struct command arrange_commands[] = {
    {"startgame", NULL, FOR_ADMINS, run_startgame,
     "Start a game between two players who are logged in, without asking them.\n"
     "It is even, and has the rules, the board and the time of Black's room, unless you name others.",
     {NEED("black", PLAYER), NEED("white", PLAYER), MAY("size", WORD), MAY("time", WORD), MAY("handicap", NUMBER),
      MAY("komi", POINTS), MAY("room", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
