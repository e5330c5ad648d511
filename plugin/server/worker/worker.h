/* A thread that does one piece of work each time it is woken, and then tells the loop. */
#pragma once

#include <stdbool.h>
#include <uv.h>

struct worker {
    /* Set by the owner. The first is called on the thread, and the second on the loop. */
    void (*work)(struct worker *worker);
    void (*on_finished)(struct worker *worker);

    uv_thread_t thread;
    uv_sem_t wanted;
    uv_async_t finished;
    _Atomic bool is_stopping;
};

bool worker_start(struct worker *worker, uv_loop_t *loop);

/* Not again until `on_finished`. */
void worker_wake(struct worker *worker);

/* Waits for the work under way. The memory is in use until the loop has run again. */
void worker_stop(struct worker *worker);
