/* Classes and ratings. The store works a rating out in the same transaction as the result that changes it, so
 * that it happens exactly once; this brings the outcome to the players. */

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

void player_update(struct hall *hall, const struct account *stored)
{
    struct player *player = player_find(hall, stored->name);
    if (!player || player->account.identity != stored->identity)
        return;
    struct account *account = &player->account;
    bool is_news = account->class_number != stored->class_number || account->role != stored->role ||
                   account->rank.mark != stored->rank.mark ||
                   strcmp(account->display_name, stored->display_name) != 0;
    struct account own = *account; /* these are changed here first, and then stored */
    *account = *stored;
    account->toggles = own.toggles;
    account->privacy = player->has_profile ? own.privacy : stored->privacy;
    LIST_EACH (seat, &player->seats, struct seat, of_player)
        COPY_TEXT(seat->game->card.sides[seat->color].display_name, account->display_name);
    queue_refresh(hall, player);
    if (is_news && player->session)
        player_announce(hall, player, NEWS_CHANGED);
}

void ratings_tell(struct hall *hall, struct job *job)
{
    EACH_COLOR (color) {
        const struct account *stored = &stored_game_of(job)->accounts[color];
        const struct player *player = player_find(hall, stored->name);
        if (!player || player->account.identity != stored->identity)
            continue;
        double before = player->account.rating_points;
        player_update(hall, stored);
        if (stored_game_of(job)->has_rated)
            player_tell(player, MESSAGE(MESSAGE_RATED, .rated = {stored_game_of(job)->card.id, before,
                                                                 player_view_of(player, hall->now)}));
    }
}

static const char *history_name(const struct job *job)
{
    return history_of(job)->account.name;
}

const struct job_kind job_list_ratings = {AT_STORE, .data_size = sizeof(struct history),
                                          .about = "the ratings of %s", .name = history_name};

static void after_history(struct call *call, struct job *job)
{
    struct history *history = history_of(job);
    if (job->succeeded)
        reply(call,
              MESSAGE(MESSAGE_RATINGS, .ratings = {history->account.name, history->rows, history->count}));
    else
        refuse(call, "no_player", "No account is named %s. Guests have no rating.", history->account.name);
}

static void run_rating(struct call *call)
{
    const char *name = call_word(call, "name") ?: call->player->account.name;
    if (!call_check_name(call, name))
        return;
    struct job *job = job_new(&job_list_ratings);
    COPY_TEXT(history_of(job)->account.name, name);
    history_of(job)->is_slow = call_argument(call, "correspondence")->is_on;
    call_defer(call, job, after_history);
}

const struct job_kind job_list_best = {AT_STORE, .data_size = sizeof(struct best), .about = "the ratings"};

static void show_best(struct call *call, const struct best *best)
{
    int next = best->from + best->count;
    reply(call, MESSAGE(MESSAGE_RANKING, .ranking = {best->rows, best->count, best->from, best->total,
                                                     next <= best->total ? next : 0}));
}

static void after_best(struct call *call, struct job *job)
{
    enum { LEADERS_LAST_MS = 10000 };
    struct hall *hall = call->hall;
    if (best_of(job)->from == 1 && call->player && !call->player->is_outsider) {
        hall->lobby.leaders = *best_of(job);
        hall->lobby.leaders_until = hall->now + LEADERS_LAST_MS;
    }
    show_best(call, best_of(job));
}

/* Every page that arrives asks for the top of the list, which takes a pass over all accounts. */
static void run_best(struct call *call)
{
    const struct hall *hall = call->hall;
    int from = call_argument(call, "from")->number ?: 1, limit = call_limit(call);
    if (hall_is_crowded(hall) && hall->now < hall->lobby.leaders_until && from == 1 &&
        limit == hall->lobby.leaders.limit) {
        show_best(call, &hall->lobby.leaders);
        return;
    }
    struct job *job = job_new(&job_list_best);
    best_of(job)->from = from;
    best_of(job)->limit = limit;
    call_defer(call, job, after_best);
}

static void after_rank(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    player_update(call->hall, &login->account);
    notice(call, "You are %s, class %d.", RANK_OF(&login->account).text, login->account.class_number);
}

static void run_rank(struct call *call)
{
    int class_number;
    if (!call_read_class(call, call_word(call, "rank"), &class_number))
        return;
    struct job *job =
        job_with_credentials(&job_set_class, &(struct credentials){.account = call->player->account,
                                                                   .unix_s = hall_unix_s(call->hall)});
    credentials_of(job)->account.class_number = class_number;
    if (call->player->account.rating_points != 0)
        refuse(call, "not_allowed", "Your rated games decide your rank now.");
    else if (player_live_game(call->player) || call->player->waiting)
        refuse(call, "playing", "Name your rank when you are neither playing nor waiting for a game.");
    else if (!account_is_stored(&call->player->account))
        after_rank(call, job);
    else {
        call_defer(call, job, after_rank);
        return;
    }
    job_free(job);
}

// clang-format off
const struct command rating_commands[] = {
    {"rating", NULL, FOR_PLAYERS, run_rating,
     "Show how a player's rating, or yours, has gone.\n"
     "With CORRESPONDENCE on, it is the separate rating of such games.",
     {MAY("name", WORD), MAY("correspondence", SWITCH)}, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},
    {"best", NULL, FOR_PLAYERS, run_best,
     "List the ratings, the highest first.\n"
     "FROM is a place in the list. LIMIT is 20, and at most 100.",
     {MAY("from", NUMBER), MAY("limit", NUMBER)}, COMMAND_READS_ONLY, .since = RELEASE_0_2,
     .relay = RELAY_BEST},
    {"rank", NULL, FOR_PLAYERS, run_rank,
     "Say how strong you are, before your first rated game.\n"
     "RANK is such as 5k or 2d, or a class: 1 is the strongest, and four make a rank.",
     {NEED("rank", WORD)}},
    {0},
};
// clang-format on
