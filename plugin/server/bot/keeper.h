/* The process between the server and an engine. libuv cannot prepare a child, and a server that is killed
 * cannot clean up after one, so the server runs its own program again under this name to do both:
 *
 *     tachiai-keeper SERVER_PID NAME FOLDER PATH WORD...
 *
 * Standard input is a socket, which becomes the engine's output too, and standard error is the server's log.
 * The engine runs in FOLDER, which is made if need be. On either signal below, or when the server or the
 * engine ends, the keeper kills the engine with its whole process group, reaps them, and exits as a shell
 * would. */
#pragma once

#include <signal.h>
#include <uv.h>

#include "server/bot/options.h"

#define KEEPER_NAME "tachiai-keeper"

enum keeper_signal {
    KEEPER_RELEASE = SIGTERM,
    KEEPER_DISMISS = SIGUSR1, /* logs the end of the engine's standard error, as its own exit does */
};

_Noreturn void keeper_main(int count, char **arguments);

/* What a keeper is to look after. */
struct keeper_charge {
    const struct program *program;
    const char *name, *folder; /* the first is for the log */
    uv_exit_cb on_exit;
};

/* Gives libuv's status. Both handles must be closed, even after a failure. */
int keeper_spawn(uv_loop_t *loop, const struct keeper_charge *charge, uv_process_t *keeper,
                 uv_pipe_t *socket);

struct keeper_exit {
    char text[40];
};
struct keeper_exit keeper_describe_exit(int64_t status, int signal);
