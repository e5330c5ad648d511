#include "server/hall/people/people.h"

static void free_export(struct job *job)
{
    buffer_free(&export_of(job)->text);
}

const struct job_kind job_export_person = {AT_STORE, .data_size = sizeof(struct person_export),
                                           .free = free_export};
const struct job_kind job_change_person = {AT_STORE, JOB_WRITES, sizeof(struct person_change)};
const struct job_kind job_scrub = {AT_STORE, JOB_WRITES};
