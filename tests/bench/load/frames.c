/* The dialect of the websocket, for players who only move. */
#include <stdio.h>
#include <string.h>

#include "measure.h"
#include "websocket.h"

PRINTF_LIKE(3) static void command(struct client *client, const char *name, const char *members, ...)
{
    va_list arguments;
    va_start(arguments, members);
    websocket_send(client, 1, name, members, arguments);
    va_end(arguments);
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
        command(client, "rooms", NULL); /* as the page does, while it shows a board */
        command(client, "stored", NULL);
        command(client, "event list", NULL);
        command(client, "results", NULL);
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

static size_t read_frame(struct client *client, char *bytes, size_t length)
{
    return websocket_read(client, bytes, length, hear_message);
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
    command(client, "resign", NULL);
}

static void watch(struct client *client, const char *player)
{
    command(client, "observe", "\"game\":\"%s\"", player);
}

const struct dialect web_dialect = {"websocket", true, websocket_begin, read_frame,
                                    offer,       play, resign,          watch};
