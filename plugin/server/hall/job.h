/* Slow work that the hall hands out, and gets back through hall_job_done. A job holds copies and no
 * pointers into the hall, so it can run on any thread. A job for the store sees all that were given before
 * it. */
#pragma once

#include "server/base/log.h"
#include "server/hall/tourney/model.h"

enum { PASSWORD_HASH_SIZE = 128, TOKEN_DIGEST_SIZE = 32, STATE_KEY_SIZE = 101, ENCODING_SIZE = 40 };

enum job_kind {
    /* For the hasher. Either may come back with `is_refused` when too many are waiting. */
    JOB_HASH_PASSWORD,  /* .new_password -> .hash */
    JOB_CHECK_PASSWORD, /* .password, .hash -> `succeeded` */

    /* For the server upstream: .account, .password -> .verdict. The login there belongs to the identity. */
    JOB_LOG_IN_UPSTREAM,

    /* For the adviser's threads. */
    JOB_THINK,            /* .thought */
    JOB_REVIEW,           /* .game.record -> .review */
    JOB_READ_PLAYERS,     /* .upload: .bytes, .encoding -> .entrants, or .state of a TRF file; or .verdict */
    JOB_CHECK_SCORESHEET, /* .upload: .bytes, .sport -> .bytes in UTF-8, .is_legal, .stated, .verdict */

    /* For whoever has the configuration: -> `succeeded`, and in .complaint why not, or what needs a restart.
     */
    JOB_RELOAD,

    /* Reads of the store; `succeeded` says whether anything was found. */
    JOB_FIND_ACCOUNT,       /* .account.name -> .account, .hash */
    JOB_FIND_TOKEN,         /* .digest, .unix_s -> .account, a guest's unless the name is registered */
    JOB_LIST_RESULTS,       /* .name -> .rows */
    JOB_READ_GAME,          /* .card.id, or 0 and Black's name for that player's latest -> .card, .record */
    JOB_TAKE_MISSED,        /* .name -> .rows; and forgets them */
    JOB_READ_CASE,          /* .card.id -> .card, .record, .dossier */
    JOB_READ_EARLIEST_CASE, /* the same for the open one that is due first */
    JOB_LIST_CASES,         /* .cases */
    JOB_READ_PROFILE,       /* .profile.identity -> .contents */
    JOB_LIST_RATINGS,       /* .history.account.name -> .history */
    JOB_READ_TOURNEY_LOG,   /* .tourney: .name, the first .entry.number, .most_rows -> .rows */
    JOB_READ_SCORESHEET,    /* .tourney: .name, .round, .board -> .text */

    /* Writes. Nothing that the hall says after one may be sent before it is stored. */
    JOB_CREATE_ACCOUNT, /* .account, .hash, .unix_s -> `succeeded` unless the name is taken */
    JOB_KEEP_ACCOUNT,   /* the same for one of upstream's, whose hash is replaced -> .account */
    JOB_SAVE_TOGGLES,   /* .account */
    JOB_SET_PASSWORD,   /* .account, .hash; the account's tokens die */
    JOB_SET_CLASS,      /* .account.name and .class_number, .unix_s -> .account, if there is one */
    JOB_SET_ROLE,       /* likewise */
    JOB_SAVE_PROFILE,
    JOB_SAVE_SANCTION,
    JOB_LIFT_SANCTION,
    JOB_SAVE_STATE,   /* of the policies */
    JOB_SAVE_TOURNEY, /* .tourney: .name, .entry, and its changes as .text */
    JOB_DELETE_TOURNEY,
    JOB_SAVE_SCORESHEET,
    JOB_SAVE_TOKEN,     /* .account, .digest, .unix_s */
    JOB_FORGET_TOKENS,  /* .account */
    JOB_OPEN_GAME,      /* .card */
    JOB_APPEND,         /* .entry */
    JOB_CLOSE_GAME,     /* `.game` down to .rated_classes, but for .record -> .accounts, .has_rated */
    JOB_APPEAL,         /* .asker, .card.id or 0, .ended_unix_s -> as JOB_READ_CASE */
    JOB_VOTE,           /* .asker, .ruling, and as JOB_CORRECT_RESULT -> the same, .has_closed */
    JOB_LAPSE_CASE,     /* .review, and as JOB_CORRECT_RESULT -> the same, .has_closed */
    JOB_CORRECT_RESULT, /* .card.id, .result, .ended_unix_s, .ruled_by, .reason -> the same, .card,
                           .overruled, .has_closed */
};

enum verdict {
    VERDICT_UNREACHABLE,
    VERDICT_MEMBER, /* with the name as upstream spells it, and a class if there was none */
    VERDICT_GUEST,
    VERDICT_PASSWORD_WANTED,
    VERDICT_WRONG_PASSWORD,
    VERDICT_NO_ACCOUNT, /* though a password was given */
    VERDICT_REFUSED,    /* with a reason */
};

