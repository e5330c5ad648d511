/* The jobs of tournaments. What their data points to is freed with the job. */
#pragma once

#include "server/base/log.h"
#include "server/hall/job.h"
#include "server/hall/tourney/model.h"

enum { ENCODING_SIZE = 40 };

struct tourney_job {
    char name[TOURNEY_NAME_SIZE];
    int round, board;
    char *text;
    struct scoresheet_finding finding, *findings;
    int finding_count;
    struct log_row entry, *rows;
    int row_count, most_rows;
};
JOB_DATA(struct tourney_job, tourney_job_of)

extern const struct job_kind job_read_tourney_log; /* .name, the first .entry.number, .most_rows -> .rows */
extern const struct job_kind job_save_tourney;     /* .name, .entry, and its changes as .text */
extern const struct job_kind job_delete_tourney;
extern const struct job_kind job_read_scoresheet; /* .name, .round, .board -> .text, .finding */
extern const struct job_kind job_read_findings;   /* .name, and the boards in .findings -> their texts */
extern const struct job_kind job_save_scoresheet;

struct rereading {
    char name[TOURNEY_NAME_SIZE];
    uint64_t version; /* that the hall had when it asked */
    ta_tourney *state;
    int log_count;
};
JOB_DATA(struct rereading, rereading_of)
extern const struct job_kind job_reread_tourney; /* .name -> .state, .log_count */

struct upload {
    char tourney[STAMPED_NAME_SIZE], encoding[ENCODING_SIZE];
    char *settings;
    int round, board;
    ta_sport sport;
    struct buffer bytes;
    uint64_t version; /* of the tournament, when its players were copied */

    char guessed_encoding[ENCODING_SIZE]; /* or empty */
    ta_tourney *state;
    ta_entrant *entrants;
    enum listing *listings; /* of each of those */
    int entrant_count;
    struct buffer remarks; /* lines in English, on what was not honoured */
    bool lacks_header;     /* so its first line was taken for a player */
    bool is_legal;
    ta_outcome stated;
    struct failure finding;
};
JOB_DATA(struct upload, upload_of)

/* .bytes, .encoding -> .entrants, or .state of a whole event; or .finding */
extern const struct job_kind job_read_players;
/* .bytes of the EGD's list, .entrants -> .entrants, .listings; or .finding */
extern const struct job_kind job_look_up_players;
/* .bytes, .sport -> .bytes in UTF-8, .is_legal, .stated, .finding */
extern const struct job_kind job_check_scoresheet;
