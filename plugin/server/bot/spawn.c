/* The server's side of a keeper. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "common/util.h"
#include "server/bot/keeper.h"

int keeper_spawn(uv_loop_t *loop, const struct keeper_charge *charge, uv_process_t *keeper, uv_pipe_t *socket)
{
    enum { OWN_WORDS = 5 };
    const struct program *program = charge->program;
    char server[16];
    const char *arguments[OWN_WORDS + MAX_PROGRAM_WORDS + 1] = {
        KEEPER_NAME, server, charge->name, program->has_relative_path ? "." : charge->folder, program->path};
    snprintf(server, sizeof server, "%d", getpid());
    const char *word = program->words;
    for (int i = 0; i < program->word_count; i++, word += strlen(word) + 1)
        arguments[OWN_WORDS + i] = word;

    uv_pipe_init(loop, socket, false);
    uv_stdio_container_t streams[] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE, .data.stream = (uv_stream_t *)socket},
        {UV_IGNORE},
        {UV_INHERIT_FD, .data.fd = STDERR_FILENO},
    };
    uv_process_options_t options = {
        .file = OWN_PROGRAM,
        .args = (char **)arguments,
        .stdio = streams,
        .stdio_count = LENGTH(streams),
        .flags = UV_PROCESS_DETACHED, /* Ctrl-C is for the server, which stops the clocks first */
        .exit_cb = charge->on_exit,
    };
    return uv_spawn(loop, keeper, &options);
}

struct keeper_exit keeper_describe_exit(int64_t status, int signal)
{
    struct keeper_exit exit;
    if (signal)
        snprintf(exit.text, sizeof exit.text, "was killed by signal %d", signal);
    else
        snprintf(exit.text, sizeof exit.text, "exited with status %" PRId64, status);
    return exit;
}
