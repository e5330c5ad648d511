#include "server/hall/study/jobs.h"

#include <stdlib.h>

#include "server/hall/inside.h"

static void free_stored(struct job *job)
{
    nodes_free(&stored_study_of(job)->nodes);
    free(stored_study_of(job)->sgf);
}

#define ABOUT_STUDY .data_size = sizeof(struct stored_study), .free = free_stored, .about = "a study"
const struct job_kind job_create_study = {AT_STORE, JOB_WRITES, ABOUT_STUDY};
const struct job_kind job_read_study = {AT_STORE, ABOUT_STUDY};
const struct job_kind job_export_study = {AT_STORE, ABOUT_STUDY};
const struct job_kind job_delete_study = {AT_STORE, JOB_WRITES, ABOUT_STUDY};

static void free_change(struct job *job)
{
    images_free(&study_change_of(job)->images);
    free(study_change_of(job)->members);
}

static void tell_owner(struct hall *hall, const struct job *job)
{
    job_tell_player(job, player_find(hall, study_change_of(job)->card.owner));
}

const struct job_kind job_change_study = {AT_STORE,
                                          JOB_WRITES,
                                          sizeof(struct study_change),
                                          .free = free_change,
                                          .about = "a study",
                                          .tell_loss = tell_owner};

static void free_list(struct job *job)
{
    free(study_list_of(job)->rows);
}

const struct job_kind job_list_studies = {AT_STORE, .data_size = sizeof(struct study_list), .free = free_list,
                                          .about = "the list of studies"};

static void free_upload(struct job *job)
{
    buffer_free(&record_upload_of(job)->bytes);
    nodes_free(&record_upload_of(job)->nodes);
}

const struct job_kind job_read_record = {AT_CLERK, .data_size = sizeof(struct record_upload),
                                         .free = free_upload};
