/* Members on the stage, who speak JSON. */
#pragma once

#include <string.h>

#include "../fuzz/stage.h"
#include "../unit/testing.h"

static inline bool has_heard(const struct actor *actor, const char *words)
{
    return strstr(actor->heard.bytes, words);
}

/* `members` are those of the request, from the value of "command" on. Returns whether it was done. */
static inline bool ask(struct actor *actor, const char *members)
{
    stage_forget();
    stage_type(actor, "{\"command\":%s}", members);
    return has_heard(actor, "{\"type\":\"ok\"}");
}

static inline struct actor *enter(const char *name, const char *role)
{
    stage_type(stage_connect(WIRE_OPERATOR),
               "{\"command\":\"adduser\",\"name\":\"%s\",\"password\":\"secret\",\"role\":\"%s\"}", name,
               role);
    struct actor *actor = stage_connect(WIRE_JSON);
    stage_type(actor, "{\"command\":\"login\",\"name\":\"%s\",\"password\":\"secret\"}", name);
    assert_true(has_heard(actor, "\"welcome\""));
    return actor;
}

static inline void start_game(struct actor *black, struct actor *white)
{
    assert_true(ask(black, "\"challenge\",\"name\":\"white\",\"size\":9,\"color\":\"black\",\"handicap\":0"));
    assert_true(ask(white, "\"accept\",\"name\":\"black\""));
    assert_true(ask(black, "\"play\",\"point\":\"C3\""));
    assert_true(ask(white, "\"play\",\"point\":\"G7\""));
}
