/* What the hall's own files share. */
#pragma once

#include "common/util.h"
#include "server/base/map.h"
#include "server/hall/hall.h"
#include "server/hall/people/guesses.h"
#include "server/hall/policy.h"
#include "server/hall/remote.h"

struct open_room {
    struct room room;
    struct hall *hall;
    ta_queue *queue;
    struct timer pass;
    int arrivals;           /* since the last pass */
    ta_terms allowed_terms; /* of the pair that the queue is about to give */
};

struct hall {
    struct hall_setup setup;
    ta_ms now;
    bool is_stalled, is_closing;
    uint64_t last_session_id, last_stored_entry;
    struct map sessions_by_id, players_by_name, games_by_id;
    struct list players, games;
    int player_count, listed_game_count;
    struct timers timers;
    struct broadcast broadcast;

    struct open_room *rooms[MAX_ROOMS];
    struct sanction *sanctions;
    int room_count, sanction_count;
    const struct command *added_commands;
    size_t added_command_count;
    int64_t last_arrival; /* in any queue */
    int last_challenge_number;
    struct guesses guesses;

    struct list wanting_work;        /* games, in the order of their turn with the adviser */
    int thought_count, review_count; /* under way */
    struct timer case_timer;
    bool is_checking_cases, has_new_case;

    struct list tourneys;
    struct map tourneys_by_game;
    uint64_t last_tourney_version;
    ta_ms tables_paid_until; /* see tourney/view.c */
    bool runs_tourneys;

    struct room remote_room; /* where remote players are */
    struct map remote_games_by_number;
    uint64_t remote_game_serial;
    int remote_player_count;
};

#define LOG_AT(hall, level, ...)                                                                             \
    ((hall)->setup.ports.log ? (hall)->setup.ports.log(level, __VA_ARGS__) : (void)0)
#define LOG(hall, ...) LOG_AT(hall, LEVEL_INFO, __VA_ARGS__)

/* hall.c */
bool hall_is_crowded(const struct hall *hall);
uint64_t hall_random(const struct hall *hall);
struct message hall_broadcast(struct hall *hall, const struct message *message); /* good until the next */

/* job.c. `resume` runs only if the session is still there. */

void submit(struct hall *hall, struct job *job);
void defer(struct call *call, struct job *job, void (*resume)(struct call *call, struct job *job));

/* player.c */
uint64_t name_key(const char *name); /* of a valid one */
uint64_t player_key(const struct player *player);
struct player *player_by_key(const struct hall *hall, uint64_t key);
uint64_t bot_identity(const char *name);
struct player *player_new(struct hall *hall, const struct account *account, const char *address);
void player_attach(struct hall *hall, struct player *player, struct session *session);
void player_detach(struct hall *hall, struct player *player, ta_ms last_seen);
void player_free_if_unneeded(struct hall *hall, struct player *player);
void player_announce(struct hall *hall, const struct player *player, enum news news);

/* game.c. Follow every call that changes a referee with game_settle, which may free the game. */
void game_start(struct hall *hall, struct player *players[2], const struct room *room, const ta_terms *terms);
struct game_card game_card_for(const struct hall *hall, uint64_t id, struct player *players[2],
                               const struct room *room);
struct game *game_new(struct hall *hall, const struct game_card *card, ta_game *referee,
                      struct player *players[2]);
void game_adopt_referee(struct game *game, ta_game *referee);
void game_open_boards(struct game *game, enum showing showing, enum news news);
void game_reconvene(struct game *game);
void game_settle(struct game *game);
void game_free(struct game *game);
ta_status game_read_back(struct game *game,
                         const struct stored_game *stored); /* then free only its referee */
void game_show(const struct game *game, const struct player *player, enum showing showing);

/* watch.c */
void watch_end(struct watch *watch);
void watchers_tell(const struct game *game, const struct message *message);

/* challenge.c */
void challenge_open(struct hall *hall, struct player *from, struct player *to, ta_color color,
                    const ta_terms *terms);
struct challenge *challenge_find(const struct player *from, const struct player *to);
void challenge_close(struct challenge *challenge, enum news news);
void challenges_cancel(struct player *player);
bool admits_to_play(struct call *call, const struct room *room, const struct player *player);
bool may_meet(struct call *call, const struct player *opponent);
void challenge_make(struct call *call, struct player *opponent, struct offer offer);
void challenge_accept(struct call *call, struct challenge *challenge);

/* room.c */
const struct room *room_of_meeting(const struct player *one, const struct player *other);
bool room_for_arrival(const struct hall *hall, struct player *player, char reason[REASON_SIZE]);

/* profile.c */
void profile_save(struct hall *hall, const struct player *player);
void profile_note_game(struct hall *hall, struct player *player, const struct player *opponent,
                       const struct room *room);
