/* The process between the server and an engine. libuv cannot prepare a child, and a server that is killed
 * cannot clean up after one, so the server runs its own program again under this name to do both:
 *
 *     tachiai-keeper SERVER_PID PATH WORD...
 *
 * Standard input is a socket, which becomes the engine's output too. On SIGTERM, or when the server or the
 * engine ends, the keeper kills the engine with its whole process group, reaps them, and exits as a shell
 * would. */
#pragma once

#define KEEPER_NAME "tachiai-keeper"

_Noreturn void keeper_main(int count, char **arguments);
