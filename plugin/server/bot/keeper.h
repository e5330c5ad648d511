/* The process between the server and an engine. libuv cannot prepare a child, and a server that is killed
 * cannot clean up after one, so the server runs its own program again under this name to do both:
 *
 *     tachiai-keeper SERVER_PID BOT FOLDER PATH WORD...
 *
 * Standard input is a socket, which becomes the engine's output too, and standard error is the server's log.
 * The engine runs in FOLDER, which is made if need be. On either signal below, or when the server or the
 * engine ends, the keeper kills the engine with its whole process group, reaps them, and exits as a shell
 * would. */
#pragma once

#include <signal.h>

#define KEEPER_NAME "tachiai-keeper"

enum keeper_signal {
    KEEPER_RELEASE = SIGTERM,
    KEEPER_DISMISS = SIGUSR1, /* logs the end of the engine's standard error, as its own exit does */
};

_Noreturn void keeper_main(int count, char **arguments);
