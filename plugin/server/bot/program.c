/* From an admin's command line to a file and its arguments, with no shell between. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/bot/options.h"

const char *program_parse(struct program *program, const char line[COMMAND_LINE_SIZE])
{
    char *end = program->words;
    program->word_count = 0;
    while (*(line += strspn(line, " "))) {
        bool is_quoted = false;
        for (; *line && (is_quoted || *line != ' '); line++)
            if (*line == '"')
                is_quoted = !is_quoted;
            else
                *end++ = *line;
        *end++ = '\0';
        if (is_quoted)
            return "written with its double quotes in pairs";
        if (++program->word_count > MAX_PROGRAM_WORDS)
            return "at most 64 words long";
    }
    return program->word_count ? NULL : "the engine's command line, such as \"gnugo --mode gtp\"";
}

static bool is_executable(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

static bool find_in(struct program *program, const char *folders)
{
    while (folders && *(folders += strspn(folders, ":"))) {
        int length = (int)strcspn(folders, ":");
        int needed =
            snprintf(program->path, sizeof program->path, "%.*s/%s", length, folders, program->words);
        if (needed < (int)sizeof program->path && is_executable(program->path))
            return true;
        folders += length;
    }
    return false;
}

static bool find_executable(struct program *program)
{
    if (!strchr(program->words, '/')) /* Debian keeps GNU Go off the PATH of root and of services */
        return find_in(program, getenv("PATH")) || find_in(program, "/usr/local/games:/usr/games");
    COPY_TEXT(program->path, program->words);
    return is_executable(program->path);
}

static bool is_relative_path(const char *word)
{
    const char *path = strchr(word, '=') ? strchr(word, '=') + 1 : word;
    return *path != '/' && access(path, F_OK) == 0;
}

bool program_find(struct program *program)
{
    if (!find_executable(program))
        return false;
    program->has_relative_path = *program->path != '/';
    const char *word = program->words;
    for (int i = 1; i < program->word_count; i++)
        program->has_relative_path |= is_relative_path(word += strlen(word) + 1);
    return true;
}
