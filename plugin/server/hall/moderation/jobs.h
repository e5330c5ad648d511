/* The jobs of reports, and of the moderators' log. */
#pragma once

#include "server/hall/job.h"
#include "server/hall/model.h"

/* Stores a report, with a copy of the chat that its reporter had to do with. */
struct filing {
    struct conduct_report report; /* with a name, a line or both */
    struct speaker reporter;
    struct chat_place watched[MAX_WATCHED_GAMES + 1]; /* only their audiences may report a study's line */
    bool is_accused_here;
    enum filing_outcome { FILED, FILING_OF_NOBODY, FILING_OF_SELF, FILING_REPEATED, FILING_TOO_MANY } outcome;
};
JOB_DATA(struct filing, filing_of)
extern const struct job_kind job_file_report;

/* A moderator gets nothing of the reports about themselves. `barred` is their name, or empty for an admin. */
struct report_reading {
    char barred[NAME_SIZE];
    bool wants_closed;
    uint64_t from;               /* open ones are listed after this id, and closed ones before it; or 0 */
    struct conduct_report *rows; /* freed with the job, as are the lines */
    int count, open_count;
    bool has_more;
    struct chat_lines lines;
};
JOB_DATA(struct report_reading, report_reading_of)
extern const struct job_kind job_list_reports;
extern const struct job_kind job_read_evidence; /* of the report .from -> one row, and .lines */

struct resolution {
    char barred[NAME_SIZE];
    struct deed deed; /* which gets the name */
    struct account reporter;
};
JOB_DATA(struct resolution, resolution_of)
extern const struct job_kind job_resolve_report; /* -> `succeeded` if it was open */

typedef void deed_step(struct call *call, struct deed *deed, const struct account *subject);

struct aimed_deed {
    struct deed deed;
    struct account subject; /* a guest's, if there is no account of that name */
    deed_step *step;
};
JOB_DATA(struct aimed_deed, aimed_deed_of)
extern const struct job_kind job_find_subject; /* .deed.name -> .subject */
extern const struct job_kind job_read_deed;    /* .deed.id -> .deed, .subject */
extern const struct job_kind job_save_deed;
extern const struct job_kind job_undo_deed; /* marks it, and opens a report that it had resolved */

struct deed_reading {
    char barred[NAME_SIZE], name[NAME_SIZE]; /* each may be empty */
    uint64_t before;
    struct deed *rows; /* freed with the job */
    int count;
    bool has_more;

    /* For a greeting. */
    struct account player;
    int unread_count, open_report_count;
};
JOB_DATA(struct deed_reading, deed_reading_of)
extern const struct job_kind job_list_deeds;
extern const struct job_kind job_read_greeting; /* .player -> the counts, and their untold warnings */
extern const struct job_kind job_mark_told;     /* .name, .before */

void deed_reading_free(struct job *job);
#define WITH_DEED_READING .data_size = sizeof(struct deed_reading), .free = deed_reading_free
