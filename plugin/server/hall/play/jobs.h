/* The jobs of games. */
#pragma once

#include "server/hall/job.h"
#include "server/hall/model.h"

/* A line of a game's record. Entries are numbered across all games, and each names the one before it in
 * its own, so that the journal needs no index and is only ever appended to. */
struct journal_entry {
    uint64_t number, previous, game;
    bool is_swift; /* a move that rests only on what is stored, so that it need wait for nothing but itself */
    char text[TA_TERMS_TEXT_SIZE];
};
JOB_DATA(struct journal_entry, journal_entry_of)
extern const struct job_kind job_append;

static inline bool job_is_swift(const struct job *job)
{
    return job->kind == &job_append && journal_entry_of(job)->is_swift;
}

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
JOB_DATA(struct stored_game, stored_game_of)

uint64_t stored_game_id(const struct job *job);
void stored_game_free(struct job *job);
#define WITH_STORED_GAME .data_size = sizeof(struct stored_game), .free = stored_game_free
#define ABOUT_STORED_GAME WITH_STORED_GAME, .about = "the list of games", .game_id = stored_game_id

extern const struct job_kind job_open_game;  /* .card */
extern const struct job_kind job_close_game; /* all to .rated_classes but .record -> .accounts, .has_rated */
extern const struct job_kind job_keep_game;  /* a whole game at once, unrated: all to .was_away */
extern const struct job_kind
    job_read_game; /* .card.id, or 0 and Black's name and identity for a latest -> .card, .record */
/* .card.id, .result, .ended_unix_s, .ruled_by, .reason -> the same, .card, .overruled, .has_closed */
extern const struct job_kind job_correct_result;

/* archive.c. The caller frees it. With a review, it has the proposal of `whose`. */
char *game_write_sgf(const struct game_view *game, const ta_review *review, ta_color whose);

struct outcomes {
    char name[NAME_SIZE]; /* empty for everybody */
    uint64_t identity;    /* of whoever has that name in the hall, or 0 */
    uint64_t before;      /* a game's id; 0 for the latest */
    int limit;
    bool wants_referees;

    struct outcome *rows;             /* freed with the job, as are the referees */
    ta_game *referees[MAX_PAGE_ROWS]; /* by row; NULL for a damaged record */
    int count;
    uint64_t next_before; /* 0 if there are no more */
};
JOB_DATA(struct outcomes, outcomes_of)
extern const struct job_kind job_list_results; /* all to .wants_referees -> the rest */
extern const struct job_kind job_take_missed;  /* .name, .identity -> .rows, and forgets them */

struct thought {
    uint64_t game_id;
    ta_work work;
};
JOB_DATA(struct thought, thought_of)
extern const struct job_kind job_think;
