/* A line of chat. It is a plain value, so jobs and views carry it as it is. */
#pragma once

#include "server/hall/view.h"

enum channel {
    CHANNEL_SAY,
    CHANNEL_TELL,
    CHANNEL_KIBITZ,
    CHANNEL_SHOUT,
    CHANNEL_YELL,
    CHANNEL_ROOM,
    CHANNEL_STUDY,
    CHANNEL_COUNT,
};
extern const char *const channel_names[CHANNEL_COUNT];

/* Where something was said, such as "game 12", "room free" or "study 5". */
struct chat_place {
    char text[48];
};

/* In whose name the operator and the policies write. Nobody can log in with it. */
#define SERVER_SPEAKER "Tachiai"

struct speaker {
    char name[NAME_SIZE], display_name[DISPLAY_NAME_SIZE];
    uint64_t identity;
    bool is_guest, is_program;  /* a bot or the server, which everybody hears */
    char address[ADDRESS_SIZE]; /* for mutes and blocks; no wire shows it */
    uint64_t session_id;        /* 0 in a line from the store */
};

enum {
    TO_EVERYBODY, /* who is in that place */
    TO_NOBODY,    /* since the listener blocks the speaker, who is not to know */
};

struct chat_line {
    uint64_t id; /* 0 if it is not kept */
    int64_t unix_s;
    enum channel channel;
    struct chat_place place;
    struct speaker from;
    char to[NAME_SIZE];   /* for say and tell */
    uint64_t to_identity; /* or one of the two above */
    bool is_unread;
    char text[MAX_CHAT_BYTES + 1];
};

/* The earliest first. All zeros is empty. */
struct chat_lines {
    struct chat_line *rows;
    int count;
};
