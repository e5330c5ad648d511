/* What is shown of talk. */
#pragma once

#include "server/hall/play/views.h"
#include "server/hall/talk/line.h"

/* The speaker is sent it too. */
struct chat_view {
    const struct chat_line *line;
    struct rank_label rank;       /* the speaker's, for kibitz */
    const struct game_view *game; /* for say and kibitz */
    int number;                   /* of the channel, for yell */
};

struct chatlog_view {
    struct chat_lines lines;
    uint64_t earlier; /* the line before which there are more, or 0 */
    int keep_days;    /* 0 for ever */
    uint64_t reader_identity;
    struct game_view game; /* whose chat it is, if that is being played; or else its referee is NULL */
    bool is_inbox;         /* the unread messages */
    bool is_recalled;      /* unasked, as a board opens */
};

enum { OPENING_CHARACTERS = 60 };

struct conversation_row {
    char name[NAME_SIZE];
    int unread_count;
    uint64_t last_line; /* which the rest is about */
    int64_t unix_s;
    bool is_own;
    char opening[OPENING_CHARACTERS * MAX_CHARACTER_BYTES + 1];
};

struct conversations_view {
    const struct conversation_row *rows;
    int count, keep_days;
};

/* Each is 0 for ever. */
struct keeping_view {
    int game_days, private_days, room_days, report_days;
};

struct privacy_view {
    const char *name;
    struct privacy privacy;
    struct keeping_view keeping;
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
    X(MESSAGE_CHATLOG, chatlog, struct chatlog_view) \
    X(MESSAGE_CONVERSATIONS, conversations, struct conversations_view) \
    X(MESSAGE_PRIVACY, privacy, struct privacy_view) \
    X(MESSAGE_CHANNEL_NEWS, channel_news, struct channel_news_view) \
    X(MESSAGE_CHANNELS, channels, struct channels_view) \
    X(MESSAGE_FRIENDS, friends, struct friends_view)
// clang-format on
