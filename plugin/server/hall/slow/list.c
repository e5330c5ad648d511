/* A player's correspondence games as a whole, which the store lists without waking any. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

static struct job *list_job(const struct hall *hall, const struct player *player)
{
    struct job *job = job_new(&job_list_slow);
    struct slow_list *list = slow_list_of(job);
    list->identity = player->account.identity;
    list->clock_ms = slow_clock_ms(hall);
    list->unix_s = hall_unix_s(hall);
    return job;
}

static int count_awaited(const struct slow_list *list)
{
    int count = 0;
    while (count < list->count && list->rows[count].is_awaited)
        count++;
    return count;
}

static void after_list_for_greeting(struct hall *hall, struct job *job)
{
    const struct slow_list *list = slow_list_of(job);
    const struct session *session = map_get(&hall->sessions_by_id, job->session_id);
    const struct player *player = session ? session->player : NULL;
    if (!player || player->account.identity != list->identity)
        return;
    for (int i = 0; i < list->challenge_count; i++)
        if (list->challenges[i].to_identity == list->identity)
            slow_challenge_show(player, &list->challenges[i], NEWS_BEGAN);
    int count = count_awaited(list);
    if (count)
        player_tell(
            player,
            MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "correspondence",
                    .phrase = PLURAL(count, "It is your turn in %d correspondence game.\tType nextgame.",
                                     "It is your turn in %d correspondence games.\tType nextgame.", count)));
}

static bool may_have_any(const struct hall *hall, const struct player *player)
{
    return hall->slow.is_in_use && player->account.role != ROLE_GUEST;
}

void slow_greet(struct hall *hall, const struct player *player)
{
    if (!may_have_any(hall, player))
        return;
    struct job *job = list_job(hall, player);
    job->session_id = player->session->id;
    job->follow_up = after_list_for_greeting;
    job_submit(hall, job);
}

static void after_list_for_stored(struct call *call, struct job *job)
{
    const struct slow_list *list = slow_list_of(job);
    struct game_view rows[MAX_SLOW_GAMES];
    for (int i = 0; i < list->count; i++)
        rows[i] = (struct game_view){&list->rows[i].card, .seat = list->rows[i].seat};
    adjourned_list(call, rows, list->count);
}

/* Only IGS clients have no other list. Theirs is of names alone, and so needs no referees. */
bool slow_list_stored(struct call *call)
{
    if (!call->session->is_igs || !may_have_any(call->hall, call->player))
        return false;
    call_defer(call, list_job(call->hall, call->player), after_list_for_stored);
    return true;
}

static void after_list(struct call *call, struct job *job)
{
    struct live_row *live = NULL;
    int count = 0;
    LIST_EACH (seat, &call->player->seats, const struct seat, of_player)
        if (seat->is_live)
            *APPEND(live, count) =
                (struct live_row){seat->game->card.id, game_name(seat->game, ta_opponent(seat->color)),
                                  game_awaits(seat->game, seat->color)};
    reply(call, MESSAGE(MESSAGE_SLOW_LIST, .slow_list = {slow_list_of(job), mail_is_configured(call->hall),
                                                         1 + call->player->extra_boards, live, count}));
    free(live);
}

static void run_mygames(struct call *call)
{
    call_defer(call, list_job(call->hall, call->player), after_list);
}

static bool refuse_for_no_next(struct call *call)
{
    return refuse(call, "no_game", "No other game is waiting for you.");
}

/* The one after the open game, so that a player who puts a hard move off still reaches all the others. */
static void after_list_for_next(struct call *call, struct job *job)
{
    const struct slow_list *list = slow_list_of(job);
    const struct game *open = player_current_game(call->player);
    int count = count_awaited(list), next = 0;
    for (int i = 0; open && i < count; i++)
        if (list->rows[i].card.id == open->card.id)
            next = (i + 1) % count;
    if (!count || (open && list->rows[next].card.id == open->card.id)) {
        refuse_for_no_next(call);
        return;
    }
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, list->rows[next].card.id);
    call_carry_out(call, &(struct request){command_find("load"), {id}});
}

static void run_nextgame(struct call *call)
{
    if (!player_live_game(call->player))
        call_defer(call, list_job(call->hall, call->player), after_list_for_next);
    else if (!simul_turn_to_next(call->player))
        refuse_for_no_next(call);
}

// clang-format off
const struct command slow_list_commands[] = {
    {"mygames", NULL, FOR_MEMBERS, run_mygames,
     "List your live boards, and your correspondence games and challenges.",
     NOTHING, COMMAND_READS_ONLY | COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {"nextgame", NULL, FOR_MEMBERS, run_nextgame,
     "Open the next correspondence game in which it is your turn.\n"
     "While you play several boards at once, it turns to the next of those.",
     NOTHING, COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {0},
};
// clang-format on
