/* The dialect of the websocket. It knows messages by how they begin, since a JSON parser here would take
 * more of the machine than the server does. */
#include <stdio.h>
#include <string.h>

#include "client.h"
#include "measure.h"

enum { FINAL = 0x80, MASKED = 0x80, TEXT = 1, PING = 9, PONG = 10, LONGEST_SHORT = 125 };

static void send_frame(struct client *client, int opcode, const char *payload, size_t length)
{
    enum { MASK_AT = 2, PAYLOAD_AT = 6 };
    uint8_t frame[PAYLOAD_AT + LONGEST_SHORT] = {
        (uint8_t)(FINAL | opcode), (uint8_t)(MASKED | length), 'm', 'a', 's', 'k'};
    if (length > LONGEST_SHORT)
        give_up("a command is too long for a short frame");
    for (size_t i = 0; i < length; i++)
        frame[PAYLOAD_AT + i] = (uint8_t)payload[i] ^ frame[MASK_AT + i % 4];
    client_write(client, frame, PAYLOAD_AT + length);
}

PRINTF_LIKE(3) static void command(struct client *client, const char *name, const char *members, ...)
{
    struct buffer text = {0};
    buffer_print(&text, "{\"id\":1,\"command\":\"%s\",", name);
    va_list arguments;
    va_start(arguments, members);
    buffer_vprint(&text, members, arguments);
    va_end(arguments);
    buffer_add(&text, "}", 1);
    send_frame(client, TEXT, text.bytes, text.length);
    buffer_free(&text);
}

static void bare_command(struct client *client, const char *name)
{
    char json[64];
    send_frame(client, TEXT, json, (size_t)snprintf(json, sizeof json, "{\"command\":\"%s\"}", name));
}

static bool has_type(const char *json, const char *type)
{
    const char *value = json + strlen("{\"type\":\"");
    return strncmp(value, type, strlen(type)) == 0 && value[strlen(type)] == '"';
}

static void hear_event(struct client *client, const char *json)
{
    if (strstr(json, "\"event\":\"move\""))
        client->hear(client, HEARD_MOVE);
    else if (strstr(json, "\"event\":\"end\""))
        client->hear(client, HEARD_END);
}

static void hear_challenge(struct client *client, const char *json)
{
    char from[sizeof client->name];
    const char *began = strstr(json, "\"news\":\"began\"");
    if (began && sscanf(began, "%*[^,],\"from\":\"%10[^\"]", from) == 1 && strcmp(from, client->name) != 0)
        command(client, "accept", "\"name\":\"%s\"", from);
}

static void hear_message(struct client *client, const char *json)
{
    if (has_type(json, "event")) {
        hear_event(client, json);
    } else if (has_type(json, "board")) {
        client->hear(client, HEARD_BOARD);
    } else if (has_type(json, "challenge")) {
        hear_challenge(client, json);
    } else if (has_type(json, "hello") && *client->token) {
        command(client, "login", "\"token\":\"%s\"", client->token);
        bare_command(client, "rooms"); /* as the page does, while it shows a board */
        bare_command(client, "stored");
        bare_command(client, "event list");
        bare_command(client, "results");
    } else if (has_type(json, "hello")) {
        command(client, "login", "\"name\":\"%s\"", client->name);
        command(client, "toggle", "\"setting\":\"quiet\",\"value\":true");
    } else if (has_type(json, "token")) {
        sscanf(json, "%*[^,],\"token\":\"%63[^\"]", client->token);
    } else if (has_type(json, "toggle") || has_type(json, "results")) {
        client->hear(client, HEARD_WELCOME);
    } else if (has_type(json, "error") || has_type(json, "goodbye")) {
        give_up("%s was told: %s", client->name, json);
    }
}

static size_t read_handshake(struct client *client, const char *bytes)
{
    const char *end = strstr(bytes, "\r\n\r\n");
    if (!end)
        return 0;
    if (strncmp(bytes, "HTTP/1.1 101", strlen("HTTP/1.1 101")) != 0)
        give_up("%s was told: %s", client->name, bytes);
    client->stage = INTRODUCED;
    return (size_t)(end + 4 - bytes);
}

static size_t read_frame(struct client *client, char *bytes, size_t length)
{
    if (client->stage == CONNECTED)
        return read_handshake(client, bytes);
    size_t size = length < 2 ? 0 : (uint8_t)bytes[1], start = 2;
    if (size > LONGEST_SHORT) {
        start += size == LONGEST_SHORT + 1 ? 2 : 8;
        size = 0;
        for (size_t i = 2; i < start && i < length; i++)
            size = size << 8 | (uint8_t)bytes[i];
    }
    if (length < start + size)
        return 0;
    char following = bytes[start + size];
    bytes[start + size] = '\0';
    if ((uint8_t)*bytes == (FINAL | PING))
        send_frame(client, PONG, bytes + start, size);
    else if ((uint8_t)*bytes == (FINAL | TEXT))
        hear_message(client, bytes + start);
    bytes[start + size] = following;
    return start + size;
}

static void begin(struct client *client)
{
    client_print(client,
                 "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                 "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: VGFjaGlhaSdzIGxvYWQgIQ==\r\n\r\n");
}

static void offer(struct client *client, const char *opponent, int flag_s)
{
    if (flag_s)
        command(client, "challenge", "\"name\":\"%s\",\"color\":\"black\",\"time\":\"absolute:%d\"", opponent,
                flag_s);
    else
        command(client, "challenge", "\"name\":\"%s\",\"color\":\"black\",\"time\":\"canadian:3600/600/25\"",
                opponent);
}

static void play(struct client *client, const char *point)
{
    command(client, "play", "\"point\":\"%s\"", point);
}

static void resign(struct client *client)
{
    bare_command(client, "resign");
}

static void watch(struct client *client, const char *player)
{
    command(client, "observe", "\"game\":\"%s\"", player);
}

const struct dialect web_dialect = {"websocket", true, begin, read_frame, offer, play, resign, watch};
