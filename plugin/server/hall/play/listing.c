/* Lists of games, a page at a time: finished ones, and the positions of those being played. */
#include <stdlib.h>

#include "server/base/words.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

#define EVERYBODY "*"

static bool is_listed_for(const struct call *call, const struct game_view *game, enum way way)
{
    char reason[REASON_SIZE];
    return gate_admits(call->hall, call->player, game, way, reason);
}

static void after_results(struct call *call, struct job *job)
{
    struct outcomes *results = outcomes_of(job);
    struct outcome shown[MAX_PAGE_ROWS];
    int count = 0;
    for (int i = 0; i < results->count; i++) {
        struct game_view game = {&results->rows[i].card, results->referees[i], call->hall->now, TA_NONE};
        if (!gate_hides(call->player, game.card, &results->rows[i].terms) &&
            (game.referee || !results->wants_referees) && is_listed_for(call, &game, WAY_LIST))
            shown[count++] = results->rows[i];
    }
    reply(call, MESSAGE(MESSAGE_RESULTS, .results = {*results->name ? results->name : NULL, shown, count,
                                                     results->next_before}));
}

static void run_results(struct call *call)
{
    const char *name = call_word(call, "name") ?: call->player->account.name;
    bool is_of_all = strcmp(name, EVERYBODY) == 0;
    if (!is_of_all && !call_check_name(call, name))
        return;
    struct job *job = job_new(&job_list_results);
    struct outcomes *results = outcomes_of(job);
    COPY_TEXT(results->name, is_of_all ? "" : name);
    results->identity = identity_in_hall(call->hall, name);
    results->before = call_argument(call, "before")->id;
    results->limit = call_limit(call);
    results->wants_referees = call->player->is_outsider; /* for the policies, which the gate then asks */
    call_defer(call, job, after_results);
}

/* Of a game on the old server, the hall has no position unless somebody watches it. */
static void add_if_shown(const struct call *call, const struct game *game, struct game_view *rows, int *count)
{
    rows[*count] = game_view_of(game, call->player);
    *count += game->is_listed && !game_is_remote(game) && is_listed_for(call, &rows[*count], WAY_LOOK);
}

static void run_live(struct call *call)
{
    const char *which = call_word(call, "which") ?: EVERYBODY;
    struct game_view rows[MAX_PAGE_ROWS];
    struct live_view view = {rows};
    int64_t id;
    if (strcmp(which, EVERYBODY) != 0) {
        const struct game *game = read_integer(which, &id) ? hall_game(call->hall, (uint64_t)id)
                                                           : player_live_game(player_find(call->hall, which));
        if (game)
            add_if_shown(call, game, rows, &view.count);
    } else {
        int from = call_argument(call, "from")->number ?: 1, limit = call_limit(call), place = 0;
        LIST_EACH (game, &call->hall->games, const struct game, in_hall) {
            if (!game->is_listed || game->slow || game_is_remote(game) ||
                gate_hides_game(call->player, game) || ++place < from)
                continue;
            if (view.count == limit ||
                place == from + MAX_PAGE_ROWS) { /* each has cost the policies a look */
                view.next_from = place;
                break;
            }
            add_if_shown(call, game, rows, &view.count);
        }
    }
    reply(call, MESSAGE(MESSAGE_LIVE, .live = view));
}

// clang-format off
const struct command listing_commands[] = {
    {"results", NULL, FOR_PLAYERS, run_results,
     "List a player's latest finished games, or yours.\n"
     "The NAME * is everybody. BEFORE is a record's number, for older games. LIMIT is 20, and at most 100.",
     {MAY("name", WORD), MAY("before", ID), MAY("limit", NUMBER)}, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},
    {"live", NULL, FOR_PLAYERS, run_live,
     "List the games being played here that you may look at. A browser gets their positions.\n"
     "WHICH is a record's number, a player or * for all. FROM is a place in the list. LIMIT is as for results.",
     {MAY("which", WORD), MAY("from", NUMBER), MAY("limit", NUMBER)},
     COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {0},
};
// clang-format on
