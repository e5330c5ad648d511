/* The one KataGo process, which the hall's analyses and the bots share. It is started by the first query.
 * Nothing that it says is trusted, and whatever goes wrong with it fails only the queries that it has. */
#pragma once

#include <uv.h>

#include "server/base/buffer.h"
#include "server/bot/options.h"
#include "server/hall/analysis/jobs.h"

struct analyst_options {
    struct program program; /* without words if there is no engine */
    int visits, positions_at_once;
    ta_ms patience_ms; /* for its next line, while it has queries */
};

struct analyst_query {
    const struct situation *situation; /* both stay in place until the answer */
    struct evaluation *evaluation;
    int visits;     /* 0 for the configured number */
    bool is_urgent; /* as a move is, for which a clock is running */
    /* On the loop, and never from inside analyst_ask. */
    void (*done)(struct analyst_query *query, bool has_succeeded);

    /* Private. */
    uint64_t id;
    struct list in_analyst;
};

struct analyst {
    uv_loop_t *loop;
    const char *folder; /* in which it runs */
    void (*job_done)(struct analyst *analyst, struct job *job);

    /* Private. */
    struct analyst_options options;
    struct analyst_process *process; /* or NULL */
    struct list asked, failed;
    uint64_t last_id;
    uint64_t rests_until_ms; /* after a failure, by the loop's clock */
    int failures;            /* in a row */
    uv_timer_t patience, bad_news;
};

/* Once the public members are set. It has no engine yet. */
void analyst_init(struct analyst *analyst);

/* A running process goes on, unless its command line has changed. */
void analyst_configure(struct analyst *analyst, const struct analyst_options *options);

void analyst_ask(struct analyst *analyst, struct analyst_query *query);
void analyst_forget(struct analyst_query *query); /* which has not been answered yet */
void analyst_submit(struct analyst *analyst, struct job *job);

/* Fails what is left. The loop runs on until the process has been reaped. */
void analyst_close(struct analyst *analyst);
