/* The jobs that export, rename and erase a person. store/personal.h says how each table follows them. */
#pragma once

#include <string.h>

#include "server/base/buffer.h"
#include "server/hall/people/views.h"

enum { MAX_EXPORT_BYTES = 48 << 20 };

struct person_export {
    struct account account;
    struct buffer text; /* JSON, freed with the job. Beyond MAX_EXPORT_BYTES it is cut short, and says so */
};
JOB_DATA(struct person_export, export_of)
extern const struct job_kind job_export_person; /* .account.name -> the rest */

enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_NO_ACCOUNT,
    OBSTACLE_UNFINISHED_GAME,
    OBSTACLE_NAME_TAKEN,
    OBSTACLE_LAST_ADMIN, /* who is deleting their own account */
    OBSTACLE_BAD_TICKET,
    OBSTACLE_TOO_MANY_APPLICANTS,
};

struct person_change {
    struct account account;
    char new_name[NAME_SIZE]; /* DELETED_NAME to erase them */
    bool is_own;              /* they have asked for it themselves */
    bool is_by_admin;
    char author[RULER_SIZE];
    enum obstacle obstacle;
    uint64_t game; /* that is unfinished */
};
JOB_DATA(struct person_change, person_change_of)
extern const struct job_kind job_check_change;  /* -> .obstacle */
extern const struct job_kind job_change_person; /* -> `succeeded`, or .obstacle */

static inline bool person_is_erased(const struct person_change *change)
{
    return strcmp(change->new_name, DELETED_NAME) == 0;
}

/* Once it is back, what has been erased is in no file of the data folder. */
extern const struct job_kind job_scrub;
