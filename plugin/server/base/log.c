#include "server/base/log.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char *const log_level_names[LEVEL_COUNT] = {"error", "warning", "info", "debug"};

static _Atomic enum log_level last_level = LEVEL_INFO;
static _Atomic uint64_t counts[LEVEL_COUNT];
static struct log_memory memory;
static pthread_mutex_t memory_lock = PTHREAD_MUTEX_INITIALIZER;

bool log_level_parse(const char *name, enum log_level *level)
{
    for (enum log_level each = 0; each < LEVEL_COUNT; each++) {
        if (strcmp(name, log_level_names[each]) == 0) {
            *level = each;
            return true;
        }
    }
    return false;
}

void log_set_level(enum log_level level)
{
    last_level = level;
}

uint64_t log_count(enum log_level level)
{
    return counts[level];
}

/* systemd names its stream, since the variable may be inherited by a process whose output goes elsewhere. */
static bool goes_to_journal(void)
{
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat file;
    if (!stream || fstat(STDERR_FILENO, &file) != 0)
        return false;
    char ours[48];
    snprintf(ours, sizeof ours, "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
    return strcmp(stream, ours) == 0;
}

static void disarm(unsigned char *text)
{
    for (; *text; text++) {
        if (text[0] == 0xC2 && text[1] >= 0x80 && text[1] < 0xA0) /* terminals obey U+0080 to U+009F too */
            text[0] = text[1] = '?';
        else if (*text < ' ' || *text == 0x7F)
            *text = ' ';
    }
}

static void remember(enum log_level level, time_t now, const char *text)
{
    pthread_mutex_lock(&memory_lock);
    memory.count += memory.count < LOG_MEMORY_LINES;
    memmove(memory.lines + 1, memory.lines, (size_t)(memory.count - 1) * sizeof *memory.lines);
    memory.lines[0] = (struct remembered_line){now, level};
    snprintf(memory.lines[0].text, LOG_TEXT_SIZE, "%s", text);
    pthread_mutex_unlock(&memory_lock);
}

void log_recall(struct log_memory *copy)
{
    pthread_mutex_lock(&memory_lock);
    *copy = memory;
    pthread_mutex_unlock(&memory_lock);
}

void log_line(enum log_level level, const char *format, ...)
{
    static const char *const syslog_priorities[LEVEL_COUNT] = {"<3>", "<4>", "<6>", "<7>"};
    if (level > last_level)
        return;
    counts[level]++;
    char stamp[32], text[LOG_TEXT_SIZE];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%FT%TZ ", gmtime_r(&now, &(struct tm){0}));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    disarm((unsigned char *)text);
    if (level <= LEVEL_WARNING)
        remember(level, now, text);
    fprintf(stderr, "%s%s: %s\n", goes_to_journal() ? syslog_priorities[level] : stamp,
            log_level_names[level], text);
}

bool fail(struct failure *failure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->text, sizeof failure->text, format, arguments);
    va_end(arguments);
    return false;
}
