#include "server/bot/keeper.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/util.h"
#include "server/base/log.h"
#include "server/base/words.h"
#include "server/text/text.h"

enum { ENGINE_NICENESS = 10, CANNOT_RUN = 127, KILLED_BY = 128 };
enum { LAST_BYTES = 2048, LAST_LINES = 8, PIPE_BYTES = 65536 };
enum { ARGUMENT_SERVER = 1, ARGUMENT_BOT, ARGUMENT_FOLDER, ARGUMENT_PATH, ARGUMENT_WORDS };

/* ---- The engine's standard error ----
 * It is read here, so that no amount of it costs the server's loop anything. */

struct last_words {
    int length;
    char bytes[LAST_BYTES + PIPE_BYTES + 1];
};

/* The pipe takes the place of the socket, and raises SIGIO whenever the engine writes. */
static void start_listening(const int pipe_ends[2])
{
    dup2(pipe_ends[0], STDIN_FILENO);
    close(pipe_ends[0]);
    close(pipe_ends[1]);
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, PIPE_BYTES); /* so that one read empties it */
    fcntl(STDIN_FILENO, F_SETOWN, getpid());
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK | O_ASYNC);
}

static void keep_last_words(struct last_words *words)
{
    int length =
        words->length + max_int(0, (int)read(STDIN_FILENO, words->bytes + words->length, PIPE_BYTES));
    words->length = min_int(length, LAST_BYTES);
    memmove(words->bytes, words->bytes + length - words->length, (size_t)words->length);
}

static void log_last_words(const char *bot, struct last_words *words)
{
    char *lines[LAST_LINES];
    int count = 0;
    words->bytes[words->length] = '\0';
    for (char *text = words->bytes, *line, *rest; (line = strtok_r(text, "\r\n", &rest)); text = NULL) {
        text_sanitize(line, strlen(line));
        lines[count++ % LAST_LINES] = line;
    }
    for (int i = max_int(0, count - LAST_LINES); i < count; i++)
        log_error("%s: its engine wrote: %s", bot, lines[i % LAST_LINES]);
}

/* ---- Life and death ---- */

/* The second half is for a parent that went before the first took effect. */
static bool follow_in_death(pid_t parent, int signal)
{
    return prctl(PR_SET_PDEATHSIG, signal) == 0 && getppid() == parent;
}

static _Noreturn void become_engine(pid_t keeper, int error_pipe, char **arguments)
{
    const char *folder = arguments[ARGUMENT_FOLDER], *path = arguments[ARGUMENT_PATH];
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    if (!follow_in_death(keeper, SIGKILL) || dup2(STDIN_FILENO, STDOUT_FILENO) < 0 ||
        dup2(error_pipe, STDERR_FILENO) < 0)
        _exit(CANNOT_RUN);
    mkdir(folder, S_IRWXU); /* chdir reports any trouble */
    bool is_in_folder = chdir(folder) == 0;
    if (is_in_folder)
        execv(path, arguments + ARGUMENT_WORDS);
    perror(is_in_folder ? path : folder);
    _exit(CANNOT_RUN);
}

/* Returns whether it ends by a fault. It leaves the engine unreaped, so that the number of its group cannot
 * pass to another. */
static bool await_end(pid_t engine, const sigset_t *awaited, struct last_words *words)
{
    for (siginfo_t ended = {0}; !ended.si_pid;) {
        keep_last_words(words);
        int signal = sigwaitinfo(awaited, NULL);
        if (signal == KEEPER_RELEASE || signal == KEEPER_DISMISS)
            return signal == KEEPER_DISMISS;
        if (signal == SIGCHLD)
            waitid(P_PID, (id_t)engine, &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    return true;
}

static int end_group(pid_t engine)
{
    int status = 0;
    kill(-engine, SIGKILL);
    kill(engine, SIGKILL); /* it may have left the group */
    waitpid(engine, &status, 0);
    while (waitpid(-engine, NULL, 0) > 0)
        continue;
    return WIFSIGNALED(status) ? KILLED_BY + WTERMSIG(status) : WEXITSTATUS(status);
}

void keeper_main(int count, char **arguments)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, KEEPER_RELEASE);
    sigaddset(&awaited, KEEPER_DISMISS);
    sigaddset(&awaited, SIGIO);
    sigaddset(&awaited, SIGCHLD);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    int64_t server;
    if (count <= ARGUMENT_WORDS || !read_integer(arguments[ARGUMENT_SERVER], &server) ||
        !follow_in_death((pid_t)server, KEEPER_RELEASE))
        _exit(CANNOT_RUN);
    prctl(PR_SET_NAME, KEEPER_NAME);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    closefrom(STDERR_FILENO + 1); /* not every library opens its own with O_CLOEXEC */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + ENGINE_NICENESS);

    int pipe_ends[2];
    pid_t keeper = getpid(), engine = pipe2(pipe_ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (engine < 0)
        _exit(CANNOT_RUN);
    if (engine == 0)
        become_engine(keeper, pipe_ends[1], arguments);
    setpgid(engine, engine); /* whichever of the two comes first */
    start_listening(pipe_ends);

    static struct last_words words;
    bool is_fault = await_end(engine, &awaited, &words);
    int status = end_group(engine);
    keep_last_words(&words);
    if (is_fault)
        log_last_words(arguments[ARGUMENT_BOT], &words);
    _exit(status);
}
