/* The dialects of lines: IGS in client mode, as Tachiai and NNGS speak it, and the relay's. */
#include <string.h>

#include "client.h"
#include "measure.h"

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static void hear_line(struct client *client, const char *line)
{
    static const char invitation[] = "9 Use <";
    if (starts_with(line, "5 ") || starts_with(line, "No, sorry")) {
        give_up("%s was told: %s", client->name, line);
    } else if (starts_with(line, "9 Set quiet")) {
        client->stage = LOGGED_IN;
        client->hear(client, HEARD_WELCOME);
    } else if (starts_with(line, invitation) && strchr(line, '>') && strstr(line, "<decline")) {
        const char *acceptance = line + strlen(invitation);
        client_print(client, "%.*s\r\n", (int)strcspn(acceptance, ">"), acceptance);
    } else if (starts_with(line, "15 Game ") && !client->has_board) {
        client->has_board = true;
        client->hear(client, HEARD_BOARD);
    } else if (starts_with(line, "15 ") && strstr(line, "): ")) {
        client->hear(client, HEARD_MOVE);
    } else if (strstr(line, " {Game ") && client->has_board) {
        client->has_board = false;
        client->hear(client, HEARD_END);
    } else if (starts_with(line, "1 ")) {
        client->hear(client, HEARD_PROMPT);
    }
}

static size_t read_igs(struct client *client, char *bytes, size_t length)
{
    char *end = memchr(bytes, '\n', length);
    if (client->stage == CONNECTED && starts_with(bytes, "Login: ")) {
        client->stage = INTRODUCED;
        client_print(client, "%s\r\n", client->name);
    } else if (client->stage == INTRODUCED && (starts_with(bytes, "#> ") || starts_with(bytes, "1 5"))) {
        client->stage = LOGGING_IN;
        client_print(client, "toggle client on\r\ntoggle quiet on\r\n");
    } else if (end) {
        *end = '\0';
        hear_line(client, bytes);
    } else {
        return 0;
    }
    return end ? (size_t)(end + 1 - bytes) : length;
}

static void offer(struct client *client, const char *opponent, int flag_s)
{
    if (flag_s)
        client_print(client, "nmatch %s B 0 19 %d 0 0\r\n", opponent, flag_s);
    else
        client_print(client, "match %s B 19 60 10\r\n", opponent);
}

static void play(struct client *client, const char *point)
{
    client_print(client, "%s\r\n", point);
}

static void resign(struct client *client)
{
    client_print(client, "resign\r\n");
}

static void watch(struct client *client, const char *player)
{
    client_print(client, "observe %s\r\n", player);
}

const struct dialect igs_dialect = {"telnet", false, NULL, read_igs, offer, play, resign, watch};

/* The relay greets with an empty line, and passes each line back to both players. */
static size_t read_relayed(struct client *client, char *bytes, size_t length)
{
    const char *end = memchr(bytes, '\n', length);
    if (!end)
        return 0;
    if (end == bytes)
        client->hear(client, HEARD_WELCOME);
    else if (starts_with(bytes, "match"))
        client->hear(client, HEARD_BOARD);
    else
        client->hear(client, starts_with(bytes, "resign") ? HEARD_END : HEARD_MOVE);
    return (size_t)(end + 1 - bytes);
}

const struct dialect relay_dialect = {"relay", false, NULL, read_relayed, offer, play, resign, NULL};
