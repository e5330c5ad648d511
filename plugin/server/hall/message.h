/* What the hall tells a session. Whatever a message points to is valid only during the delivery, and
 * an adapter may not call back into the hall from there, except to read.
 *
 * Every command is answered last of all by one MESSAGE_DONE or one MESSAGE_REFUSAL. */
#pragma once

#include "server/base/phrase.h"
#include "server/hall/tourney/model.h"

enum message_kind {
    MESSAGE_DONE,
    MESSAGE_REFUSAL,      /* .code, .phrase; with "password_wanted", also .account */
    MESSAGE_NOTICE,       /* .phrase, and for a warning .code */
    MESSAGE_ANNOUNCEMENT, /* .code, .phrase */
    MESSAGE_WELCOME,      /* .player */
    MESSAGE_TOKEN,        /* .text */
    MESSAGE_GOODBYE,      /* .code, .phrase; the adapter closes the connection */
    MESSAGE_HELP,         /* .command, or NULL for all that the session may use */
    MESSAGE_TOGGLE,       /* .toggle */
    MESSAGE_ROOMS,
    MESSAGE_PLAYERS,       /* .is_detailed */
    MESSAGE_STATS,         /* .account, and .player if connected */
    MESSAGE_GAMES,         /* .game, or NULL for all */
    MESSAGE_OBSERVERS,     /* .game */
    MESSAGE_STORED,        /* .player */
    MESSAGE_RESULTS,       /* .results */
    MESSAGE_MISSED_RESULT, /* .results holds one game that ended, or was ruled on, without the player */
    MESSAGE_SGF,           /* .game, .text */
    MESSAGE_PLAYER_NEWS,   /* .player, .news */
    MESSAGE_GAME_NEWS,     /* .game, .news */
    MESSAGE_CHALLENGE,     /* .challenge, .news, to both of its players */
    MESSAGE_BOARD,         /* .game, .showing */
    MESSAGE_UNWATCHED,     /* .game */
    MESSAGE_EVENT,         /* .game, .event; with .is_hidden, only its number may be shown */
    MESSAGE_CHAT,          /* .chat, .text, to the speaker too; .game for say and kibitz */
    MESSAGE_CONDITIONS,    /* .player, .conditions, for the player's room */
    MESSAGE_TERMS,         /* .preview */
    MESSAGE_QUEUE,   /* .player, .queue_news; the player's `waiting` has the rest, of which a blind pairing
                        shows nothing */
    MESSAGE_PRESETS, /* .player, for their room */
    MESSAGE_BLOCKS,  /* .player */
    MESSAGE_RATED,   /* .account, .rated */
    MESSAGE_RATINGS, /* .account, .history, the newest first */
    MESSAGE_ADVICE,  /* .game, whose adviser may be heard */
    MESSAGE_CASES,   /* .cases */
    MESSAGE_CASE,    /* .game, .hearing */
    MESSAGE_RULING,  /* .ruled_game: whoever shows that finished game should look again */
    MESSAGE_LOAD_REQUEST, /* .game, .news, to both of its players */
    MESSAGE_RELAYED,      /* .relayed, .text: what the server upstream said, and the hall has no type for */
    MESSAGE_TOURNEYS,
    MESSAGE_TOURNEY,      /* .tourney, .page */
    MESSAGE_TOURNEY_NEWS, /* .tourney, .bulletin, and .phrase unless it is only a hint to look again */
    MESSAGE_SHEET,        /* .text: a print-out, or a scoresheet */
};

enum news {
    NEWS_BEGAN, /* a player arrived, a game started, a challenge was made */
    NEWS_CHANGED,
    NEWS_RESUMED,
    NEWS_ENDED, /* a player left, a game ended or was adjourned, a challenge was accepted */
    NEWS_DECLINED,
    NEWS_WITHDRAWN,
    NEWS_LAPSED,
};

enum showing {
    SHOWING_START,
    SHOWING_RETURN, /* after a login, a `load` or a change of client mode */
    SHOWING_WATCH,
    SHOWING_REFRESH,
    SHOWING_MOVES,
    SHOWING_REVIEW, /* no events will follow */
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

enum channel { CHANNEL_SAY, CHANNEL_TELL, CHANNEL_KIBITZ, CHANNEL_SHOUT, CHANNEL_COUNT };
extern const char *const channel_names[CHANNEL_COUNT];

/* Where the first to be told a message may leave their wording of it for the others. It begins empty. */
struct broadcast {
    struct buffer common;      /* for the wire on which all get the same */
    struct buffer variants[8]; /* for the one on which they do not */
};

struct message {
    enum message_kind kind;
    bool is_urgent; /* says nothing about games, and need not wait for the store */
    bool is_swift;  /* tells only of a swift line of the journal, and need wait for no other kind of write */
    bool is_hidden;
    struct broadcast *broadcast; /* set if it goes to many, none of whom is waiting for it */
    const char *code;
    const struct phrase *phrase;
    const char *text;
    const struct game *game;
    const struct player *player;
    const struct account *account;
    const struct challenge *challenge;
    const struct tourney *tourney;
    const struct sanction *sanction; /* the mute or ban behind a refusal or an announcement */
    const char *setting;             /* the condition behind "no_terms" */
    union {
        const ta_event *event;
        const struct command *command;
        enum news news;
        enum showing showing;
        bool is_detailed;
        uint64_t ruled_game;
        struct tourney_page page;
        struct {
            enum tourney_news news;
            int number; /* of a penalty or a protest */
        } bulletin;
        struct {
            const struct case_row *rows;
            int count, total;
        } cases;
        struct {
            const struct dossier *dossier;
            const ta_review *review;
            bool shows_votes;
        } hearing;
        enum queue_news queue_news;
        struct {
            const ta_conditions *saved;
            int changed; /* a ta_setting, or -1 */
        } conditions;
        struct {
            int class_number;
            const struct offer *offer;
        } preview;
        struct {
            uint64_t game;
            double earlier_points; /* 0 if there were none */
        } rated;
        struct {
            const struct rating_row *rows;
            int count;
        } history;
        struct {
            const char *name;
            bool is_on;
        } toggle;
        struct {
            const char *name;
            const struct outcome *rows;
            int count;
        } results;
        struct {
            enum channel channel;
            const struct player *from, *to;
        } chat;
        struct {
            int code;     /* as IGS numbers its lines; 0 for none */
            bool is_file; /* several lines */
        } relayed;
    };
};
