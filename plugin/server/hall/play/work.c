/* The slow work that referees hand out. Games take turns at the adviser, one piece at a time, and each has a
 * budget of its CPU. Neither changes an answer, only when it comes. */
#include "server/hall/play/play.h"

enum {
    BUDGET_MS = 3000,     /* of CPU at one go; an honest ending takes a tenth of it */
    BUDGET_SHARE = 20,    /* and after that, one part in so many of the time that passes */
    NOTICEABLE_MS = 1000, /* a longer wait is announced, and stops the countdown */
    HUNG_MS = 60000,      /* one piece that takes longer is not slow: the adviser has failed */
};

void budget_spend(struct budget *budget, ta_ms cpu_ms, ta_ms now)
{
    budget->earned_back_at = max_ms(budget->earned_back_at, now) + cpu_ms * BUDGET_SHARE;
}

ta_ms budget_rest_ms(const struct budget *budget, ta_ms now)
{
    return max_ms(0, budget->earned_back_at - now - (ta_ms)BUDGET_MS * BUDGET_SHARE);
}

/* Whether the server is keeping the game waiting. A rest is the players' own doing, and stops no countdown.
 */
static bool is_kept_waiting(const struct game *game)
{
    const struct game_work *work = &game->work;
    ta_ms now = game->hall->now;
    return work->wanted_at <= now - NOTICEABLE_MS && now - HUNG_MS < work->began_at;
}

static void set_timer(struct game *game)
{
    const struct game_work *work = &game->work;
    ta_ms now = game->hall->now, at = TA_NEVER;
    if (is_kept_waiting(game) != work->has_told_of_wait)
        at = now;
    else if (work->rests_until > now)
        at = work->rests_until;
    else if (work->wanted_at != TA_NEVER && work->wanted_at + NOTICEABLE_MS > now)
        at = work->wanted_at + NOTICEABLE_MS;
    else if (work->has_told_of_wait && work->began_at != TA_NEVER)
        at = work->began_at + HUNG_MS;
    timers_set(&game->hall->timers, &game->work.timer, at);
}

static void on_timer(struct timer *timer)
{
    struct game *game = CONTAINER_OF(timer, struct game, work.timer);
    game->work.has_told_of_wait = is_kept_waiting(game);
    ta_game_set_waiting(game->referee, game->work.has_told_of_wait, game->hall->now);
    game_settle(game);
}

static void on_work_done(struct hall *hall, struct job *job);

static void hand_out_work(struct hall *hall)
{
    while (hall->thought_count < MAX_THOUGHTS && !hall->is_closing && !list_is_empty(&hall->wanting_work)) {
        struct game *game = LIST_FIRST(&hall->wanting_work, struct game, work.in_line);
        struct job *job = job_new(&job_think);
        list_remove(&game->work.in_line);
        if (!ta_game_take_work(game->referee, &thought_of(job)->work)) {
            job_free(job);
            continue;
        }
        thought_of(job)->game_id = game->card.id;
        job->follow_up = on_work_done;
        hall->thought_count++;
        game->work.began_at = hall->now;
        job_submit(hall, job);
        game_set_timer(game);
        set_timer(game);
    }
}

/* A rest is shorter than the referee's patience, so it never makes the adviser count as failed. */
static void charge(struct game *game, const struct job *job)
{
    ta_ms now = game->hall->now, longest_ms = ta_game_terms(game->referee)->rules.work_ms;
    if (thought_of(job)->work.kind != TA_WORK_SECOND_LOOK) /* which nobody can ask for again and again */
        budget_spend(&game->work.budget, job->cpu_ms, now);
    game->work.rests_until = now + min_ms(budget_rest_ms(&game->work.budget, now), longest_ms);
}

static void on_work_done(struct hall *hall, struct job *job)
{
    struct thought *thought = thought_of(job);
    struct game *game = map_get(&hall->games_by_id, thought->game_id);
    hall->thought_count--;
    if (game) {
        GAME_ASSERT(game, game->work.began_at != TA_NEVER);
        game->work.began_at = TA_NEVER;
        charge(game, job);
        ta_game_give_work(game->referee, &thought->work, hall->now);
        game_settle(game);
    }
    hand_out_work(hall);
}

void work_open(struct game *game)
{
    game->work = (struct game_work){.wanted_at = TA_NEVER, .began_at = TA_NEVER, .timer.fire = on_timer};
    list_init(&game->work.in_line);
}

void work_close(struct game *game)
{
    list_remove(&game->work.in_line);
    timers_set(&game->hall->timers, &game->work.timer, TA_NEVER);
}

void work_ask_for(struct game *game)
{
    struct game_work *work = &game->work;
    struct hall *hall = game->hall;
    bool is_under_way = work->began_at != TA_NEVER;
    if (!is_under_way && (!ta_game_wants_work(game->referee) || work->rests_until > hall->now)) {
        list_remove(&work->in_line);
        work->wanted_at = TA_NEVER;
    } else if (!is_under_way && list_is_empty(&work->in_line)) {
        list_append(&hall->wanting_work, &work->in_line);
        work->wanted_at = min_ms(work->wanted_at, hall->now);
        hand_out_work(hall);
    }
    set_timer(game);
}
