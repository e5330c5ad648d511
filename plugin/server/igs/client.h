/* The program or the person at the other end of a telnet connection. What the renderers share. */
#pragma once

#include <stddef.h>
#include <strings.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/hall/message.h"
#include "server/hall/notation.h"
#include "server/igs/codes.h"

/* A game on this connection's screen. Its number stays the same for as long as it is there. */
struct open_board {
    uint64_t game_id; /* 0 for a free slot */
    int number;
    /* What a client has been sent: see coded/tail.c. */
    int firm_count, tail_count;
    uint32_t fills_print, dead_print;
    bool awaits_marks;  /* reopened during the count; they can follow once it has the moves */
    bool is_counting;   /* it has been told to */
    bool has_said_done; /* since then */
};

/* The study that this connection is in. All zeros for none. */
struct open_study {
    uint64_t id;
    int number; /* as a game */
    char owner[NAME_SIZE];
    ta_node current, marked;
    bool may_play;
    /* What a client has been sent: see study/teaching.c. */
    bool has_board, is_own_game;
    char sides[2][NAME_SIZE + 1];
    uint32_t note_prints[2]; /* of the comment, and of the marks */
};

struct client {
    const struct reader_view *reader; /* set for as long as a renderer runs */
    char name[NAME_SIZE + 1];         /* as typed; one more, so that a name that is too long stays invalid */
    bool is_coded;                    /* client mode */
    bool is_qgo, is_q5go;
    bool is_offering;    /* the last command was "match" or "nmatch", whose dialog a refusal must release */
    ta_point clicked;    /* if the last command was a point and a game, as a board sends; or TA_NO_POINT */
    bool is_seeking;     /* the last command was "seek", whose refusal has a form of its own */
    bool has_seen_stats; /* of the server upstream */
    struct buffer *recording;  /* of what is being written, or NULL */
    struct buffer *transcript; /* in place of a connection, or NULL; see transcript.h */
    struct open_board
        boards[MAX_WATCHED_GAMES + MAX_LIVE_BOARDS]; /* one more for the user's own game or study */
    struct open_study study;
};

static inline bool reader_has(const struct client *client, enum toggle toggle)
{
    return client->reader->account->toggles & toggle;
}

static inline enum dialog dialog_of(const struct client *client)
{
    if (client->is_q5go)
        return DIALOG_OF_Q5GO;
    return client->is_qgo ? DIALOG_OF_QGO : DIALOG_EXACT;
}

/* Clients draw only square boards. */
static inline bool can_draw(const struct client *client, const struct game_view *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    return terms->width == terms->height || !reader_has(client, TOGGLE_CLIENT);
}

/* Clients know their own games by the name as it was typed, whatever case the account has. */
static inline const char *shown_name(const struct client *client, const char *name)
{
    return client->is_coded && strcasecmp(name, client->name) == 0 ? client->name : name;
}

static inline const char *shown_side(const struct client *client, const struct game_view *game,
                                     ta_color color)
{
    return shown_name(client, side_name(game, color));
}

/* connection.c */
void send_bytes(struct client *client, const char *bytes, size_t length);

/* output.c. A line gets its code only in client mode. */
void put_bytes(struct client *client, const char *text);
PRINTF_LIKE(3) void put_line(struct client *client, enum code code, const char *format, ...);
/* For a line that holds anybody's words or name, which a client could take for protocol. */
PRINTF_LIKE(3) void put_text(struct client *client, enum code code, const char *format, ...);
/* Free text, between two "File" lines in client mode. */
void put_file(struct client *client, enum code code, const char *text);
/* Likewise for one that holds anybody's words. Frees `text`. */
void put_spoken_file(struct client *client, enum code code, struct buffer *text);
struct moment_text {
    char text[32];
};
struct moment_text moment_text(int64_t unix_s);
void ring_bell(struct client *client);

/* numbers.c. A number is 0 for a game that has none on this connection. */
struct open_board *board_find(struct client *client, const struct game_view *game);
struct open_board *board_open(struct client *client, const struct game_view *game);
void board_close(struct client *client, const struct game_view *game);
struct open_board *board_open_for(struct client *client, struct game_mention game);
void board_close_for(struct client *client, uint64_t id);
int game_number(struct client *client, const struct game_view *game);
int mention_number(struct client *client, struct game_mention game);

