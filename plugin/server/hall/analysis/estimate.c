/* The built-in estimate. One is worked out at a time, so that a crowd of watchers never keeps an ending from
 * the adviser, and all who are waiting for the same position get it together. */
#include "server/hall/analysis/analysis.h"
#include "server/hall/play/play.h"

enum { MAX_WAITING_ESTIMATES = 64 };

static void answer(struct hall *hall, const struct job *asked, const struct job *done)
{
    const struct inquiry *inquiry = inquiry_of(asked);
    struct call call;
    if (!call_resume(&call, hall, asked->session_id))
        return;
    if (asked == done && call.player)
        budget_spend(&call.player->review_budget, done->cpu_ms, hall->now);
    if (refuse_unless_ok(&call, done->succeeded ? TA_OK : TA_NO_MEMORY))
        reply(&call, MESSAGE(MESSAGE_ESTIMATE, .estimate = {inquiry->spot, &inquiry->situation.line,
                                                            &inquiry_of(done)->estimate}));
    call_conclude(&call);
}

static void on_estimated(struct hall *hall, struct job *job);

static void hand_out_next(struct hall *hall)
{
    if (hall->analysis.is_estimating || hall->is_closing || list_is_empty(&hall->analysis.estimates))
        return;
    struct job *job = CONTAINER_OF(list_pop(&hall->analysis.estimates), struct job, in_queue);
    hall->analysis.is_estimating = true;
    job->follow_up = on_estimated;
    job_submit(hall, job);
}

static void on_estimated(struct hall *hall, struct job *job)
{
    answer(hall, job, job);
    LIST_EACH (waiting, &hall->analysis.estimates, struct job, in_queue) {
        if (inquiry_of(waiting)->key != inquiry_of(job)->key)
            continue;
        list_remove(&waiting->in_queue);
        answer(hall, waiting, job);
        job_free(waiting);
    }
    hall->analysis.is_estimating = false;
    hand_out_next(hall);
}

void estimates_free(struct hall *hall)
{
    LIST_EACH (job, &hall->analysis.estimates, struct job, in_queue)
        job_free(job);
}

bool game_lets_players_estimate(const struct game *game)
{
    const struct room *room = hall_room(game->hall, game->card.room);
    if (game_is_remote(game) || map_get(&game->hall->tourneys_by_game, game->card.id))
        return false;
    return game->seats[TA_BLACK].player->is_bot || game->seats[TA_WHITE].player->is_bot ||
           (room && room->allows_estimates && !ta_game_terms(game->referee)->rules.rated);
}

static bool may_estimate_game(struct call *call)
{
    if (!game_in_view(call))
        return false;
    return game_color_of(call->game, call->player) == TA_NONE || game_lets_players_estimate(call->game) ||
           refuse(call, "not_allowed", "The players of this game get no estimate until it is over.");
}

/* A player who has left the board, as in an adjourned game, could set it up in a study. */
static bool may_estimate_position(struct call *call, const struct situation *situation)
{
    LIST_EACH (seat, &call->player->seats, const struct seat, of_player)
        if (!game_lets_players_estimate(seat->game) && situation_is_of(situation, seat->game))
            return refuse(call, "not_allowed", "The players of this game get no estimate until it is over.");
    return true;
}

static bool has_room(struct call *call)
{
    if (budget_rest_ms(&call->player->review_budget, call->hall->now) ||
        list_length(&call->hall->analysis.estimates) >= MAX_WAITING_ESTIMATES)
        return refuse(call, "busy", "Many estimates have been asked for just now. Try again in a moment.");
    return true;
}

static void estimate(struct call *call, const struct game *game)
{
    struct job *job = has_room(call) ? inquiry_given(call, &job_estimate, game) : NULL;
    if (!job)
        return;
    if (!may_estimate_position(call, &inquiry_of(job)->situation)) {
        job_free(job);
        return;
    }
    job->session_id = call_postpone(call);
    list_append(&call->hall->analysis.estimates, &job->in_queue);
    hand_out_next(call->hall);
}

static void run_estimate(struct call *call)
{
    if (may_estimate_game(call))
        estimate(call, call->game);
}

static void run_study_estimate(struct call *call)
{
    estimate(call, NULL);
}

// clang-format off
const struct command estimate_commands[] = {
    {"estimate", NULL, FOR_PLAYERS, run_estimate,
     "Estimate the score and the territory of a game that you watch, after some more moves if you like.\n"
     "In your own game it works against a bot, and in an unrated one if the room allows it.",
     {MAY("game", GAME), MAY("moves", TEXT)}, COMMAND_READS_ONLY | COMMAND_WORKS_IN_CHAT, .since = RELEASE_0_2},
    {"study estimate", NULL, FOR_PLAYERS, run_study_estimate,
     "Estimate the score and the territory at a node, after some moves of your own if you like.",
     {MAY("node", NUMBER), MAY("moves", TEXT)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {0},
};
// clang-format on
