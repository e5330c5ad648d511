#include "server/hall/people/import.h"

#include <stdlib.h>
#include <string.h>

#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

enum { WELCOME_DAYS = 60 };

const char *const import_outcome_names[IMPORT_OUTCOMES] = {"left_out", "added", "updated", "unchanged"};

struct remark *import_remark(struct import *import, enum remark_kind kind, int line, const char *quoted)
{
    struct remark *remark = APPEND(import->remarks, import->remark_count);
    *remark = (struct remark){kind, line};
    size_t length = strnlen(quoted, QUOTED_SIZE - 1);
    while ((quoted[length] & 0xC0) == 0x80)
        length--;
    memcpy(remark->quoted, quoted, length);
    return remark;
}

struct phrase remark_phrase(const struct remark *remark)
{
    const char *quoted = remark->quoted;
    switch (remark->kind) {
    case REMARK_NO_NAME:
        return phrase_print("The name is missing.");
    case REMARK_BAD_NAME:
        return phrase_print("\"%s\" is not a person's name.", quoted);
    case REMARK_BAD_LOGIN:
        return phrase_print(
            "\"%s\" cannot be a login. Use 1 to 10 letters (A to Z) and digits, or leave it empty.", quoted);
    case REMARK_RESERVED_LOGIN:
        return phrase_print("The name %s is reserved. Choose another.", quoted);
    case REMARK_NO_LOGIN:
        return phrase_print("The login is missing. Give the member's name on the old server.");
    case REMARK_TOO_LONG:
        return phrase_print("\"%s\" is too long. Please shorten it.", quoted);
    case REMARK_BAD_EMAIL:
        return phrase_print("\"%s\" is not one e-mail address such as ann@example.org.", quoted);
    case REMARK_BAD_RANK:
        return phrase_print("\"%s\" is not a rank such as 12k or 3d.", quoted);
    case REMARK_BAD_BIRTH:
        return phrase_print("\"%s\" is not a clear year or date of birth. Write it as 2014 or 2014-03-25.",
                            quoted);
    case REMARK_BAD_CHILD:
        return phrase_print("\"%s\" does not say whether this is a child. Write yes or no.", quoted);
    case REMARK_STRAY_CELL:
        return phrase_print("\"%s\" is in a column that has no heading.", quoted);
    case REMARK_SAME_LOGIN:
        return phrase_print("Line %d has the login %s too.", remark->number, quoted);
    case REMARK_SAME_PERSON:
        return phrase_print("This seems to be the same person as on line %d. If not, give each a login.",
                            remark->number);
    case REMARK_LOGIN_TAKEN:
        return phrase_print("The login %s belongs to somebody else. Choose another.", quoted);
    case REMARK_IN_DOUBT:
        return phrase_print("Is this the member %s? If so, give that as the login. If not, give a new login.",
                            quoted);
    case REMARK_LEFT_ALONE:
        return phrase_print("The account %s was not made by an import, so it is left as it is.", quoted);
    case REMARK_OTHER_NAME:
        return phrase_print("This member is already here as %s, and keeps that name.", quoted);
    case REMARK_UNREAD_COLUMN:
        return phrase_print("The column \"%s\" is not imported.", quoted);
    case REMARK_NO_HEADER:
        return phrase_print("The file has no heading such as Name, so \"%s\" is taken for a member.", quoted);
    case REMARK_ENCODING_GUESSED:
        return phrase_print(
            "The file was read as %s, which is a guess. If the names look wrong, name its encoding.", quoted);
    case REMARK_AGES_UNKNOWN:
        return phrase_print("Rows without a year of birth, which are taken for adults: %d.", remark->number);
    case REMARK_CHILDREN_MARKED:
        return phrase_print("Members who get the mark of a child: %d.", remark->number);
    case REMARK_RANKS_RAISED:
        break;
    }
    return phrase_plural(
        (unsigned long)remark->number, "The ranks here go down to %s. %d weaker rank is taken as that.",
        "The ranks here go down to %s. %d weaker ranks are taken as that.", quoted, remark->number);
}

int import_count(const struct import *import, enum import_outcome outcome)
{
    int count = 0;
    for (int i = 0; i < import->row_count; i++)
        count += import->rows[i].outcome == outcome;
    return count;
}

