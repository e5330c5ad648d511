/* Lines on standard error, from any thread. Never pass a password or a token. Control characters are
 * replaced, so nobody's text can forge a line. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum log_level {
    LEVEL_ERROR,   /* the operator has something to fix */
    LEVEL_WARNING, /* the server has coped, but it should not happen often */
    LEVEL_INFO,
    LEVEL_DEBUG,
    LEVEL_COUNT
};
extern const char *const log_level_names[LEVEL_COUNT];
#define LOG_LEVEL_CHOICES "error, warning, info or debug"

/* Leaves `*level` alone if there is none of that name. */
bool log_level_parse(const char *name, enum log_level *level);

/* The last level that is written. At first it is LEVEL_INFO. */
void log_set_level(enum log_level level);

#define log_error(...) log_line(LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_line(LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_line(LEVEL_INFO, __VA_ARGS__)
#define log_debug(...) log_line(LEVEL_DEBUG, __VA_ARGS__)
PRINTF_LIKE(2) void log_line(enum log_level level, const char *format, ...);

/* Of the lines that were written. */
uint64_t log_count(enum log_level level);

enum { LOG_TEXT_SIZE = 1024, LOG_MEMORY_LINES = 20 };

/* The latest errors and warnings, the newest first. */
struct log_memory {
    struct remembered_line {
        int64_t unix_s;
        enum log_level level;
        char text[LOG_TEXT_SIZE];
    } lines[LOG_MEMORY_LINES];
    int count;
};
void log_recall(struct log_memory *copy);

/* Why something could not be set up, and how to fix it, for whoever started the program. */
struct failure {
    char text[640];
};

/* Returns false, so that a function can end with `return fail(...)`. */
PRINTF_LIKE(2) bool fail(struct failure *failure, const char *format, ...);
