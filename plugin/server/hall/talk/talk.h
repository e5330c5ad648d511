/* Chat: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* chat.c */
bool chat_check_length(struct call *call, const char *text);
bool chat_is_allowed(struct call *call);
bool chat_screen(struct call *call, struct speech *speech);

/* channel.c */
void channel_leave(struct hall *hall, struct player *player); /* who need not be in one */
