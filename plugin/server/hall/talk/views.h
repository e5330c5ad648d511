/* What is shown of talk. */
#pragma once

#include "server/hall/play/views.h"

enum channel { CHANNEL_SAY, CHANNEL_TELL, CHANNEL_KIBITZ, CHANNEL_SHOUT, CHANNEL_COUNT };
extern const char *const channel_names[CHANNEL_COUNT];

/* The speaker is sent it too. */
struct chat_view {
    enum channel channel;
    const struct account *from;
    const char *to;               /* for say and tell */
    const struct game_view *game; /* for say and kibitz */
    const char *text;
};

// clang-format off
#define TALK_MESSAGES(X) \
    X(MESSAGE_CHAT, chat, struct chat_view)
// clang-format on
