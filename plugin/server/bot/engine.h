/* A child process that speaks GTP, one question at a time, or a borrowed engine in its place. Nothing that it
 * says is trusted. */
#pragma once

#include <uv.h>

#include "server/bot/borrowed.h"
#include "server/bot/keeper.h"
#include "server/bot/options.h"

enum {
    QUESTION_SIZE = 96,
    MAX_ANSWER_BYTES = 8192, /* every point of the largest board fits three times; more is nonsense */
};

enum engine_state {
    ENGINE_IDLE,
    ENGINE_BUSY,
    ENGINE_ANSWERED,
    ENGINE_DEAD,     /* these two are final, and `fault` says more */
    ENGINE_BABBLING, /* what it wrote is no GTP */
};

struct engine {
    enum engine_state state;
    char question[QUESTION_SIZE]; /* the last */
    char fault[64];

    /* Private. */
    void (*on_change)(void *context); /* NULL once stopped */
    void *context;
    struct borrowed *borrowed; /* or else it has these handles */
    uv_process_t keeper;
    uv_pipe_t socket;
    int open_handles;
    size_t read_bytes, length;
    char answer[MAX_ANSWER_BYTES + 1];
};

struct answer {
    bool is_success;
    char *text; /* printable ASCII on one line, trimmed; valid until the next question */
};

/* One that cannot be started is dead at once. `on_change` hears of every state that the child brings about,
 * and may not call back. */
struct engine *engine_start(uv_loop_t *loop, const struct bot_options *bot, const char *folder,
                            void (*on_change)(void *context), void *context);

struct engine *engine_borrow(struct analyst *analyst, int visits, void (*on_change)(void *context),
                             void *context);

/* Kills it, and frees it once it has been reaped. Takes NULL too. */
void engine_stop(struct engine *engine, enum keeper_signal how);

/* For an idle engine. */
void engine_ask(struct engine *engine, const char *question);

/* For one that has answered, which makes it idle. */
struct answer engine_take_answer(struct engine *engine);
