/* People in browsers, who pass an evening at a human pace. Each sends what the page sends. */
#pragma once

#include "client.h"
#include "measure.h"
#include "repertoire.h"
#include "server/base/timers.h"

enum { GAME_SLOTS = 1 << 16 }; /* more than begin in a run */

enum errand {
    ERRAND_NONE, /* stays in the lobby */
    ERRAND_STROLL,
    ERRAND_PLAY, /* at once, and then strolls */
    ERRAND_WATCH,
    ERRAND_BOT,
    ERRAND_EVENT,
};

enum deed {
    DEED_ARRIVAL,
    DEED_GAME,
    DEED_COUNT,
    DEED_REVIEW,
    DEED_WATCH,
    DEED_CHAT,
    DEED_BOT_MOVE,
    DEED_READING,
    DEEDS
};

struct party {
    const struct host *host;
    struct timers timers;
    ta_ms now;
    int people, arriving; /* the second have yet to be logged in */
    int hurrying;         /* players who are still short of the stage at which their game is measured */
    bool is_setting_scene;
    struct {
        int64_t moved_ns;
        bool is_live;
    } games[GAME_SLOTS];
    int64_t last_game_id;
    unsigned short seed[3];

    int deeds[DEEDS], refusals;
    char last_refusal[200];
    struct samples move_ms, command_ms; /* until the opponent has it; until it is answered */
};

/* The game in which a visitor has a seat. */
struct sitting {
    int64_t id;
    ta_color color;
    int played, stage;
    ta_board *board;      /* against a bot, where no script fits */
    struct json_t *count; /* the latest that has come */
    bool has_marked, is_hurrying;
    char held[TA_POINT_TEXT_SIZE];
};

struct visitor {
    struct client client;
    struct party *party;
    enum errand errand;
    enum { ARRIVING, IN_LOBBY, IN_QUEUE, WATCHING, SEATED, AFTER_GAME, REVIEWING } scene;
    struct sitting sitting;
    int review_steps;
    struct timer step, probe, glimpse, chat;
};

/* visitor.c */
void visitor_arrive(struct visitor *visitor, struct party *party, enum errand errand);
void visitor_free(struct visitor *visitor);
PRINTF_LIKE(3) void visitor_send(struct visitor *visitor, const char *command, const char *members, ...);
void visitor_pause(struct visitor *visitor, ta_ms duration_ms); /* until its next step */
ta_ms party_draw_ms(struct party *party, ta_ms mean_ms);        /* evenly, from a fifth of it up */
int64_t json_number(const char *json, const char *key);         /* 0 if it has none */

/* sitting.c */
void sitting_begin(struct visitor *visitor, const char *board);
void sitting_hear(struct visitor *visitor, const char *event);
void sitting_step(struct visitor *visitor);
void sitting_clear(struct visitor *visitor);

/* reader.c. A program that polls the API. Free it with reader_free. */
struct reader *reader_new(struct party *party);
void reader_free(struct reader *reader);
