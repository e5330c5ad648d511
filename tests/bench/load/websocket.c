#include "websocket.h"

#include <inttypes.h>
#include <string.h>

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

void websocket_send(struct client *client, int64_t id, const char *name, const char *members,
                    va_list arguments)
{
    struct buffer text = {0};
    buffer_print(&text, "{\"id\":%" PRId64 ",\"command\":\"%s\"%s", id, name, members ? "," : "");
    if (members)
        buffer_vprint(&text, members, arguments);
    buffer_add(&text, "}", 1);
    send_frame(client, TEXT, text.bytes, text.length);
    buffer_free(&text);
}

bool has_type(const char *json, const char *type)
{
    const char *value = json + strlen("{\"type\":\"");
    return strncmp(value, type, strlen(type)) == 0 && value[strlen(type)] == '"';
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

size_t websocket_read(struct client *client, char *bytes, size_t length, message_ear *hear_message)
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

void websocket_begin(struct client *client)
{
    client_print(client,
                 "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                 "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: VGFjaGlhaSdzIGxvYWQgIQ==\r\n\r\n");
}
