/* The threads beside the loop, which answer out of order and sometimes too late. A password is its own hash.
 * The real count would take nearly all the time, so a plain one stands in, with an adviser who knows where
 * the walls are. To the estimator and the engine, every position is even. */
#include <stdlib.h>
#include <string.h>

#include "core/referee/work.h"
#include "server/clerk/clerk.h"
#include "server/hall/panel/jobs.h"
#include "world.h"

struct task {
    struct job *job;
    struct timer timer;
    struct list in_tasks;
};

static struct list tasks;

static void advise(const ta_board *board, ta_advice *advice)
{
    bool is_sure = !one_in(3);
    *advice = (ta_advice){0};
    for (int i = 0; i < TA_MAX_POINTS; i++)
        advice->verdicts[i].group = -1;
    for (int row = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++) {
            ta_point point = ta_point_at(column, row);
            if (board->stones[point] == TA_NONE)
                continue;
            bool is_dead = (board->stones[point] == TA_BLACK) != (column < board->width / 2);
            advice->verdicts[point] = (ta_verdict){(int16_t)advice->group_count++,
                                                   is_dead ? TA_DEAD : TA_ALIVE, TA_BY_PLAYOUTS, is_sure};
            if (is_dead)
                advice->dead.at[advice->dead.count++] = point;
        }
    }
}

static void think(struct work *work)
{
    const ta_marks *marks = &work->question.marks;
    bool gives_opinion = work->kind != TA_WORK_COUNT && work->kind != TA_WORK_SETTLEMENT;
    if (gives_opinion)
        advise(&work->question.board, &work->answer.advice);
    ta_count_plain(&work->question.board, gives_opinion ? &work->answer.advice.dead : &marks->dead,
                   marks->komi, &work->answer.tally.count);
    work->answer.is_given = true;
    work->answer.is_decided = one_in(2);
}

static void review(struct stored_game *stored)
{
    ta_game *game = NULL;
    CHECK(ta_game_restore(&game, stored->record) == TA_OK, "a case cannot be read back:\n%s", stored->record);
    const ta_result *result = ta_game_result(game);
    bool is_held = ta_result_is_held(result);
    stored->review->fallback = is_held ? ta_ruling_result((ta_ruling)roll(RULING_COUNT)) : *result;
    stored->review->is_rated = ta_game_terms(game)->rules.rated && (!is_held || one_in(2));
    ta_game_free(game);
}

static void run(struct job *job)
{
    if (job->kind->place == AT_CLERK) {
        clerk_read(job);
        return;
    }
    job->succeeded = job->kind != &job_check_password ||
                     strcmp(credentials_of(job)->password, credentials_of(job)->hash) == 0;
    if (job->kind == &job_hash_password)
        COPY_TEXT(credentials_of(job)->hash, credentials_of(job)->new_password);
    else if (job->kind == &job_think)
        think(work_inside(&thought_of(job)->work));
    else if (job->kind == &job_review)
        review(stored_game_of(job));
}

static struct job *take_job(struct task *task)
{
    struct job *job = task->job;
    set_timer(&task->timer, TA_NEVER);
    list_remove(&task->in_tasks);
    free(task);
    return job;
}

static void on_due(struct timer *timer)
{
    struct job *job = take_job(CONTAINER_OF(timer, struct task, timer));
    run(job);
    hall_job_done(world.hall, job, world.now);
}

void workers_open(void)
{
    list_init(&tasks);
}

void workers_submit(struct job *job)
{
    struct task *task = NEW(struct task);
    *task = (struct task){job, .timer.fire = on_due};
    list_append(&tasks, &task->in_tasks);
    set_timer(&task->timer, roll(one_in(300) ? SLOWEST_WORK_MS : 300));
}

void workers_forget(void)
{
    LIST_EACH (task, &tasks, struct task, in_tasks)
        job_free(take_job(task));
}
