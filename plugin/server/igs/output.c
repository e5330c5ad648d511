/* Lines and prompts. */
#include <ctype.h>
#include <string.h>

#include "server/igs/client.h"

static void send_bytes(struct client *client, const char *bytes, size_t length)
{
    if (client->is_at_prompt)
        link_send(&client->link, "\r\n", 2, client->is_urgent);
    link_send(&client->link, bytes, length, client->is_urgent);
    if (client->recording)
        buffer_add(client->recording, bytes, length);
    client->is_at_prompt = false;
    client->owes_prompt = true;
}

void put_bytes(struct client *client, const char *text)
{
    send_bytes(client, text, strlen(text));
}

/* qGo sorts lines by what they contain, wherever it stands, and some of its mistakes are crashes. These
 * changes keep the length and the meaning. */
static void defuse(char *text)
{
    static const char *const swaps[][2] = {
        {"{Game", "(Game"},
        {"{Match", "(Match"},
        {"connected.}", "connected.)"},
        {"*SYSTEM*", "*system*"},
        {"Kibitz", "kibitz"},
        {"has disconnected", "has Disconnected"},
        {"Defaults", "defaults"},
        {"logged in as a guest", "logged in as a Guest"},
    };
    for (size_t i = 0; i < LENGTH(swaps); i++)
        for (char *found = text; (found = strstr(found, swaps[i][0]));)
            memcpy(found, swaps[i][1], strlen(swaps[i][1]));
}

__attribute__((format(printf, 4, 0))) static void put(struct client *client, enum code code, bool is_text,
                                                      const char *format, va_list arguments)
{
    struct buffer line = {0};
    if (client->is_coded) {
        buffer_add_integer(&line, code);
        buffer_add(&line, " ", 1);
    }
    buffer_vprint(&line, format, arguments);
    if (is_text && client->is_coded)
        defuse(line.bytes);
    buffer_add(&line, "\r\n", 2);
    send_bytes(client, line.bytes, line.length);
    buffer_free(&line);
}

void put_line(struct client *client, enum code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(client, code, false, format, arguments);
    va_end(arguments);
}

void put_text(struct client *client, enum code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(client, code, true, format, arguments);
    va_end(arguments);
}

/* qGo does not know the brackets. It reads a digit in the first two columns as a code, and a 1 in the
 * fourth as a prompt. */
static bool looks_coded(const char *line, size_t length)
{
    return (length > 0 && isdigit((unsigned char)line[0])) ||
           (length > 1 && isdigit((unsigned char)line[1])) || (length > 3 && line[3] == '1');
}

void put_file(struct client *client, enum code code, const char *text)
{
    struct buffer file = {0};
    if (client->is_coded)
        buffer_print(&file, "%d File\r\n", code);
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_print(&file, "%s%.*s\r\n", client->is_coded && looks_coded(text, length) ? "    " : "",
                     (int)length, text);
        text += length + (text[length] == '\n');
    }
    if (client->is_coded)
        buffer_print(&file, "%d File\r\n", code);
    send_bytes(client, file.bytes, file.length);
    buffer_free(&file);
}

void put_prompt(struct client *client)
{
    static const char idle[] = "1 5\r\n", playing[] = "1 6\r\n", scoring[] = "1 7\r\n",
                      observing[] = "1 8\r\n";
    const struct player *player = player_of(client);
    if (!client->is_coded) {
        put_bytes(client, "#> ");
        client->is_at_prompt = true;
    } else if (player->game) {
        put_bytes(client, ta_game_phase(player->game->referee) == TA_TIDYING ? scoring : playing);
    } else {
        put_bytes(client, list_is_empty(&player->watches) ? idle : observing);
    }
    client->owes_prompt = false;
}

bool is_qgo(const struct client *client)
{
    return strncmp(client->link.session.program, "qGo", 3) == 0;
}
