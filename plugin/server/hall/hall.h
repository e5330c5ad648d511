/* The hall: players, rooms and games. It takes typed commands and delivers typed messages, and knows no
 * wire, no library but the core, and no clock. Nothing here may be called from inside a delivery or a
 * port, except the functions that only read. */
#pragma once

#include "server/hall/command.h"
#include "server/hall/message.h"
#include "server/hall/people/jobs.h"
#include "server/hall/play/jobs.h"
#include "server/hall/tourney/model.h"

struct hall;
struct mail;
struct policy_port;
struct upstream_port;

/* What the hall needs from outside. */
struct hall_ports {
    void *context;
    /* Takes a job, and later passes it to hall_job_done. */
    void (*submit)(void *context, struct job *job);
    void (*random)(void *context, void *bytes, size_t count);
    void (*digest)(void *context, const char *token, uint8_t digest[TOKEN_DIGEST_SIZE]);
    int64_t (*unix_s)(void *context);
    bool (*print)(const struct tourney_view *tourney, const struct print_order *order, struct buffer *text,
                  struct failure *failure);
    bool (*clean_lines)(char *text, size_t length); /* as text_clean_lines */
    /* Optional. */
    __attribute__((format(printf, 2, 3))) void (*log)(enum log_level level, const char *format, ...);
    bool (*has_mail)(void *context);
    bool (*send_mail)(void *context, const struct mail *mail); /* false if too much is waiting */
    bool (*post_text)(void *context, const char *webhook, const char *text); /* likewise */
    void (*read_vitals)(void *context, struct vitals *vitals);
};

struct hall_setup {
    struct hall_ports ports;
    const struct room *rooms; /* as for hall_set_rooms */
    int room_count;
    uint64_t last_game_id, last_entry, last_line_id; /* the highest in the store */
    const struct upstream_port *upstream;            /* NULL when the hall stands alone */
    const struct policy_port *policy;                /* optional */
};

struct hall *hall_new(const struct hall_setup *setup);

/* Every session must have been disconnected. */
void hall_free(struct hall *hall);

/* Takes up an unfinished game from the store. Fails as ta_game_restore does. */
ta_status hall_restore_game(struct hall *hall, const struct stored_game *stored, ta_ms now);

/* Their clock goes on from the reading that was stored. */
void hall_take_up_correspondence(struct hall *hall, ta_ms clock_ms, ta_ms now);

/* From now on their time limit is watched. */
void hall_take_up_cases(struct hall *hall);

/* Where the page is served, for links while the club has not said what its address is. */
void hall_set_own_url(struct hall *hall, const char *url);

void hall_restore_sanction(struct hall *hall, const struct sanction *sanction);

/* Copies from 1 to MAX_ROOMS rooms, whose rules have been checked, over those of the same names. Players
 * arrive in the first that admits them, and so do those whose room is gone. Running games keep their terms.
 */
void hall_set_rooms(struct hall *hall, const struct room *rooms, int count);

/* Rows beside the hall's own, in place of earlier ones. They must last until the next call. */
void hall_set_commands(struct hall *hall, const struct command *rows, size_t count);

/* How many jobs AT_ANALYST may be out at once; 0, as at first, if there is no engine. */
void hall_set_analyst(struct hall *hall, int positions_at_once);

/* Stops every game and says goodbye to everybody. */
void hall_shut_down(struct hall *hall, ta_ms now);

/* While the store cannot write, commands are refused. The caller keeps `now` still meanwhile. */
void hall_set_stalled(struct hall *hall, bool is_stalled);

ta_ms hall_deadline(const struct hall *hall);
void hall_expire(struct hall *hall, ta_ms now);
void hall_job_done(struct hall *hall, struct job *job, ta_ms now);

/* ---- Sessions ---- */

void hall_connect(struct hall *hall, struct session *session);

/* The connection is gone, and was last known to be alive at `last_seen`. */
void hall_disconnect(struct hall *hall, struct session *session, ta_ms last_seen, ta_ms now);

/* Says goodbye, and treats the session as gone. */
void hall_dismiss(struct hall *hall, struct session *session, const char *code, const struct phrase *why,
                  ta_ms now);

void hall_line_in_doubt(struct hall *hall, struct session *session, ta_ms last_seen, ta_ms now);
void hall_line_is_alive(struct hall *hall, struct session *session, ta_ms round_trip_ms, ta_ms now);

/* Logs a connected session in as a bot, and shows it the games that it has. False, after a refusal, if the
 * name is in use, reserved or banned. It is dismissed when an account of that name logs in. For a bot that is
 * logged in already, it changes the class. */
bool hall_seat_bot(struct hall *hall, struct session *session, const char *name, int class_number, ta_ms now);

/* A return in one of a bot's games, or a drop that is dated back to `last_seen`. */
void hall_set_bot_line(struct hall *hall, struct session *session, uint64_t game_id, bool is_up,
                       ta_ms last_seen, ta_ms now);

/* In the order of `help`, with those that are not this hall's. NULL past the last. */
const struct command *hall_command_at(const struct hall *hall, size_t index);

/* Whether `help` should list it for this session. */
bool hall_offers(const struct hall *hall, const struct command *command, const struct session *session);

/* The row of that name, in any case, unless the command is none of this hall's. Otherwise NULL. */
const struct command *hall_command(const struct hall *hall, const char *name);

/* The command that a typed word names or begins. NULL if there is none, or no telling which. */
const struct command *hall_typed_command(const struct hall *hall, const struct session *session,
                                         const char *word);

/* For a session that is not busy. */
void hall_execute(struct hall *hall, struct session *session, const struct request *request, ta_ms now);
void hall_execute_unknown(struct hall *hall, struct session *session, const char *name, const char *line,
                          ta_ms now);

/* ---- Reading ---- */

const struct room *hall_room_at(const struct hall *hall, int index);     /* NULL past the last */
const struct room *hall_room(const struct hall *hall, const char *word); /* by name or number */
const struct list *hall_players(const struct hall *hall);                /* connected, by player.in_hall */
const struct list *hall_games(const struct hall *hall);                  /* unfinished, by game.in_hall */
const struct game *hall_game(const struct hall *hall, uint64_t id);
struct game *hall_remote_game(const struct hall *hall, int number); /* by its number upstream */
bool hall_has_study(const struct hall *hall, uint64_t id);          /* in memory */
const char *hall_upstream_name(const struct hall *hall);            /* NULL when it stands alone */
int hall_weakest_class(const struct hall *hall);
int hall_player_count(const struct hall *hall);
int hall_listed_game_count(const struct hall *hall);
int64_t hall_unix_s(const struct hall *hall);
ta_ms hall_now(const struct hall *hall);

/* Whether this session's player is exchanging moves, and no pass has begun the end of the game. */
bool hall_is_in_mid_game(const struct session *session);

/* When something falls due in the turn of this session's player. TA_NEVER unless it is their turn. */
ta_ms hall_turn_ends_at(const struct session *session);
