#include "server/hall/paging.h"

#include <string.h>

#include "server/hall/rows.h"

static void show_page(struct call *call)
{
    struct buffer whole = call->session->unread;
    char *rest = whole.bytes;
    for (int count = 0; count < PAGE_LINES && *rest; count++)
        notice(call, "%s", strsep(&rest, "\n"));

    int left_count = 0;
    for (const char *letter = rest; *letter; letter++)
        left_count += *letter == '\n';
    call->session->unread = (struct buffer){0};
    if (left_count) {
        buffer_add(&call->session->unread, rest, strlen(rest));
        caution(call, "more", "%p",
                PLURAL(left_count, "There is %d more line.\tType more to see it.",
                       "There are %d more lines.\tType more to go on.", left_count));
    }
    buffer_free(&whole);
}

void paging_answer(struct call *call, struct buffer *lines)
{
    buffer_free(&call->session->unread);
    call->session->unread = *lines;
    *lines = (struct buffer){0};
    if (call->session->unread.length)
        show_page(call);
}

static void run_more(struct call *call)
{
    if (call->session->unread.length)
        show_page(call);
    else
        refuse(call, "no_more", "There is nothing more to show.");
}

// clang-format off
const struct command paging_commands[] = {
    {"more", NULL, FOR_USERS, run_more,
     "Show the next page of a long answer.",
     NOTHING, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {0},
};
// clang-format on
