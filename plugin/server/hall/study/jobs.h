/* The jobs of studies. What their data points to is freed with the job. */
#pragma once

#include "server/base/log.h"
#include "server/hall/study/views.h"

struct stored_study {
    struct study_card card;
    struct study_members members;
    struct nodes nodes;

    uint64_t asker_identity, closed_count;
    char key[STUDY_KEY_SIZE];
    bool is_of_guest, is_shared_review, was_there;
    char *sgf;
};
JOB_DATA(struct stored_study, stored_study_of)

/* .card, .members, .nodes, .is_of_guest, .is_shared_review -> .card.id; or .is_refused, for one too many. If
 * the players' review of the card's game admits the owner, it gives that one's id with .was_there. */
extern const struct job_kind job_create_study;
/* .card.id, .asker_identity, .key -> .card, .members, .nodes; nothing if it does not admit the asker */
extern const struct job_kind job_read_study;
extern const struct job_kind job_export_study; /* .card.id -> .sgf */
extern const struct job_kind job_delete_study; /* .card.id */

/* It does not succeed if the study is no longer stored. */
struct study_change {
    struct study_card card;
    ta_node highest;
    struct images images;
    struct study_members *members; /* NULL if they are as before */
};
JOB_DATA(struct study_change, study_change_of)
extern const struct job_kind job_change_study;

struct study_list {
    char owner[NAME_SIZE]; /* whose public ones are wanted; or empty, for the asker's own and invitations */
    uint64_t asker_identity;
    struct study_row *rows;
    int count;
};
JOB_DATA(struct study_list, study_list_of)
extern const struct job_kind job_list_studies;

struct record_upload {
    struct buffer bytes;
    char encoding[40];
    int game_number; /* in a collection, from 1 */

    struct nodes nodes;
    char title[STUDY_TITLE_SIZE];
    bool is_encoding_guessed, has_gaps;
    int game_count;
    struct phrase fault;
};
JOB_DATA(struct record_upload, record_upload_of)
extern const struct job_kind job_read_record; /* the first three -> the rest */
