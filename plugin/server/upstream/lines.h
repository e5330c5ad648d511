/* Cuts the bytes that upstream sends, telnet's commands among them, into lines of clean UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include <libtelnet.h>

enum { MAX_UPSTREAM_LINE_BYTES = 2048 }; /* a longer one comes in pieces, all but the first indented */

/* It may not move between lines_init and lines_free. */
struct lines {
    void (*pass)(struct lines *lines, char *line); /* without its end and trailing blanks */
    const char *encoding;                          /* empty for UTF-8 */
    telnet_t *telnet;
    bool is_broken;
    size_t length;
    char fragment[MAX_UPSTREAM_LINE_BYTES + 1]; /* what has arrived of the next line, not yet cleaned */
};

/* `encoding` must outlive it. */
void lines_init(struct lines *lines, const char *encoding, void (*pass)(struct lines *lines, char *line));
void lines_free(struct lines *lines);

/* Passes on each line that these bytes complete. False once upstream has broken the telnet protocol; nothing
 * after that is passed on. */
bool lines_feed(struct lines *lines, const char *bytes, size_t length);

/* For a fragment that was a prompt, which no line end follows. */
void lines_drop_fragment(struct lines *lines);
