/* The jobs of correspondence games. A `clock_ms` is the present reading of slow_clock_ms. The other instants
 * are on that clock too. */
#pragma once

#include "server/hall/command.h"
#include "server/hall/mail.h"
#include "server/hall/play/jobs.h"

/* What is stored of a game beside its record, so that lists, holidays and deadlines need not wake it. */
struct slow_state {
    uint64_t game_id, identities[2];
    int size, move_count;
    unsigned awaited;         /* a bit for each colour that must act */
    ta_ms span_ms, tidied_ms; /* ta_game_time_left_ms and ta_game_tidied_ms, at the last event */
    ta_ms left_ms;            /* the first of them, at `clock_ms` or when the holidays are over */
    ta_ms lead_ms;            /* it must be woken so long before that runs out */
    bool is_reminded;
    char conditional[CONDITIONAL_SIZE]; /* of the player who is not to move */
    ta_ms clock_ms, runs_from;          /* which is later during a holiday */
};
JOB_DATA(struct slow_state, slow_state_of)
extern const struct job_kind job_save_slow_state; /* all to .clock_ms -> .runs_from */
extern const struct job_kind
    job_add_slow_line; /* a journal_entry, with the event's .number; 0 is the terms */

struct slow_fetch {
    char names[2][NAME_SIZE]; /* of its players in any order, unless the state has a game's id */
    uint64_t asker_identity;  /* of several games between them, one that awaits the asker is meant */
    struct slow_state state;
    struct game_card card;
    struct account accounts[2];
    char *record; /* freed with the job, as are the words */

    uint64_t release_count;
    bool is_stale;
    char command[USAGE_SIZE], *words[MAX_PARAMETERS]; /* to be repeated */
    int game_word;
};
JOB_DATA(struct slow_fetch, slow_fetch_of)
extern const struct job_kind job_fetch_slow_game; /* .names, .state.game_id and .clock_ms -> all to .record */

enum { MAX_DUE_GAMES = 32 }; /* the rest are left to the next sweep */

struct slow_sweep {
    ta_ms clock_ms;
    bool is_last; /* so it only stores the clock */
    uint64_t due_ids[MAX_DUE_GAMES];
    int count;
};
JOB_DATA(struct slow_sweep, slow_sweep_of)
extern const struct job_kind job_sweep_slow; /* succeeds while anything depends on the clock */

JOB_DATA(struct slow_list, slow_list_of)
extern const struct job_kind job_list_slow; /* all to .unix_s -> the rest */

/* A player, and somebody whom they have named. */
struct slow_meeting {
    uint64_t identity;
    ta_ms clock_ms;
    struct account other;
    struct profile profile; /* the other's; freed with the job */
    int own_game_count, other_game_count;
    int sent_count, other_received_count;
    bool has_challenge;
    struct slow_challenge challenge; /* from either of them */

    struct offer offer; /* these two are what the command has named */
    int number;
};
JOB_DATA(struct slow_meeting, slow_meeting_of)
extern const struct job_kind job_find_slow_meeting; /* all to .other.name -> all to .challenge */
extern const struct job_kind
    job_save_slow_challenge; /* .clock_ms, .challenge, which goes if no time is left */

struct slow_holiday {
    uint64_t identity;
    ta_ms clock_ms;
    int64_t unix_s;
    char name[NAME_SIZE];
    int days, most_days; /* it succeeds unless the first are more */
};
JOB_DATA(struct slow_holiday, slow_holiday_of)
extern const struct job_kind job_take_holiday;

enum slow_occasion { OCCASION_TURN, OCCASION_SHORT_TIME, OCCASION_CHALLENGE };

struct slow_reminder {
    uint64_t identity;
    enum reminding reminding;
    char language[16], email[MAIL_ADDRESS_SIZE];

    enum slow_occasion occasion;
    char opponent[NAME_SIZE];
    uint64_t game_id;
    int64_t deadline_unix_s;
};
JOB_DATA(struct slow_reminder, slow_reminder_of)
extern const struct job_kind job_read_reminding; /* .identity -> all to .email */
/* Likewise, but it succeeds only once a day, or offering and withdrawing could fill somebody's mailbox. */
extern const struct job_kind job_claim_challenge_mail;
extern const struct job_kind job_save_reminding; /* all to .language -> .email */
