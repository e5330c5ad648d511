/* Chat: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* chat.c */
bool check_length(struct call *call, const char *text);
bool may_speak(struct call *call);
bool screen_speech(struct call *call, struct speech *speech);
