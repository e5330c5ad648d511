/* The client's side of a websocket. Messages are known by how they begin, since a JSON parser here would take
 * more of the machine than the server does. */
#pragma once

#include <stdarg.h>

#include "client.h"

typedef void message_ear(struct client *client, const char *json);

/* For a dialect's `begin` and `read`. */
void websocket_begin(struct client *client);
size_t websocket_read(struct client *client, char *bytes, size_t length, message_ear *hear_message);

/* `members` is a format for those besides the id and the command, or NULL. */
void websocket_send(struct client *client, int64_t id, const char *name, const char *members,
                    va_list arguments);

bool has_type(const char *json, const char *type);
