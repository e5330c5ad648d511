/* The JSON protocol, on any transport. proto/websocket.md is its manual, and proto/schema.json its schema. */
#pragma once

#include "server/json/render.h"
#include "server/net/link.h"

enum { PROTOCOL_VERSION = 1 };

struct json_link {
    struct link link;
    bool has_id; /* the command being answered has one, which its answer repeats */
    int64_t id;
};

/* For a link inside a json_link. On a stream, each message is a line. */
extern const struct protocol json_protocol;

/* The first message on a new link. */
void json_greet(struct json_link *link);
