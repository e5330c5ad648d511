/* Players, their accounts and their rooms: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* player.c */
uint64_t player_key(const struct player *player);
struct player *player_by_key(const struct hall *hall, uint64_t key);
uint64_t bot_identity(const char *name);
void player_init(const struct hall *hall, struct player *player, const struct account *account,
                 const char *address); /* in no list */
struct player *player_new(struct hall *hall, const struct account *account, const char *address);
void player_attach(struct hall *hall, struct player *player, struct session *session, unsigned declared);
void player_detach(struct hall *hall, struct player *player, ta_ms last_seen);
void player_leave_session(struct hall *hall, struct session *session); /* which stays open */
void player_clear_screen(struct hall *hall, struct player *player);
void player_free_if_unneeded(struct hall *hall, struct player *player);

/* room.c */
const struct room *room_of_meeting(const struct player *one, const struct player *other);
bool room_for_arrival(const struct hall *hall, struct player *player, char reason[REASON_SIZE]);
bool room_enter(struct call *call, const struct room *room);
bool refuse_arrival(struct call *call, const struct player *player,
                    const char *reason); /* after that has failed */

/* classes.c. A rank below the club's weakest is taken as that, with a word. */
bool weakest_rank_is_valid(const char *rank);
void classes_follow_setting(struct hall *hall);
bool call_read_class(struct call *call, const char *word, int *class_number); /* a rank or a number */

/* registration.c */
bool registration_is_valid(const char *name);
bool shortest_password_is_valid(const char *word);
enum registration hall_registration(const struct hall *hall);
bool call_check_password(struct call *call, const char *password); /* a new one */
bool call_check_applicant(struct call *call, const struct account *account);
bool call_has_own_accounts(struct call *call); /* and so is not on a bridge */

/* details.c. The subject is the argument "name", by default the caller's; or NULL after a refusal. */
bool call_has_account(struct call *call);
const char *call_subject(struct call *call, bool may_name_others);
bool call_read_detail(struct call *call, enum detail detail, const char *text, struct details *details);

/* tickets.c */
struct ticket ticket_new(const struct hall *hall, enum ticket_kind kind, ta_ms life_ms);
struct ticket ticket_of_code(const struct hall *hall, const char *code);
struct link_base link_base_of(const struct hall *hall);
bool refuse_ticket(struct call *call);

/* personal.c */
bool refuse_taken_name(struct call *call, const char *name);

/* rating.c */
void player_update(struct hall *hall, const struct account *stored); /* if its player is here */
void ratings_tell(struct hall *hall, struct job *job);

/* sanction.c */
const struct sanction *sanction_on(const struct hall *hall, enum sanction_kind kind,
                                   const struct account *account, const char *address);
struct phrase sanction_phrase(const struct sanction *sanction); /* "banned for good: ..." */
void sanctions_follow_change(struct hall *hall, const struct person_change *change);
bool call_is_unmuted(struct call *call);
void sanctions_note_login(struct hall *hall, const struct account *account, const char *address);
void sanction_follow_registration(struct hall *hall, const struct player *player); /* who was a guest */
bool sanction_go_back(struct call *call, const struct deed *deed);                 /* false after a refusal */

/* admin.c */
/* Looks up the account of the argument "name", and goes on if the caller outranks it. */
void account_act_on(struct call *call, const struct credentials *login, credentials_handler *go_on);
void account_follow_change(struct hall *hall,
                           struct job *job); /* a follow-up, for a job that gives .account */
const char *call_author(const struct call *call);
PRINTF_LIKE(2) void report_done(struct call *call, const char *format, ...); /* to the caller and the log */
bool call_outranks(struct call *call, const struct account *account); /* a moderator acts on no staff */
bool call_check_reason(struct call *call, const char *reason);
bool role_read(struct call *call, const char *word, enum role *role);
void player_send_away(struct hall *hall, struct player *player, const char *code, const struct phrase *why);

/* account.c. The first ends the account's tokens, and any session of it but the caller's. */
void account_set_password(struct call *call, const struct credentials *login);
void account_send_others_away(struct hall *hall, struct job *job); /* the follow-up that does the latter */
/* Goes on, with the caller's account, if the password is theirs. */
void account_confirm_password(struct call *call, const char *password, const struct credentials *login,
                              credentials_handler *go_on);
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
bool login_is_free(struct call *call); /* the caller has no game that another login would leave */
bool login_may_repeat(struct call *call,
                      const char *errand); /* from one address, as often as a wrong password */
bool login_may_try_password(struct call *call, const char *name);
bool login_password_was_right(struct call *call, const struct job *job);
bool login_hasher_was_free(struct call *call, const struct job *job);
struct job *job_with_credentials(const struct job_kind *kind, const struct credentials *login);
