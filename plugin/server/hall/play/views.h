/* What is shown of games, whether they are being played or read back from the store. */
#pragma once

#include "server/hall/people/views.h"

/* What a game's record does not say: who played it, where and when. */
struct game_card {
    uint64_t id;
    char room[ROOM_NAME_SIZE];
    int64_t started_unix_s;
    struct {
        char name[NAME_SIZE];
        char display_name[DISPLAY_NAME_SIZE]; /* the account's of today, and not stored with the game */
        uint64_t identity;
        int class_number;
        struct rank_label rank;
        char guest_address[ADDRESS_SIZE]; /* empty for a member, and once the game is over */
    } sides[2];
};

/* A row of someone's finished games. */
struct outcome {
    struct game_card card;
    ta_terms terms;
    ta_result result;
    bool is_ruled; /* after the end */
    char ruled_by[RULER_SIZE], reason[REASON_GIVEN_SIZE];
};

struct game_view {
    const struct game_card *card;
    const ta_game *referee;
    ta_ms now;     /* at which its clocks are read */
    ta_color seat; /* the reader's; TA_NONE for others, and in a game from the store */
    bool is_listed, is_remote;
    int watch_count;
    int upstream_move_count, upstream_watch_count; /* as the server there last listed them */
    const char *ruled_by, *ruling_reason;          /* NULL unless the result was changed */
};

/* For policies. */
struct seated_game_view {
    struct game_view game;
    struct player_view players[2];
};

/* Who has ruled, when it is not an account. They are stored. */
#define RULER_PANEL "the panel"
#define RULER_TIME_LIMIT "the time limit"

enum showing {
    SHOWING_START,
    SHOWING_RETURN, /* after a login, a `load` or a change of client mode */
    SHOWING_WATCH,
    SHOWING_REFRESH,
    SHOWING_MOVES,
    SHOWING_REVIEW, /* no events will follow */
};

struct board_view {
    struct game_view game;
    enum showing showing;
    bool players_may_estimate;
};

struct event_view {
    struct game_view game;
    const ta_event *event;
    bool is_hidden; /* so only its number may be shown */
};

struct game_news_view {
    enum news news;
    struct game_view game;
};

struct games_view {
    const struct game_view *rows;
    int count, total;
};

struct observers_view {
    struct game_view game;
    const struct player_view *rows;
    int count;
};

struct load_request_view {
    enum news news;
    struct game_view game;
    ta_color by;
    ta_ms left_ms;
};

struct results_view {
    const char *name; /* NULL for everybody */
    const struct outcome *rows;
    int count;
    uint64_t next_before; /* 0 if there are no more */
};

struct live_view {
    const struct game_view *rows;
    int count;
    int next_from; /* likewise */
};

/* A game that ended, or was ruled on, without the reader. */
struct missed_result_view {
    const struct outcome *outcome;
};

struct sgf_view {
    uint64_t game_id;
    const char *text;
};

struct ruling_view {
    uint64_t game_id;
};

// clang-format off
#define PLAY_MESSAGES(X) \
    X(MESSAGE_BOARD, board, struct board_view) \
    X(MESSAGE_EVENT, event, struct event_view) \
    X(MESSAGE_ADVICE, advice, struct game_view) \
    X(MESSAGE_GAME_NEWS, game_news, struct game_news_view) \
    X(MESSAGE_GAMES, games, struct games_view) \
    X(MESSAGE_LIVE, live, struct live_view) \
    X(MESSAGE_OBSERVERS, observers, struct observers_view) \
    X(MESSAGE_UNWATCHED, unwatched, struct game_view) \
    X(MESSAGE_STORED, stored, struct games_view) /* the reader's adjourned ones */ \
    X(MESSAGE_LOAD_REQUEST, load_request, struct load_request_view) \
    X(MESSAGE_RESULTS, results, struct results_view) \
    X(MESSAGE_MISSED_RESULT, missed_result, struct missed_result_view) \
    X(MESSAGE_SGF, sgf, struct sgf_view) \
    X(MESSAGE_RULING, ruling, struct ruling_view) /* whoever shows that game should look again */
// clang-format on

static inline ta_color card_color_of(const struct game_card *card, const struct account *account)
{
    if (card->sides[TA_BLACK].identity == account->identity)
        return TA_BLACK;
    return card->sides[TA_WHITE].identity == account->identity ? TA_WHITE : TA_NONE;
}

static inline const char *side_name(const struct game_view *game, ta_color color)
{
    return game->card->sides[color].name;
}

/* From the stop on, and after an end by counting. */
static inline bool shows_count(const ta_game *referee)
{
    const ta_result *result = ta_game_result(referee);
    return ta_game_phase(referee) == TA_TIDYING || (result && result->reason == TA_BY_COUNT);
}

/* Whose mark it is on a stone that `reader` sees dead. In a proposal, all are its maker's. */
static inline ta_color marker_of(const ta_game *referee, ta_color reader, ta_point dead)
{
    ta_color marker = ta_game_marked_by(referee, dead);
    bool is_proposal = reader != TA_NONE && ta_game_scene(referee) == TA_SCENE_PROPOSALS;
    if (is_proposal || (marker == TA_NONE && reader != TA_NONE))
        return reader;
    return marker != TA_NONE ? marker : ta_opponent(ta_game_board(referee)->stones[dead]);
}

static inline bool points_have(const ta_points *points, ta_point point)
{
    for (int i = 0; i < points->count; i++)
        if (points->at[i] == point)
            return true;
    return false;
}
