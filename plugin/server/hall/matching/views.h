/* What is shown of challenges, conditions and the queue. */
#pragma once

#include "server/base/phrase.h"
#include "server/hall/people/views.h"

struct challenge_view {
    enum news news;
    int number;
    const char *from, *to;
    bool is_own;
    ta_color color; /* the challenger's, or TA_NONE to draw for it */
    const ta_terms *terms;
    ta_ms left_ms;
};

/* A challenge to whoever takes it. */
struct posting_view {
    enum news news;
    int number;
    const struct account *host;
    bool is_own;
    ta_color color; /* the host's, or TA_NONE to draw for it */
    const char *room;
    const ta_terms *terms;
    const char *key, *site_url; /* of its link; the key is NULL for one in the lobby */
};

struct postings_view {
    const struct posting_view *rows;
    int count;
};

struct conditions_view {
    const char *room;
    const ta_conditions *saved;
    int changed; /* a ta_setting, or -1 */
};

/* What the reader would be offered against a class. */
struct preview_view {
    int class_number;
    ta_color color; /* the reader's, or TA_NONE to draw for it */
    const ta_terms *terms;
};

struct presets_view {
    const ta_time_control *rows;
    int count;
};

struct pairing_view {
    const struct account *opponent;
    ta_color color; /* the reader's */
    const ta_match *match;
    bool may_adjust;
};

enum queue_news {
    QUEUE_WAITING,
    QUEUE_CALLED,
    QUEUE_ADJUSTED, /* by the opponent, which is a call again */
    QUEUE_CONFIRMED,
    QUEUE_RETURNED, /* no game came of it, and the player is waiting again */
    QUEUE_MATCHED,  /* both have confirmed, and the opponent is no secret any more */
    QUEUE_PLAYING,  /* the last three leave the queue */
    QUEUE_LAPSED,
    QUEUE_LEFT,
};

struct queue_view {
    enum queue_news news;
    const struct room *room;
    const ta_seek *seek;                /* NULL unless the reader came by one */
    ta_ms left_ms;                      /* to confirm */
    const struct pairing_view *pairing; /* NULL without one, and while it is blind */
    const char *bot; /* with QUEUE_WAITING, one that could be challenged instead; or NULL */
};

/* Somebody else who waits, and with whom the reader has no game. */
struct obstacle_row {
    const struct account *player;
    ta_setting setting; /* the first that is in the way */
    bool may_widen;     /* the reader's conditions are in the way; otherwise only the other's are */
    struct phrase phrase;
};

struct obstacles_view {
    const struct obstacle_row *rows;
    int count;
};

struct listed_name {
    char text[NAME_SIZE];
};

/* All zeros is empty. */
struct name_list {
    struct listed_name *rows;
    int count;
};

/* One way for the reader to play somebody. */
struct odds_row {
    int size, handicap;
    double komi;
    ta_color color; /* the reader's, or TA_NONE to draw for it */
    double chance;  /* that the reader wins, by the ratings */
};

struct odds_view {
    const char *name;
    const struct odds_row *rows;
    int count;
};

// clang-format off
#define MATCHING_MESSAGES(X) \
    X(MESSAGE_CHALLENGE, challenge, struct challenge_view) \
    X(MESSAGE_POSTING, posting, struct posting_view) \
    X(MESSAGE_POSTINGS, postings, struct postings_view) \
    X(MESSAGE_CONDITIONS, conditions, struct conditions_view) \
    X(MESSAGE_TERMS, preview, struct preview_view) \
    X(MESSAGE_PRESETS, presets, struct presets_view) \
    X(MESSAGE_QUEUE, queue, struct queue_view) \
    X(MESSAGE_OBSTACLES, obstacles, struct obstacles_view) \
    X(MESSAGE_BLOCKS, blocks, struct name_list) \
    X(MESSAGE_ODDS, odds, struct odds_view)
// clang-format on
