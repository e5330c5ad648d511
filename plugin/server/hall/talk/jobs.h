/* The jobs of chat and privacy. */
#pragma once

#include "server/hall/job.h"
#include "server/hall/model.h"
#include "server/hall/play/jobs.h"

JOB_DATA(struct chat_line, chat_line_of)
extern const struct job_kind job_keep_line; /* and drops what its place has beyond MAX_PLACE_LINES */

struct chat_move {
    struct chat_place from, to;
};
JOB_DATA(struct chat_move, chat_move_of)
extern const struct job_kind job_move_chat;

/* Of any kind, a reader gets only the public lines and those that they spoke or were told. */
struct chat_reading {
    enum { READ_PLACES, READ_CONVERSATION, READ_UNREAD } kind;
    struct account reader;
    struct chat_place places[2]; /* the second may be empty */
    char partner[NAME_SIZE];
    uint64_t game_id;  /* whose chat is among them, or 0 */
    bool hides_kibitz; /* from one who has yet to finish that game */
    uint64_t before;   /* the id of a line, or 0 */
    int keep_days, most;
    int64_t since_unix_s;

    struct chat_lines lines; /* the latest; freed with the job */
    bool has_more;
    struct stored_game finished; /* .card.id -> the rest, for the gate; its record is freed with the job */
};
JOB_DATA(struct chat_reading, chat_reading_of)
extern const struct job_kind job_read_chat;

struct conversations {
    struct account reader;
    int64_t since_unix_s;
    struct conversation_row rows[MAX_CONVERSATIONS]; /* the unread first, and then the latest */
    int count;
};
JOB_DATA(struct conversations, conversations_of)
extern const struct job_kind job_list_conversations;

struct read_mark {
    struct account reader;
    char partner[NAME_SIZE]; /* empty for everybody */
    uint64_t last_line;
};
JOB_DATA(struct read_mark, read_mark_of)
extern const struct job_kind job_mark_read; /* -> `succeeded` if any was unread */

/* A private line for somebody who is away. */
struct letter {
    struct chat_line line;
    const char *command; /* that the server upstream gets, if there is no such account here */
    struct account listener;
    struct profile profile; /* freed with the job */
    int unread_count;       /* from this speaker */
};
JOB_DATA(struct letter, letter_of)
extern const struct job_kind
    job_find_listener; /* .line -> the rest, and `succeeded` if there is an account */

/* Where somebody last spoke from. */
struct trace {
    struct speaker speaker;
    int64_t since_unix_s;
    struct account asker;
};
JOB_DATA(struct trace, trace_of)
extern const struct job_kind job_trace_speaker; /* .speaker.name -> .speaker */

JOB_DATA(struct account, privacy_owner_of)
extern const struct job_kind job_save_privacy;

/* What is older than these goes, a part at a time. */
struct expiry {
    int64_t chat_unix_s[CHANNEL_COUNT], reports_unix_s, now_unix_s;
};
JOB_DATA(struct expiry, expiry_of)
extern const struct job_kind job_sweep_talk; /* -> `succeeded` if there is more */