struct credentials {
    struct account account;
    char password[MAX_PASSWORD_BYTES + 1], new_password[MAX_PASSWORD_BYTES + 1];
    char hash[PASSWORD_HASH_SIZE];
    uint8_t digest[TOKEN_DIGEST_SIZE];
    int64_t unix_s;
    enum verdict verdict;
    char reason[120];
};

/* A line of a game's record. Entries are numbered across all games, and each names the one before it in
 * its own, so that the journal needs no index and is only ever appended to. */
struct journal_entry {
    uint64_t number, previous, game;
    bool is_swift; /* a move that rests only on what is stored, so that it need wait for nothing but itself */
    char text[TA_TERMS_TEXT_SIZE];
};

struct stored_game {
    struct game_card card;
    uint64_t last_entry;
    char *record; /* freed with the job */
    ta_terms terms;
    ta_result result;
    int64_t ended_unix_s;
    bool was_away[2];
    double rated_classes; /* that the terms made up for */

    char ruled_by[RULER_SIZE], reason[REASON_GIVEN_SIZE];
    ta_result overruled;
    struct account accounts[2]; /* as they are afterwards; without a name for a guest */
    bool has_rated;

    struct dossier dossier; /* its votes are freed with the job */
    ta_review *review;      /* for the jobs that name it, and freed with them */
    struct account asker;
    ta_color whose; /* proposal is asked for as a file; or TA_NONE */
    ta_ruling ruling;
    bool has_closed;
};

struct outcomes {
    char name[NAME_SIZE];
    struct outcome *rows; /* room for MAX_RESULTS; freed with the job */
    int count;
};

struct history {
    struct account account;
    struct rating_row *rows; /* room for MAX_RATINGS; freed with the job */
    int count;
};

/* What these two point to is freed with the job. */
struct tourney_job {
    char name[TOURNEY_NAME_SIZE];
    int round, board;
    char *text;
    struct log_row entry, *rows;
    int row_count, most_rows;
};

struct upload {
    char tourney[TOURNEY_NAME_SIZE], encoding[ENCODING_SIZE];
    char *settings;
    int round, board;
    ta_sport sport;
    struct buffer bytes;

    ta_tourney *state;
    ta_entrant *entrants;
    int entrant_count;
    bool is_legal;
    ta_outcome stated;
    struct failure verdict;
};

struct call;

struct job {
    enum job_kind kind;
    bool succeeded, is_refused;
    bool has_failed;      /* in the store, for good: nothing was changed, and what it gives is void */
    uint64_t failed_game; /* that the store was reading then, if any */
    struct list in_queue; /* for whoever runs it, as is `order` */
    uint64_t order;
    ta_ms cpu_ms; /* that it took, if it is for the adviser */

    uint64_t session_id;
    void (*resume)(struct call *call, struct job *job);
    void (*follow_up)(struct hall *hall,
                      struct job *job); /* runs first, whether or not a session still waits */
    union {
        struct credentials login;
        struct journal_entry entry;
        struct stored_game game;
        struct outcomes results;
        struct history history;
        struct tourney_job tourney;
        struct upload upload;
        struct {
            uint64_t game_id;
            ta_work *work; /* freed with the job */
        } thought;
        struct {
            enum case_list which;
            uint64_t identity; /* of the player, for their own */
            int64_t unix_s;
            struct case_row *rows; /* freed with the job */
            int count, total;
        } cases;
        struct sanction sanction;
        struct failure complaint;
        struct {
            uint64_t identity;
            struct profile contents; /* freed with the job */
        } profile;
        struct {
            char key[STATE_KEY_SIZE];
            char *value; /* freed with the job; NULL forgets the key */
        } state;
    };
};

static inline bool job_is_for_hasher(const struct job *job)
{
    return job->kind <= JOB_CHECK_PASSWORD;
}

static inline bool job_is_for_adviser(const struct job *job)
{
    return job->kind >= JOB_THINK && job->kind <= JOB_CHECK_SCORESHEET;
}

static inline bool job_writes(const struct job *job)
{
    return job->kind >= JOB_CREATE_ACCOUNT;
}

static inline bool job_is_swift(const struct job *job)
{
    return job->kind == JOB_APPEND && job->entry.is_swift;
}

struct job *job_new(enum job_kind kind);
void job_free(struct job *job);

/* failure.c. What a job of the store is about, as "game 12" or "the account ann". */
struct subject {
    char text[STATE_KEY_SIZE + 32];
};
struct subject job_subject(const struct job *job);
void job_tell_unsaved(const struct job *job, struct session *session);
void job_fail(struct hall *hall, struct job *job); /* in place of its `follow_up` and `resume` */