struct phrase import_summary(const struct import *import)
{
    const struct phrase *counts =
        PHRASE("New: %d. Updated: %d. Unchanged: %d. Left out: %d.", import_count(import, IMPORT_ADDED),
               import_count(import, IMPORT_UPDATED), import_count(import, IMPORT_UNCHANGED),
               import_count(import, IMPORT_LEFT_OUT));
    return import->is_trial ? phrase_print("This was a trial run, and nothing is stored. %p", counts)
                            : phrase_print("The list is imported. %p", counts);
}

static void free_import(struct job *job)
{
    buffer_free(&import_of(job)->bytes);
    free(import_of(job)->rows);
    free(import_of(job)->remarks);
}

#define WITH_IMPORT .data_size = sizeof(struct import), .free = free_import, .about = "the list of members"
const struct job_kind job_read_members = {AT_CLERK, WITH_IMPORT};
const struct job_kind job_try_import = {AT_STORE, WITH_IMPORT};
const struct job_kind job_import = {AT_STORE, JOB_WRITES, WITH_IMPORT};

/* Problems first, since only so many remarks are shown. */
static int compare_remarks(const void *first, const void *second)
{
    const struct remark *one = first, *other = second;
    return remark_is_problem(other) - remark_is_problem(one) ?: one->line - other->line
                                                             ?: (int)one->kind - (int)other->kind
                                                             ?: one->number - other->number;
}

static void update_players(struct hall *hall, struct job *job)
{
    const struct import *import = import_of(job);
    for (int i = 0; i < import->row_count && !import->is_trial; i++) {
        const struct account *account = &import->rows[i].account;
        if (import->rows[i].outcome != IMPORT_UPDATED)
            continue;
        player_update(hall, account);
        if (account->privacy.is_child && player_find(hall, account->name))
            privacy_set(hall, account);
    }
}

static void after_import(struct call *call, struct job *job)
{
    struct import *import = import_of(job);
    if (import->remark_count)
        qsort(import->remarks, (size_t)import->remark_count, sizeof *import->remarks, compare_remarks);
    if (!import->is_trial)
        LOG(call->hall, "by %s: %s", call_author(call), import_summary(import).text);
    reply(call, MESSAGE(MESSAGE_IMPORT, .import = {import, link_base_of(call->hall)}));
}

static void after_reading(struct call *call, struct job *job)
{
    if (!job->succeeded) {
        refuse(call, "bad_file", "The list cannot be read: %s", import_of(job)->failure.text);
        return;
    }
    struct job *next = job_new(import_of(job)->is_trial ? &job_try_import : &job_import);
    struct import *import = import_of(next);
    *import = *import_of(job);
    *import_of(job) = (struct import){0};
    import->reader_remark_count = import->remark_count;
    for (struct import_row *row = import->rows; row < import->rows + import->row_count; row++) {
        row->new_identity = hall_random(call->hall);
        row->ticket = ticket_new(call->hall, TICKET_WELCOME, DAYS(WELCOME_DAYS));
    }
    next->follow_up = update_players;
    call_defer(call, next, after_import);
}

static void run_importusers(struct call *call)
{
    struct hall *hall = call->hall;
    if (!call->session->upload.length) {
        refuse(call, "no_file", "Send the file with upload first.");
        return;
    }
    struct job *job = job_new(&job_read_members);
    struct import *import = import_of(job);
    *import = (struct import){.bytes = call->session->upload,
                              .is_trial = call_argument(call, "trial")->is_on,
                              .is_bridged = hall->setup.upstream,
                              .weakest_class = hall_weakest_class(hall),
                              .child_age = call_argument(call, "child_age")->number,
                              .unix_s = hall_unix_s(hall)};
    call->session->upload = (struct buffer){0};
    COPY_TEXT(import->encoding, call_word(call, "encoding") ?: "");
    call_defer(call, job, after_reading);
}

// clang-format off
const struct command import_commands[] = {
    {"importusers", NULL, FOR_ADMINS, run_importusers,
     "Make accounts from a spreadsheet that was saved as CSV and sent with upload.\n"
     "With TRIAL on, it only shows what would happen. Importing a list again doubles nobody.\n"
     "Those who may be younger than CHILD_AGE are marked as children.",
     {MAY("trial", SWITCH), MAY("child_age", NUMBER), MAY("encoding", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
