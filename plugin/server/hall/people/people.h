/* Players, their accounts and their rooms: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* player.c */
uint64_t name_key(const char *name); /* of a valid one */
uint64_t player_key(const struct player *player);
struct player *player_by_key(const struct hall *hall, uint64_t key);
uint64_t bot_identity(const char *name);
void player_init(const struct hall *hall, struct player *player, const struct account *account,
                 const char *address); /* in no list */
struct player *player_new(struct hall *hall, const struct account *account, const char *address);
void player_attach(struct hall *hall, struct player *player, struct session *session, unsigned declared);
void player_detach(struct hall *hall, struct player *player, ta_ms last_seen);
void player_free_if_unneeded(struct hall *hall, struct player *player);
void player_announce(struct hall *hall, const struct player *player, enum news news);

/* room.c */
const struct room *room_of_meeting(const struct player *one, const struct player *other);
bool room_for_arrival(const struct hall *hall, struct player *player, char reason[REASON_SIZE]);

/* classes.c. A rank below the club's weakest is taken as that, with a word. */
bool weakest_rank_is_valid(const char *rank);
void classes_follow_setting(struct hall *hall);
int class_within(int class_number, int weakest_class);
struct phrase class_raised_phrase(int class_number);
bool call_read_class(struct call *call, const char *word, int *class_number); /* a rank or a number */

/* registration.c */
bool registration_is_valid(const char *name);
bool shortest_password_is_valid(const char *word);

/* rating.c */
void player_update(struct hall *hall, const struct account *stored); /* if its player is here */
void ratings_tell(struct hall *hall, struct job *job);

/* sanction.c */
const struct sanction *sanction_on(const struct hall *hall, enum sanction_kind kind,
                                   const struct account *account, const char *address);
struct phrase sanction_phrase(const struct sanction *sanction); /* "banned for good: ..." */

/* admin.c */
const char *call_author(const struct call *call);
PRINTF_LIKE(2) void report_done(struct call *call, const char *format, ...); /* to the caller and the log */
bool call_outranks(struct call *call, const struct account *account); /* a moderator acts on no staff */
bool call_check_reason(struct call *call, const char *reason);
bool role_read(struct call *call, const char *word, enum role *role);
void player_send_away(struct hall *hall, struct player *player, const char *code, const struct phrase *why);

/* account.c. The first ends the account's tokens, and any session of it but the caller's. */
void account_set_password(struct call *call, const struct credentials *login);
handler run_rest; /* whose row is among those of challenges */

/* login.c */
void account_tell_loss(struct hall *hall, const struct job *job);
bool login_admit(struct call *call, const struct account *account);
void login_admit_guest(struct call *call, const char *name);
void login_want_password(struct call *call, const struct account *account);
void refuse_without_account(struct call *call, const char *name);
void login_issue_token(struct call *call);
void login_forget_tokens(struct hall *hall, const struct player *player);
bool call_check_name(struct call *call, const char *name);
bool login_may_try_password(struct call *call, const char *name);
bool login_password_was_right(struct call *call, const struct job *job);
bool login_hasher_was_free(struct call *call, const struct job *job);
struct job *job_with_credentials(const struct job_kind *kind, const struct credentials *login);
