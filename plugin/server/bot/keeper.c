#include "server/bot/keeper.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/base/words.h"

enum { ENGINE_NICENESS = 10, CANNOT_RUN = 127, KILLED_BY = 128 };

/* The second half is for a parent that went before the first took effect. */
static bool follow_in_death(pid_t parent, int signal)
{
    return prctl(PR_SET_PDEATHSIG, signal) == 0 && getppid() == parent;
}

static _Noreturn void become_engine(pid_t keeper, const char *path, char **words)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    if (follow_in_death(keeper, SIGKILL) && dup2(STDIN_FILENO, STDOUT_FILENO) >= 0)
        execv(path, words);
    _exit(CANNOT_RUN);
}

/* Leaves the engine unreaped, so that the number of its group cannot pass to another. */
static void await_end(pid_t engine, const sigset_t *awaited)
{
    siginfo_t ended = {0};
    while (!ended.si_pid && sigwaitinfo(awaited, NULL) != SIGTERM)
        waitid(P_PID, (id_t)engine, &ended, WEXITED | WNOHANG | WNOWAIT);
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
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    int64_t server;
    if (count < 4 || !read_integer(arguments[1], &server) || !follow_in_death((pid_t)server, SIGTERM))
        _exit(CANNOT_RUN);
    prctl(PR_SET_NAME, KEEPER_NAME);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    closefrom(STDERR_FILENO + 1); /* not every library opens its own with O_CLOEXEC */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + ENGINE_NICENESS);

    pid_t keeper = getpid(), engine = fork();
    if (engine < 0)
        _exit(CANNOT_RUN);
    if (engine == 0)
        become_engine(keeper, arguments[2], arguments + 3);
    setpgid(engine, engine); /* whichever of the two comes first */
    await_end(engine, &awaited);
    _exit(end_group(engine));
}
