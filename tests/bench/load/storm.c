#include "storm.h"

#include <stdio.h>
#include <stdlib.h>

#include "measure.h"
#include "server/base/memory.h"

#define PASSWORD "blown-about"

struct storm {
    const struct host *host;
    int count;
    struct client members[];
};

/* The prompts end no line, so nothing is used up until the awaited words have come. */
static size_t read_prompt(struct client *member, char *bytes, size_t length)
{
    if (strstr(bytes, "sorry"))
        give_up("%s was told: %s", member->name, bytes);
    if (member->stage == CONNECTED && strstr(bytes, "Login: ")) {
        member->stage = INTRODUCED;
        client_print(member, "%s\r\n", member->name);
    } else if (member->stage == INTRODUCED && (strstr(bytes, "Password: ") || strstr(bytes, "#> "))) {
        member->stage = LOGGING_IN;
        client_print(member, strstr(bytes, "#> ") ? "register " PASSWORD "\r\n" : PASSWORD "\r\n");
    } else if (member->stage == LOGGING_IN && memmem(bytes, length, "#> ", strlen("#> "))) {
        member->stage = LOGGED_IN;
    } else {
        return 0;
    }
    return length;
}

struct storm *storm_gather(const struct host *host, int count)
{
    static const struct dialect typed = {"typed", .read = read_prompt};
    struct storm *storm = allocate(sizeof *storm + count * sizeof *storm->members);
    storm->host = host;
    storm->count = count;
    for (int i = 0; i < count; i++) {
        struct client *member = &storm->members[i];
        member->dialect = &typed;
        snprintf(member->name, sizeof member->name, "storm%05u", (unsigned)i % 100000);
        client_connect(member, host);
        while (member->stage != LOGGED_IN)
            clients_serve();
    }
    return storm;
}

int storm_blow(struct storm *storm)
{
    int count = 0;
    for (struct client *member = storm->members; member < storm->members + storm->count; member++) {
        if (member->stage != LOGGED_IN)
            continue;
        client_close(member);
        client_connect(member, storm->host);
        count++;
    }
    return count;
}

void storm_free(struct storm *storm)
{
    for (int i = 0; storm && i < storm->count; i++)
        client_close(&storm->members[i]);
    free(storm);
}
