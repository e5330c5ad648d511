/* GNU Go as a yardstick. */
#pragma once

#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

enum { GNUGO_LIMIT_S = 20 };

static inline void become_gnugo(const char *path, FILE *input, FILE *output)
{
    dup2(fileno(input), STDIN_FILENO);
    dup2(fileno(output), STDOUT_FILENO);
    setrlimit(RLIMIT_CPU, &(struct rlimit){GNUGO_LIMIT_S, GNUGO_LIMIT_S});
    char *arguments[] = {"gnugo",    "--mode",     "gtp", "--japanese-rules", "--seed", "1",
                         "--infile", (char *)path, NULL};
    execvp("gnugo", arguments);
    execv("/usr/games/gnugo", arguments);
    _exit(127);
}

/* Loads a record and asks. The words of the answer, each between blanks; none if it ran out of time. Returns
 * the CPU time. */
static inline double ask_gnugo(const char *path, const char *command, char *answer, size_t size)
{
    FILE *input = tmpfile(), *output = tmpfile();
    require(input && output, "cannot make a temporary file");
    fprintf(input, "%s\n", command);
    rewind(input);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        become_gnugo(path, input, output);
    int status = 0;
    struct rusage usage = {0};
    require(child > 0 && wait4(child, &status, 0, &usage) == child && WEXITSTATUS(status) != 127,
            "cannot run gnugo");
    rewind(output);
    answer[fread(answer, 1, size - 1, output)] = '\0';
    for (char *at = answer; (at = strchr(at, '\n'));)
        *at = ' ';
    fclose(input);
    fclose(output);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}
