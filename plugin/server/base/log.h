/* Lines on standard error. Never pass a password, a token or unchecked text from a user. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

#define log_info(...) log_line("info", __VA_ARGS__)
#define log_error(...) log_line("error", __VA_ARGS__)
PRINTF_LIKE(2) void log_line(const char *level, const char *format, ...);

/* Why something could not be set up, and how to mend it, for whoever started the program. */
struct failure {
    char text[640];
};

/* Returns false, so that a function can end with `return fail(...)`. */
PRINTF_LIKE(2) bool fail(struct failure *failure, const char *format, ...);
