/* OpenGotha's files, for the tests of McMahon and of the files themselves. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "server/gotha/inside.h"
#include "testing.h"

static inline void skip_without_corpus(void)
{
    if (!getenv("TACHIAI_CORPUS")) {
        print_message("skipped: TACHIAI_CORPUS is not set\n");
        skip();
    }
}

/* Free it. */
static inline struct buffer corpus_xml(const char *folder, const char *name)
{
    struct buffer text = {0};
    char piece[4096];
    snprintf(piece, sizeof piece, "%s/tournaments/%s/%s.xml", getenv("TACHIAI_CORPUS"), folder, name);
    FILE *file = fopen(piece, "rb");
    assert_non_null(file);
    buffer_add(&text, "", 0);
    for (size_t length; (length = fread(piece, 1, sizeof piece, file));)
        buffer_add(&text, piece, length);
    fclose(file);
    return text;
}

/* `remarks` may be NULL. */
static inline ta_tourney *read_gotha(const char *text, struct buffer *remarks)
{
    struct buffer unread = {0};
    struct failure failure;
    ta_tourney *tourney = NULL;
    if (!gotha_read(text, strlen(text), &tourney, remarks ?: &unread, &failure))
        fail_msg("%s", failure.text);
    buffer_free(&unread);
    return tourney;
}

static const char *const mcmahon_events[] = {"toulouse-38x6", "mm-16x5",     "mm-9x5",    "swiss-32x7",
                                             "swiss-35x10",   "bosp-71x2",   "egc-985x1", "frioul-58x4",
                                             "canada-150x6",  "ibero-167x5", "wego-44x5", "seygo-34x6"};