/* audience.c. As `render`, but a game's observers share what is written for them. */
void render_once(struct client *client, const struct message *message);

/* render.c */
void igs_render(struct client *client, const struct message *message);
void put_phrase(struct client *client, const struct phrase *phrase);

/* In the file of its feature, a function for each message that has a view. */
#define AS_IGS_RENDERER(kind, name, type) void igs_render_##name(struct client *client, const type *view);
FEATURE_MESSAGES(AS_IGS_RENDERER)

/* people.c */
struct rank_text {
    char text[5];
};
struct rank_text rank_column(struct rank_label rank);

/* talk.c */
void describe_chat_lines(struct chat_lines lines, struct buffer *text);

/* matching.c */
void put_nmatch_invitation(struct client *client, const char *name, ta_color own, const ta_terms *terms);

/* slow.c */
void put_slow_challenge(struct client *client, const struct challenge_view *view);
void put_slow_game_away(struct client *client, const struct game_view *game);

/* play.c */
void put_game_row(struct client *client, const struct game_view *game, int number);

/* coded/: games in client mode. */
void coded_board(struct client *client, const struct game_view *game, enum showing showing);
void coded_event(struct client *client, const struct game_view *game, const ta_event *event);
void coded_before_done(struct client *client, const struct game_view *own);
void coded_after_refusal(struct client *client, const char *text);
/* Black has the even numbers. `captured` may be NULL. */
void put_numbered_move(struct client *client, const ta_board *board, int index, ta_point at,
                       const ta_points *captured);
void put_kibitz(struct client *client, const struct game_view *game, const char *name, struct rank_label rank,
                const char *text);

/* terminal.c: games for a person. */
void terminal_board(struct client *client, const struct game_view *game, enum showing showing);
void terminal_event(struct client *client, const struct game_view *game, const ta_event *event);
char counted_mark(const ta_board *board, const ta_points *dead, const ta_tally *tally, ta_point point);
void letter_stones(const ta_board *board, char letters[TA_MAX_POINTS]); /* and the empty points */
void draw_grid(const ta_board *board, const char letters[TA_MAX_POINTS], ta_point last, struct buffer *text);
void list_move(int number, ta_color who, const char *point, int index, int count, struct buffer *text);
void draw_game(const struct game_view *game, ta_color reader, int number, struct buffer *text);

/* narrate.c: the referee's English. Each adds to `text`; for many events, nothing. */
void narrate_event(const struct game_view *game, const ta_event *event, ta_color reader, struct buffer *text);
void narrate_standstill(const struct game_view *game, const ta_timing *timing, struct buffer *text);
void narrate_terms(const ta_terms *terms, struct buffer *text);
void narrate_rule_set(const ta_terms *terms, struct buffer *text); /* nothing, or sentences and a blank */

/* narrate_ending.c. `prefix` is what a command needs in front of it where the reader types. */
void narrate_ending(const struct game_view *game, const ta_event *event, ta_color reader,
                    struct buffer *text);
/* "Preface: A1 B2." or nothing. The second names one stone of each string. */
void name_points(const ta_board *board, const char *preface, const ta_points *points, struct buffer *text);
void name_strings(const ta_board *board, const char *preface, const ta_points *stones, struct buffer *text);
void narrate_result(const struct game_card *card, const ta_result *result, struct buffer *text);
void narrate_decision(const struct game_view *game, struct buffer *text); /* goes on from the result */
void narrate_recourse(const struct game_card *card, const ta_result *result, ta_color reader,
                      struct buffer *text);
void narrate_count(const struct game_view *game, ta_color reader, struct buffer *text);
void narrate_advice(const ta_board *board, const ta_advice *advice, struct buffer *text);
void narrate_choices(const struct game_view *game, const ta_event *event, ta_color reader, const char *prefix,
                     struct buffer *text);
void narrate_scene_choices(const struct game_view *game, ta_color reader, const char *prefix,
                           struct buffer *text);
/* A count takes a moment, so it may come with a change of marks or after it. */
bool event_brings_count(const struct game_view *game, const ta_event *event, ta_color reader);