const struct habit *habit_in(const struct player *player, const struct room *room); /* or NULL */
struct habit *habit_for(struct player *player, const struct room *room);            /* made if need be */
const ta_conditions *conditions_in(const struct player *player, const struct room *room);
bool needs_fixed_stones(const struct player *player);
ta_contender contender_of(const struct player *player, const struct room *room);
int games_since_meeting(const struct player *player, const struct player *opponent);
bool player_blocks(const struct player *player, const struct player *other);

/* prefer.c */
int read_class(const char *word); /* from a rank or a number; otherwise TA_NO_CLASS */
bool decide_offer(struct call *call, const struct player *opponent, struct offer *offer);

/* queue.c. The three that take a hall do nothing for a player who is not waiting. */
void queue_tell(const struct player *player, enum queue_news news);
ta_status queue_enter(struct player *player);
void queue_leave(struct hall *hall, struct player *player, enum queue_news news); /* one without a pairing */
void queue_withdraw(struct hall *hall, struct player *player); /* which cancels a pairing */
void queue_refresh(struct hall *hall, struct player *player);  /* after a change that bears on their games */
void queue_follow_room(struct open_room *open);                /* which is new, or has changed */
void queue_close(struct open_room *open);

/* pairing.c */
void pairing_begin(struct hall *hall, const struct room *room, const ta_pair *pair);
void pairing_cancel(struct player *player);

/* rating.c */
void player_update(struct hall *hall, const struct account *stored); /* if its player is here */
void ratings_tell(struct hall *hall, struct job *job);

/* work.c */
void work_open(struct game *game);
void work_ask_for(struct game *game); /* if its referee wants any */
void work_close(struct game *game);
void budget_spend(struct budget *budget, ta_ms cpu_ms, ta_ms now);
ta_ms budget_rest_ms(const struct budget *budget, ta_ms now); /* until more may be spent */

/* adjourned.c */
bool load_request_decline(const struct player *player,
                          const struct player *other); /* false if there is none */
void load_requests_show(const struct player *player);  /* who has just logged in */
void load_requests_forget(const struct player *asker);

/* panel.c */
void cases_check(struct hall *hall); /* for their time limit */
void case_announce(struct hall *hall, const struct game *game);
void case_show(struct call *call, uint64_t game_id, ta_color whose);

/* archive.c */
void present_sgf_of(struct call *call, const struct game *game, const ta_review *review, ta_color whose);
void tell_correction(struct hall *hall, struct job *job);
struct job *correction_of(const struct call *call, uint64_t game_id, const ta_result *result,
                          const char *reason);
void ask_missed_results(struct hall *hall, const struct player *player);

/* tourney/ */
void tourneys_greet(struct hall *hall, const struct player *player); /* who has just logged in */
void tourneys_free(struct hall *hall);
void upload_drop(struct session *session);

/* chat.c */
bool check_length(struct call *call, const char *text);
bool may_speak(struct call *call);
bool screen_speech(struct call *call, struct speech *speech);

/* sanction.c */
struct sanction_text {
    char text[2 * REASON_GIVEN_SIZE];
};
const struct sanction *sanction_on(const struct hall *hall, enum sanction_kind kind,
                                   const struct account *account, const char *address);
struct sanction_text sanction_text(const struct sanction *sanction); /* "banned for good: ..." */

/* admin.c */
const char *caller_name(const struct call *call);
PRINTF_LIKE(2) void report_done(struct call *call, const char *format, ...); /* to the caller and the log */
bool check_reason(struct call *call, const char *reason);
bool read_role(struct call *call, const char *word, enum role *role);
void send_away(struct hall *hall, struct player *player, const char *code, const char *text);

/* policy.c */
bool policy_permits(const struct hall *hall, const struct question *question, char reason[REASON_SIZE]);
bool refuse_unless_permitted(struct call *call, const struct question *question);
bool policy_pairs(const struct hall *hall, struct proposal *proposal, char reason[REASON_SIZE]);
void policy_hears(const struct hall *hall, const struct happening *happening);

/* remote.c */
bool is_relayed_as_unknown(struct call *call);
void tell_upstream(const struct hall *hall, const struct message *message);
void remote_player_evict(struct hall *hall, const char *name); /* if it is a remote player's */

/* realm.c takes over a login once the account or the token has been looked up. */
void realm_log_in(struct call *call, struct job *job);
void realm_log_in_by_token(struct call *call, const struct credentials *login);

/* account.c. Ends the account's tokens, and any session of it but the caller's. */
void set_password(struct call *call, const struct credentials *login);

/* login.c */
bool admit(struct call *call, const struct account *account);
void admit_guest(struct call *call, const char *name);
void want_password(struct call *call, const struct account *account);
void refuse_without_account(struct call *call, const char *name);
void issue_token(struct call *call);
void forget_tokens(struct hall *hall, const struct player *player);
bool check_name(struct call *call, const char *name);
bool may_try_password(struct call *call, const char *name);
bool password_was_right(struct call *call, const struct job *job);
bool hasher_was_free(struct call *call, const struct job *job);
struct job *job_with(enum job_kind kind, const struct credentials *login);
