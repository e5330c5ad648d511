/* What is shown of talk. */
#pragma once

#include "server/hall/play/views.h"

enum channel { CHANNEL_SAY, CHANNEL_TELL, CHANNEL_KIBITZ, CHANNEL_SHOUT, CHANNEL_YELL, CHANNEL_COUNT };
extern const char *const channel_names[CHANNEL_COUNT];

/* The speaker is sent it too. */
struct chat_view {
    enum channel channel;
    const struct account *from;
    const char *to;               /* for say and tell */
    const struct game_view *game; /* for say and kibitz */
    const char *text;
    int number; /* of the channel, for yell */
};

struct channel_news_view {
    int number;
    const char *name;
    bool has_joined; /* or left */
    bool is_own;
};

struct channel_view {
    int number, total;
    const char *names[MAX_CHANNEL_NAMES]; /* the first of them */
};

struct channels_view {
    const struct channel_view *rows;
    int count;
};

struct friend_view {
    const char *name;
    bool is_here;
    struct player_view player; /* if so */
};

struct friends_view {
    const struct friend_view *rows;
    int count;
};

// clang-format off
#define TALK_MESSAGES(X) \
    X(MESSAGE_CHAT, chat, struct chat_view) \
    X(MESSAGE_CHANNEL_NEWS, channel_news, struct channel_news_view) \
    X(MESSAGE_CHANNELS, channels, struct channels_view) \
    X(MESSAGE_FRIENDS, friends, struct friends_view)
// clang-format on
