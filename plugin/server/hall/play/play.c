/* What a seated player can do. The referee decides; these only translate. */
#include <strings.h>

#include "server/hall/play/play.h"

void call_settle_game(struct call *call, ta_status status)
{
    game_settle(call->game);
    refuse_unless_ok(call, status);
}

ta_point call_point(const struct call *call)
{
    return ta_point_parse(ta_game_board(call->game->referee), call_word(call, "point"));
}

static void run_play(struct call *call)
{
    call_settle_game(call, ta_game_play(SEAT, call_point(call), NOW));
}

static void run_pass(struct call *call)
{
    call_settle_game(call, ta_game_play(SEAT, TA_PASS, NOW));
}

static void run_resign(struct call *call)
{
    call_settle_game(call, ta_game_resign(SEAT, NOW));
}

static void run_hold(struct call *call)
{
    call_settle_game(call, ta_game_hold(SEAT, call_point(call), NOW));
}

static void run_press(struct call *call)
{
    const char *button = call_word(call, "button");
    if (strcasecmp(button, "pass") == 0)
        call_settle_game(call, ta_game_press(SEAT, TA_BUTTON_PASS, NOW));
    else if (strcasecmp(button, "resign") == 0)
        call_settle_game(call, ta_game_press(SEAT, TA_BUTTON_RESIGN, NOW));
    else if (strcasecmp(button, "adjudicate") == 0)
        call_settle_game(call, ta_game_press(SEAT, TA_BUTTON_ADJUDICATE, NOW));
    else
        refuse(call, "bad_argument", "The button must be pass, resign or adjudicate.");
}

static void run_release(struct call *call)
{
    call_settle_game(call, ta_game_release(SEAT, NOW));
}

static void run_handicap(struct call *call)
{
    call_settle_game(call, ta_game_set_handicap(SEAT, call_argument(call, "stones")->number, NOW));
}

static void run_komi(struct call *call)
{
    const struct room *room = hall_room(call->hall, call->game->card.room);
    bool is_by_table = room && !room->match.allows_even;
    call_settle_game(
        call, is_by_table ? TA_NOT_ALLOWED
                          : ta_game_offer(SEAT, TA_OFFER_KOMI, call_argument(call, "points")->points, NOW));
}

static void run_undo(struct call *call)
{
    if (ta_game_phase(call->game->referee) == TA_TIDYING)
        ending_take_back_marks(call);
    else
        call_settle_game(call, ta_game_offer(SEAT, TA_OFFER_UNDO, 0, NOW));
}

static void run_noundo(struct call *call)
{
    call_settle_game(call, ta_game_refuse(SEAT, TA_OFFER_UNDO, NOW));
}

bool game_decline_offer(struct call *call, const char *word)
{
    for (ta_offer offer = TA_OFFER_UNDO; offer <= TA_OFFER_NO_RESULT; offer++) {
        if (strcasecmp(word, ta_offer_name(offer)) != 0)
            continue;
        call->game = player_current_game(call->player);
        if (call->game)
            call_settle_game(call, ta_game_refuse(call->game->referee,
                                                  game_color_of(call->game, call->player), offer, NOW));
        else
            refuse_unless_ok(call, TA_NO_OFFER);
        return true;
    }
    return false;
}

static void run_addtime(struct call *call)
{
    if (call->game->slow) {
        refuse(call, "not_allowed", "A correspondence game has no main time to add to.");
        return;
    }
    ta_status status = ta_game_give_time(SEAT, MINUTES(call_argument(call, "minutes")->number), NOW);
    call_settle_game(call, status == TA_BAD_TIME ? TA_OK : status);
    if (status == TA_BAD_TIME)
        refuse(call, "bad_time", "Give at least 1 minute. The main time cannot go above 7 days.");
}

/* The room decides, or two players could take a game out of the ratings once they saw how it went. */
static void run_free(struct call *call)
{
    if (ta_game_terms(call->game->referee)->rules.rated)
        refuse(call, "not_allowed",
               "This game is rated, and stays so. For a free game, play in an unrated room.");
    else
        notice(call, "This game will not count towards ratings.");
}

// clang-format off
const struct command play_commands[] = {
    {"handicap", NULL, FOR_SEATED, run_handicap,
     "Give Black stones, before the first move of a game made by match.\n"
     "Komi becomes 0.5. The other ways to offer a game name the handicap themselves.",
     {NEED("stones", NUMBER), MAY("game", GAME)}, .relay = RELAY_NUMBER},
    {"komi", NULL, FOR_SEATED, run_komi,
     "Offer or accept another komi, before the first move.",
     {NEED("points", POINTS), MAY("game", GAME)}, .relay = RELAY_KOMI},
    {"play", NULL, FOR_SEATED, run_play,
     "Play a stone. Typing the point alone, such as Q16, does the same.",
     {NEED("point", WORD), MAY("game", GAME)}, .relay = RELAY_MOVE},
    {"pass", NULL, FOR_SEATED, run_pass,
     "Pass. Two passes in a row stop play for the count.",
     {MAY("game", GAME)}, COMMAND_PASSES_UPSTREAM, .relay = RELAY_PASS},
    {"resign", NULL, FOR_SEATED, run_resign,
     "Resign your game.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT | COMMAND_PASSES_UPSTREAM},
    {"hold", NULL, FOR_SEATED, run_hold,
     "Hold a stone over a point, which stops your clock for a moment.\n"
     "Nobody learns where. If your time runs out, the point is played.",
     {NEED("point", WORD), MAY("game", GAME)}, COMMAND_STOPS_CLOCK},
    {"press", NULL, FOR_SEATED, run_press,
     "Stop your clock while you confirm pass, resign or adjudicate.\n"
     "Confirm with that command. If you release or wait too long, the time is charged.",
     {NEED("button", WORD), MAY("game", GAME)}, COMMAND_STOPS_CLOCK},
    {"release", NULL, FOR_SEATED, run_release,
     "Let go of a held stone or a pressed button.",
     {MAY("game", GAME)}, COMMAND_STOPS_CLOCK},
    {"undo", "undoplease", FOR_SEATED, run_undo,
     "Ask, or agree, to take back the last move.\n"
     "During the count it takes back all of your marks and fills.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT | COMMAND_PASSES_UPSTREAM, .relay = RELAY_UNDO},
    {"noundo", NULL, FOR_SEATED, run_noundo,
     "Refuse to take back the last move.",
     {MAY("game", GAME)}, COMMAND_PASSES_UPSTREAM, .relay = RELAY_NOUNDO},
    {"free", NULL, FOR_SEATED, run_free,
     "Make sure that your game is unrated. The room decides that, so a rated game refuses.",
     {MAY("game", GAME)}, COMMAND_PASSES_UPSTREAM, .since = RELEASE_0_2},
    {"addtime", NULL, FOR_SEATED, run_addtime,
     "Give your opponent more main time.",
     {NEED("minutes", NUMBER), MAY("game", GAME)}, .relay = RELAY_NUMBER},
    {0},
};
// clang-format on
