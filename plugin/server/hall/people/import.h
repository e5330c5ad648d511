/* A club's list of members, on its way from a spreadsheet into accounts. The clerk reads the rows, and the
 * store finds out who is who and makes the rest. */
#pragma once

#include "server/base/log.h"
#include "server/hall/people/members.h"

enum {
    MAX_IMPORTED = 2000, /* rows of one file, so that the answer fits a connection's output */
    MAX_REMARKS_SHOWN = 1000,
    QUOTED_SIZE = 64,
};

enum import_outcome { IMPORT_LEFT_OUT, IMPORT_ADDED, IMPORT_UPDATED, IMPORT_UNCHANGED, IMPORT_OUTCOMES };
extern const char *const import_outcome_names[IMPORT_OUTCOMES];

/* What a spreadsheet says of one person. */
struct particulars {
    char login[NAME_SIZE]; /* or empty */
    struct details details;
    int birth_year, class_number;
    bool is_child;
};

struct import_row {
    int line;
    struct particulars particulars;
    char stem[NAME_SIZE]; /* from which to make a name, if there is no login */
    bool is_faulty;

    uint64_t new_identity; /* both drawn by the hall, in case they are needed */
    struct ticket ticket;

    enum import_outcome outcome;
    struct account account;
    bool has_ticket;
};

enum remark_kind {
    /* Problems, for which the row is left out. */
    REMARK_NO_NAME,
    REMARK_BAD_NAME,
    REMARK_BAD_LOGIN,
    REMARK_RESERVED_LOGIN,
    REMARK_NO_LOGIN,
    REMARK_TOO_LONG,
    REMARK_BAD_EMAIL,
    REMARK_BAD_RANK,
    REMARK_BAD_BIRTH,
    REMARK_BAD_CHILD,
    REMARK_STRAY_CELL,
    REMARK_SAME_LOGIN,  /* as the line `number` */
    REMARK_SAME_PERSON, /* likewise */
    REMARK_LOGIN_TAKEN,
    REMARK_IN_DOUBT,

    /* Notes. */
    REMARK_LEFT_ALONE,
    REMARK_OTHER_NAME,
    REMARK_UNREAD_COLUMN,
    REMARK_NO_HEADER,
    REMARK_ENCODING_GUESSED,
    REMARK_AGES_UNKNOWN,    /* of `number` people */
    REMARK_CHILDREN_MARKED, /* likewise */
    REMARK_RANKS_RAISED,    /* likewise */
};

struct remark {
    enum remark_kind kind;
    int line; /* 0 for the whole file */
    char quoted[QUOTED_SIZE];
    int number;
};

static inline bool remark_is_problem(const struct remark *remark)
{
    return remark->kind < REMARK_LEFT_ALONE;
}

struct phrase remark_phrase(const struct remark *remark);

/* What it points to is freed with its job. */
struct import {
    struct buffer bytes;
    char encoding[40]; /* or empty, to have it worked out */
    bool is_trial, is_bridged;
    int weakest_class;
    int child_age; /* below which a member is marked as a child; or 0 */
    int64_t unix_s;

    struct failure failure; /* why the file cannot be read at all */
    struct import_row *rows;
    struct remark *remarks;
    int row_count, remark_count, reader_remark_count;
};
JOB_DATA(struct import, import_of)

extern const struct job_kind job_read_members; /* .bytes, .encoding -> .rows, .remarks; or .failure */
extern const struct job_kind job_try_import, job_import; /* -> each row's outcome, and more remarks */

/* `quoted` is clean UTF-8, and is cut short between characters if need be. */
struct remark *import_remark(struct import *import, enum remark_kind kind, int line, const char *quoted);
int import_count(const struct import *import, enum import_outcome outcome);
struct phrase import_summary(const struct import *import);
