/* What the files of this folder share.
 *
 * A bot has a table for each game, and each table an engine of its own. A table is not driven by events:
 * they only wake it, and it then takes one step from how the game and the engine stand. So a restart, an
 * undo and a loaded game need no code of their own. */
#pragma once

#include "common/util.h"
#include "server/base/log.h"
#include "server/bot/bots.h"
#include "server/bot/engine.h"

#define AT_ONCE 0 /* as a time to wake */

struct bot {
    struct bots *bots;
    struct bot_options options;
    struct session session;
    ta_ms wake_at;
    ta_ms seat_at;     /* the next attempt, while it is not logged in */
    bool is_retiring;  /* the configuration no longer has it */
    bool is_kept_out;  /* and the log has said why */
    char refusal[200]; /* of the last command, or empty */
    struct list tables, in_bots;
};

/* What an engine has been told. All zeros is nothing. */
struct position {
    bool has_size, has_rule_set, has_board, has_komi, has_time;
    bool lacks_set_free_handicap;
    double komi;
    ta_points handicap;
    int handicap_given;
    int move_count;
    struct {
        ta_point point;
        ta_color who;
    } moves[TA_MAX_MOVES + 1]; /* the engine may be one ahead */
};

/* Where a belief about a stone comes from. Each overrules those before it. */
enum authority {
    BY_NOBODY, /* so the opponent's word is taken */
    BY_GUESS,  /* of the adviser, which is not sure */
    BY_ENGINE,
    BY_ADVISER,
    BY_WARNING,
    BY_REFEREE, /* which would not take the mark */
};

struct belief {
    bool is_dead;
    enum authority by;
};

/* What the bot thinks of that position. It is zeroed with each change. */
struct opinion {
    bool has_heard_engine;
    struct belief of[TA_MAX_POINTS];
    ta_ms dispute_at; /* or 0 until it has objected */
};

struct table;

/* Takes the answer to a question. The game may have changed since that was asked. */
typedef void answer_handler(struct table *table, const struct game *game, struct answer answer);

struct table {
    struct bot *bot;
    struct bot_options options; /* as they were when it was set up */
    uint64_t game_id;           /* 0 during the audition */
    int challenge_number;
    enum { ASKED_SIZE, ASKED_RULE_SET, ASKED_KOMI } audition;
    double refused_komi; /* the last of which the opponent has been told, or NAN */
    ta_color color;
    ta_ms wake_at;

    struct engine *engine; /* NULL until `restart_at` */
    answer_handler *on_answer;
    ta_ms asked_at;
    ta_ms busy_since; /* the first of an unbroken run of questions, or TA_NEVER */
    ta_ms restart_at;
    int failures, blunders; /* since it last did its job; a blunder is a failure by a wrong answer */

    struct position position;
    struct opinion opinion;
    ta_ms undo_awaited_until;
    struct list of_bot;
};

static inline ta_ms table_now(const struct table *table)
{
    return table->bot->bots->now;
}

/* NULL during the audition, and once it is over. */
static inline const struct game *table_game(const struct table *table)
{
    return hall_game(table->bot->bots->net->hall, table->game_id);
}

/* ---- bot.c ---- */

struct bot *bot_new(struct bots *bots);
void bot_free(struct bot *bot);
void bot_serve(struct bot *bot);
int bot_game_count(const struct bot *bot);

/* Runs a command of the hall with up to two words, and returns whether it was carried out. */
bool bot_do(struct bot *bot, const char *command, const char *first, const char *second);
PRINTF_LIKE(3) void bot_tell(struct bot *bot, const char *name, const char *format, ...);
void bot_say(struct bot *bot, uint64_t game_id, const char *text); /* what matters only in that game */

/* ---- audition.c ---- */

void audition_answer_challenges(struct bot *bot);
void audition_serve(struct table *table);

/* ---- table.c ---- */

struct table *table_new(struct bot *bot, uint64_t game_id);
void table_free(struct table *table);
void table_serve(struct table *table);
void table_wake_by(struct table *table, ta_ms at);
void table_start_engine(struct table *table);
void table_stop_engine(struct table *table, enum keeper_signal how);

/* For an idle engine. Without a handler the answer, even a refusal, is passed over. */
PRINTF_LIKE(3) void table_ask(struct table *table, answer_handler *on_answer, const char *format, ...);

/* Runs a command in the table's game, back from a drop if need be. `word` is NULL for a command that takes
 * only the game. Afterwards the game may be gone, so look it up again, or return. */
bool table_do(struct table *table, const char *command, const char *word);

/* Ends a drop. The game may be gone afterwards. */
void table_come_back(struct table *table);

/* The engine has done what it is there for, and its failures are forgotten. */
void table_note_success(struct table *table);

/* The engine's answer cannot be used. Drops the line, or resigns. */
void table_reject_answer(struct table *table, const struct game *game, const char *fault);

/* ---- position.c ---- */

const char *gtp_color(ta_color color);
bool is_placing(const struct table *table, const struct game *game);

/* GTP itself has no rules, so this is a command of KGS or of KataGo, which an engine need not know. */
void position_ask_rule_set(struct table *table, ta_rule_set rule_set);

/* Tells the opponent that the engine plays without that komi, unless they know. */
void position_tell_refused_komi(struct table *table, const char *opponent, double komi);

/* Asks the next thing that brings the engine in step with the game. False if it is in step. */
bool position_catch_up(struct table *table, const struct game *game);
bool position_is_current(const struct table *table, const struct game *game);
void position_add_move(struct table *table, ta_color who, ta_point point);

/* Reads a list of points. False if anything else is among them, or there are too many. */
bool read_points(char *text, const ta_board *board, ta_points *points);

/* ---- time.c ---- */

/* These ask a question, unless the game is untimed, and say whether they did. */
bool time_tell_settings(struct table *table, const struct game *game);
bool time_tell_left(struct table *table, const struct game *game, answer_handler *on_answer);

/* Until the bot loses for not moving, or TA_NEVER while nothing of the kind is running. */
ta_ms time_to_flag_ms(const struct table *table, const struct game *game);

/* ---- play.c and ending.c ---- */

/* Answers the opponent's offer, or asks to end a game that goes nowhere, and says whether it did. */
bool play_answer_offer(struct table *table, const struct game *game);

/* One step, with an idle engine that is in step: while the game is in play, and once it has stopped. */
void play_step(struct table *table, const struct game *game);
void ending_step(struct table *table, const struct game *game);
