/* Chat: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"
#include "server/hall/people/personal.h"
#include "server/hall/talk/jobs.h"

/* screen.c: what may be said. */
bool chat_check_length(struct call *call, const char *text);
bool chat_is_allowed(struct call *call); /* in lines that go upstream unread */
bool chat_screen(struct call *call, struct speech *speech);
/* Puts text of any length to the policies, line by line, and appends what they make of it. */
bool chat_screen_writing(struct call *call, enum channel channel, const char *text, struct buffer *passed);

/* line.c */
PRINTF_LIKE(1) struct chat_place chat_place(const char *format, ...);
struct chat_place chat_place_of_game(const struct game *game);
struct speaker speaker_of(const struct player *player);
struct chat_line chat_line_of_call(const struct call *call, enum channel channel, struct chat_place place);
void chat_line_address(struct chat_line *line, const struct account *listener);
void chat_keep(struct hall *hall, struct chat_line *line);        /* which gets its id */
void chat_follow_game(const struct game *game, uint64_t kept_id); /* that upstream has refereed */

/* chat.c. It says the call's text in the audience's place, by the command's channel. */
void chat_speak_to_audience(struct call *call, const struct audience *audience);

/* chatlog.c. The first answers with the latest lines before `before`, which may be 0. With a game's id, the
 * chat of that game is among them, if the caller may see the game. */
void chatlog_show(struct call *call, const char *place, uint64_t game_id, uint64_t before);
void chatlog_recall(const struct game *game, const struct player *player); /* a page asks by itself */
struct job *chatlog_job(const struct hall *hall, const struct player *reader, enum channel channel);
struct chatlog_view chatlog_view_of(struct job *job, const struct hall *hall, const struct player *reader);

/* keeping.c. The days are 0 for "forever". */
bool keep_days_are_valid(const char *word);
int chat_keep_days(const struct hall *hall, enum channel channel);
struct keeping_view keeping_view_of(const struct hall *hall);
int64_t keeping_cutoff_unix_s(const struct hall *hall, int keep_days);
void keeping_follow_setting(struct hall *hall);

/* privacy.c */
enum reception {
    RECEPTION_HEARD,
    RECEPTION_BLOCKED, /* by name, which is a secret */
    RECEPTION_REFUSED,
};
enum reception chat_reception(const struct account *listener, const struct profile *profile,
                              const struct chat_line *line);
bool player_hears(const struct player *player, const struct chat_line *line);
bool player_may_read_from(const struct hall *hall, const struct player *player,
                          const char *author); /* in public */
bool child_may_speak(struct call *call, enum channel channel, const char *listener);
void privacy_set(struct hall *hall, const struct account *account); /* for its player too */

/* shun.c */
struct job *trace_job(const struct hall *hall, const char *name);
bool player_shuns(const struct hall *hall, const struct player *player, const struct player *other);
void shuns_follow_change(struct profile *profile, const struct person_change *change);
void shun_begin(struct hall *hall, struct player *player, const char *blocked_name);
void shun_note(struct hall *hall, struct player *player, const struct speaker *blocked);
bool profile_shuns(const struct profile *profile, const struct speaker *speaker, int64_t unix_s);

/* channel.c */
void channel_leave(struct hall *hall, struct player *player); /* who need not be in one */
