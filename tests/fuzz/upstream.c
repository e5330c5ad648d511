/* Lines from the server upstream, to a bridge with two players. In the script, a types in telnet and b on the
 * websocket; A and B are what upstream says to each. A full stop ends all its answers, and ! hangs up on a.
 */
#include "fuzz.h"
#include "server/text/text.h"
#include "server/upstream/connection.h"
#include "server/upstream/lines.h"
#include "stage.h"

/* These take the place of upstream/connection.c, so nothing is dialled. */
struct connection {
    const struct connection_listener *listener; /* NULL while it is closed */
    void *context;
    int errands; /* each ends with "ayt" */
};

static struct connection connections[16];

struct connection *connection_open(uv_loop_t *loop, const struct upstream_options *options,
                                   const struct connection_listener *listener, void *context)
{
    (void)loop, (void)options;
    struct connection *connection = connections;
    while (connection->listener)
        REQUIRE(++connection < connections + sizeof connections / sizeof *connections);
    *connection = (struct connection){listener, context};
    return connection;
}

void connection_send(struct connection *connection, const char *line)
{
    size_t length = strlen(line);
    connection->errands += length >= 3 && strcmp(line + length - 3, "ayt") == 0;
}

void connection_close(struct connection *connection)
{
    *connection = (struct connection){0};
}

static void say(struct connection *connection, const char *bytes, size_t length)
{
    length -= length && bytes[length - 1] == '\n';
    length = length < MAX_UPSTREAM_LINE_BYTES ? length : MAX_UPSTREAM_LINE_BYTES;
    char *line = memcpy(allocate(length + 1), bytes, length); /* no larger, so that ASan sees an overrun */
    text_sanitize(line, length);
    if (connection->listener)
        connection->listener->line(connection->context, line);
    free(line);
    stage_settle();
}

static void finish_errands(struct connection *connection)
{
    for (int rounds = 0; connection->errands > 0 && rounds < 100; rounds++) {
        connection->errands--;
        say(connection, "9 yes", strlen("9 yes"));
    }
}

static void let_in(struct connection *connection)
{
    say(connection, "1 0", strlen("1 0"));
    say(connection, "1 5", strlen("1 5"));
    finish_errands(connection);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    stage_open(length && *bytes == 'i' ? "igs" : "nngs");
    struct actor *actors[] = {stage_connect(WIRE_IGS), stage_connect(WIRE_JSON)};
    stage_type(actors[0], "a");
    let_in(&connections[0]);
    stage_type(actors[1], "{\"command\":\"login\",\"name\":\"b\"}");
    let_in(&connections[1]);
    REQUIRE(hall_player_count(stage.hall) == 2);

    for (struct cue cue; stage_next_cue(&bytes, &length, &cue);) {
        int side = cue.speaker % 2 == 0;
        struct connection *connection = &connections[side], was = *connection;
        if (cue.speaker == 'a' || cue.speaker == 'b') {
            stage_send(actors[side], cue.text, cue.length);
        } else if (cue.speaker == '.') {
            finish_errands(&connections[0]);
            finish_errands(&connections[1]);
        } else if (cue.speaker == '!' && was.listener) {
            connection_close(connection);
            was.listener->end(was.context, "it hung up");
        } else {
            say(connection, cue.text, cue.length);
        }
    }
    stage_close();
    return 0;
}
