/* What the files of tournaments share. The argument "event" of their commands names the tournament. */
#pragma once

#include "server/hall/inside.h"
#include "server/hall/tourney/jobs.h"

#define BY_REFEREE "the referee" /* in the log, for what nobody has asked for */
#define ROUND_NOW(tourney) ta_tourney_paired_rounds((tourney)->state)
#define NAME_OF(tourney, number) ta_tourney_entrant((tourney)->state, number)->name

/* registry.c */
struct tourney *tourney_adopt(struct hall *hall, const char *name, ta_tourney *state);
void tourney_free(struct tourney *tourney);
void tourney_index(struct tourney *tourney, int first_number); /* after players came, went or moved */
struct player *tourney_player(const struct tourney *tourney, int number); /* if connected here */
const ta_standing *tourney_standings(struct tourney *tourney);
const bool *tourney_namesakes(struct tourney *tourney); /* by start number, whether another has the name */
void tourney_has_changed(struct tourney *tourney);

/* Stores what has changed, with a line for the log. */
PRINTF_LIKE(3) void tourney_log(struct tourney *tourney, const char *by, const char *format, ...);

/* The same for a command, whose caller is told; or the refusal, if the change failed. */
PRINTF_LIKE(4)
bool tourney_did(struct call *call, struct tourney *tourney, ta_status status, const char *format, ...);

/* `message` needs no kind and no tournament. */
void tourney_tell(const struct tourney *tourney, int number, struct message *message);
void tourney_tell_hall(const struct tourney *tourney, enum tourney_news news, const struct phrase *phrase);

/* arguments.c. Each refuses if it finds nothing. */
bool call_is_by_director(const struct call *call);
struct tourney *tourney_find(struct call *call, const char *word); /* its name, and any stamps */
#define TOURNEY_GIVEN(call) tourney_find(call, call_word(call, "event"))
int tourney_entrant_given(struct call *call, const struct tourney *tourney, const char *word);
bool tourney_check_log_has_room(struct call *call, const struct tourney *tourney); /* for a player's change */
int tourney_own_entrant_given(struct call *call, const struct tourney *tourney, const char *word);
int tourney_round_given(struct call *call, const struct tourney *tourney, const struct argument *argument);
const ta_pairing *tourney_board_given(struct call *call, const struct tourney *tourney, int round, int board);

/* Both read `key=value key="a value"`, and may leave their target half changed. `encoding` may be NULL. */
bool tourney_read_plan(struct call *call, const char *text, ta_plan *plan, char encoding[ENCODING_SIZE]);
void tourney_warn_of_idle_settings(struct call *call, const char *text, const ta_plan *plan);
bool tourney_read_entrant(struct call *call, const char *text, ta_entrant *entrant);

/* plan.c */
bool tourney_check_new_name(struct call *call, const char *name);
struct tourney *tourney_open(struct call *call, const char *name, ta_tourney *state);

/* closing.c. Unless a protest is open. `why` is marked by WORDS. */
void tourney_close(struct tourney *tourney, const char *why);

/* entry.c */
ta_status tourney_enter_all(struct hall *hall, ta_tourney *state, const ta_entrant *entrants, int count);
ta_status tourney_draw(struct tourney *tourney, const char *by);

/* round.c */
struct phrase game_phrase(const struct tourney *tourney, int round, int board); /* "Round 2, board 1, ..." */
struct phrase outcome_phrase(ta_outcome outcome);
bool tourney_check_results(struct call *call, const struct tourney *tourney); /* that none is missing */

/* pairing.c. The next round of an online one, now or soon; or its end, if there can be none. */
void tourney_pair_by_itself(struct tourney *tourney);

/* by_hand.c */
bool tourney_check_weighted(struct call *call, const struct tourney *tourney);

/* advice.c. Each cautions the caller if there is reason to. The last two are about the last round. */
void tourney_advise_on_bar(struct call *call, const struct tourney *tourney);
bool tourney_warn_of_board(struct call *call, const struct tourney *tourney, int board);
void tourney_warn_of_round(struct call *call, const struct tourney *tourney);

/* print.c */
void tell_remarks(struct call *call, const struct buffer *remarks);

/* upload.c. Moves the session's file into a new job, or refuses. */
struct job *job_with_upload(struct call *call, const struct job_kind *kind);
void tell_guesses(struct call *call, const struct upload *file);

/* online.c */
enum {
    LOOK_MS = 250,          /* for players who have come, or have finished another game */
    LOOK_AT_CLOCK_S = 60,   /* the calendar's, which can be set */
    BOARDS_IN_A_TURN = 100, /* of the loop, so that a large round delays nobody's move */
};
void tourney_wake(struct tourney *tourney);
void tourney_count_down(struct tourney *tourney, enum countdown countdown, int64_t seconds);
void tourney_advance(struct timer *timer);
void tourney_tell_pairing(const struct tourney *tourney, int number);

/* Of a board of the last round. The first needs both players free, and the last one who has left the event.
 */
bool tourney_start_game(struct tourney *tourney, int board);
void tourney_forfeit(struct tourney *tourney, int board, ta_outcome outcome);
bool tourney_forfeit_leavers(struct tourney *tourney, int board);

/* Refuses if the board's game is under way, unless `game` is given and can be set to it. */
bool tourney_check_live_game(struct call *call, const ta_pairing *pairing, struct game **game);

/* view.c */
bool tourney_may_work_out(struct call *call, const struct tourney *tourney); /* or refuses, as too busy */
void tourney_show(struct call *call, struct tourney *tourney, enum tourney_section section, int round,
                  int player);

handler run_event_new, run_event_load, run_event_set, run_event_close, run_event_reopen, run_event_delete;
handler run_event_add, run_event_import, run_event_edit, run_event_remove, run_event_enter,
    run_event_withdraw, run_event_return, run_event_absent, run_event_present;
handler run_event_draw, run_event_pair, run_event_unpair, run_event_result;
handler run_event_match, run_event_apart, run_event_release, run_event_swap, run_event_board, run_event_move,
    run_event_why, run_event_lookup;
handler run_event_penalize, run_event_lift, run_event_protest, run_event_settle;
handler run_event_scoresheet, run_event_record;
handler run_events, run_event_show, run_event_players, run_event_pairings, run_event_standings,
    run_event_card, run_event_desk, run_event_log, run_event_print;
