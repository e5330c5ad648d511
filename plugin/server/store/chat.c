/* What has been said. */
#include "server/store/chat.h"

#include <stdlib.h>

#include "server/store/personal.h"

enum { SWEPT_LINES = 1000 }; /* of each kind by one job, so that no move waits long for its commit */

#define SELECT_LINES "SELECT " LINE_COLUMNS ", address, is_unread FROM chat "
#define OF_REALM " AND realm = " REALM " "

void store_read_line(sqlite3_stmt *row, struct chat_line *line)
{
    enum {
        ID,
        AT,
        CHANNEL,
        NAME,
        IDENTITY,
        IS_GUEST,
        IS_PROGRAM,
        TO,
        TO_IDENTITY,
        SAID,
        PLACE,
        DISPLAY_NAME,
        ADDRESS,
        IS_UNREAD
    };
    *line = (struct chat_line){.id = (uint64_t)sqlite3_column_int64(row, ID),
                               .unix_s = sqlite3_column_int64(row, AT),
                               .from.identity = (uint64_t)sqlite3_column_int64(row, IDENTITY),
                               .from.is_guest = sqlite3_column_int(row, IS_GUEST),
                               .from.is_program = sqlite3_column_int(row, IS_PROGRAM),
                               .to_identity = (uint64_t)sqlite3_column_int64(row, TO_IDENTITY),
                               .is_unread = sqlite3_column_int(row, IS_UNREAD)};
    line->channel = column_choice(row, CHANNEL, channel_names, CHANNEL_COUNT);
    COPY_TEXT(line->place.text, column_text(row, PLACE));
    COPY_TEXT(line->from.name, column_text(row, NAME));
    COPY_TEXT(line->from.display_name, column_text(row, DISPLAY_NAME));
    COPY_TEXT(line->from.address, column_text(row, ADDRESS));
    COPY_TEXT(line->to, column_text(row, TO));
    COPY_TEXT(line->text, column_text(row, SAID));
}

uint64_t store_last_line_id(struct database *database)
{
    int64_t id = database_number(database, QUERY(database, "SELECT max(id) FROM chat"));
    database_forgive(database); /* games can go on without their chat */
    return (uint64_t)id;
}

static void keep_line(struct database *database, struct job *job)
{
    const struct chat_line *line = chat_line_of(job);
    EXECUTE(database,
            "INSERT INTO chat (" LINE_COLUMNS ", address, is_unread, realm) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, " REALM ")",
            INTEGER(line->id), INTEGER(line->unix_s), TEXT(channel_names[line->channel]),
            TEXT(line->from.name), INTEGER(line->from.identity), INTEGER(line->from.is_guest),
            INTEGER(line->from.is_program), TEXT(line->to), INTEGER(line->to_identity), TEXT(line->text),
            TEXT(line->place.text), TEXT(line->from.display_name), TEXT(line->from.address),
            INTEGER(line->is_unread));
    EXECUTE(database,
            "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE place = ?1" OF_REALM
            "ORDER BY id DESC LIMIT -1 OFFSET ?2)",
            TEXT(line->place.text), INTEGER(MAX_PLACE_LINES));
}

static void move_chat(struct database *database, struct job *job)
{
    EXECUTE(database, "UPDATE chat SET place = ?2 WHERE place = ?1" OF_REALM,
            TEXT(chat_move_of(job)->from.text), TEXT(chat_move_of(job)->to.text));
}

/* ---- Reading ---- */

static sqlite3_stmt *query_lines(struct database *database, const struct chat_reading *reading)
{
#define BOUNDS                                                                                               \
    TEXT(reading->reader.name), INTEGER(reading->reader.identity), INTEGER(reading->since_unix_s),           \
        INTEGER(reading->before ?: INT64_MAX), INTEGER(reading->most + 1)
#define WITHIN_BOUNDS OF_REALM "AND at > ?3 AND id < ?4 ORDER BY id DESC LIMIT ?5"
    if (reading->kind == READ_UNREAD)
        return QUERY(database, SELECT_LINES "WHERE " READER_WAS_TOLD " AND is_unread" WITHIN_BOUNDS, BOUNDS);
    if (reading->kind == READ_CONVERSATION)
        return QUERY(database,
                     SELECT_LINES "WHERE +channel = 'tell' AND (" READER_SPOKE
                                  " AND +listener = ?6 OR " READER_WAS_TOLD
                                  " AND +speaker = ?6)" WITHIN_BOUNDS,
                     BOUNDS, TEXT(reading->partner));
    return QUERY(database,
                 SELECT_LINES "INDEXED BY chat_by_place WHERE place IN (?6, ?7) AND " READER_MAY_READ
                              " AND NOT (?8 AND channel = 'kibitz' AND NOT " READER_SPOKE ")" WITHIN_BOUNDS,
                 BOUNDS, TEXT(reading->places[0].text), TEXT(reading->places[1].text),
                 INTEGER(reading->hides_kibitz));
}

static int compare_lines(const void *one, const void *other)
{
    return ((const struct chat_line *)one)->id < ((const struct chat_line *)other)->id ? -1 : 1;
}

static void read_chat(struct database *database, struct job *job)
{
    struct chat_reading *reading = chat_reading_of(job);
    struct chat_lines *lines = &reading->lines;
    lines->count = 0;
    if (reading->finished.card.id)
        store_read_finished_game(database, &reading->finished);
    for (sqlite3_stmt *query = query_lines(database, reading); database_row(database, query);)
        store_read_line(query, APPEND(lines->rows, lines->count));
    reading->has_more = lines->count > reading->most;
    lines->count -= reading->has_more;
    if (lines->count)
        qsort(lines->rows, (size_t)lines->count, sizeof *lines->rows, compare_lines);
}

/* With max(), SQLite takes the other columns from the row that has it. */
static void list_conversations(struct database *database, struct job *job)
{
    enum { PARTNER, LAST_LINE, AT, SAID, IS_OWN, UNREAD };
    struct conversations *list = conversations_of(job);
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT iif(" READER_SPOKE ", listener, speaker) COLLATE NOCASE AS partner, max(id) AS last, at, "
        "substr(text, 1, ?5), " READER_SPOKE ", sum(is_unread AND " READER_WAS_TOLD ") AS unread FROM chat "
        "WHERE (" READER_SPOKE " OR " READER_WAS_TOLD ") AND +channel = 'tell' AND +at > ?3" OF_REALM
        "GROUP BY partner ORDER BY unread > 0 DESC, last DESC LIMIT ?4",
        TEXT(list->reader.name), INTEGER(list->reader.identity), INTEGER(list->since_unix_s),
        INTEGER(MAX_CONVERSATIONS), INTEGER(OPENING_CHARACTERS));
    for (list->count = 0; database_row(database, query); list->count++) {
        struct conversation_row *row = &list->rows[list->count];
        *row = (struct conversation_row){.last_line = (uint64_t)sqlite3_column_int64(query, LAST_LINE),
                                         .unix_s = sqlite3_column_int64(query, AT),
                                         .is_own = sqlite3_column_int(query, IS_OWN),
                                         .unread_count = sqlite3_column_int(query, UNREAD)};
        COPY_TEXT(row->name, column_text(query, PARTNER));
        COPY_TEXT(row->opening, column_text(query, SAID));
    }
}

static void mark_read(struct database *database, struct job *job)
{
    const struct read_mark *mark = read_mark_of(job);
    job->succeeded = EXECUTE(database,
                             "UPDATE chat SET is_unread = 0 WHERE " READER_WAS_TOLD
                             " AND is_unread AND (?3 = '' OR +speaker = ?3) AND id <= ?4",
                             TEXT(mark->reader.name), INTEGER(mark->reader.identity), TEXT(mark->partner),
                             INTEGER(mark->last_line));
}

static void find_listener(struct database *database, struct job *job)
{
    struct letter *letter = letter_of(job);
    const struct chat_line *line = &letter->line;
    COPY_TEXT(letter->listener.name, line->to);
    job->succeeded = store_read_account(database, &letter->listener, NULL);
    if (!job->succeeded)
        return;
    store_read_profile(database, letter->listener.identity, &letter->profile);
    letter->unread_count =
        (int)database_number(database, QUERY(database,
                                             "SELECT count(*) FROM chat WHERE " READER_SPOKE
                                             " AND listener = ?3 AND +channel = ?4 AND is_unread",
                                             TEXT(line->from.name), INTEGER(line->from.identity),
                                             TEXT(line->to), TEXT(channel_names[line->channel])));
}

static void trace_speaker(struct database *database, struct job *job)
{
    struct trace *trace = trace_of(job);
    struct chat_line line;
    sqlite3_stmt *query =
        QUERY(database, SELECT_LINES "WHERE speaker = ?1 AND at > ?2" OF_REALM "ORDER BY id DESC LIMIT 1",
              TEXT(trace->speaker.name), INTEGER(trace->since_unix_s));
    while (database_row(database, query)) {
        store_read_line(query, &line);
        job->succeeded = true;
    }
    if (job->succeeded)
        trace->speaker = line.from;
}

static void sweep_talk(struct database *database, struct job *job)
{
    const struct expiry *expiry = expiry_of(job);
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        job->succeeded |= EXECUTE(
            database,
            "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE channel = ?1 AND at <= ?2 LIMIT ?3)",
            TEXT(channel_names[channel]), INTEGER(expiry->chat_unix_s[channel]), INTEGER(SWEPT_LINES));
    job->succeeded |= EXECUTE(
        database,
        "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE id <= (SELECT max(id) FROM chat) - ?1 LIMIT ?2)",
        INTEGER(MAX_KEPT_LINES), INTEGER(SWEPT_LINES));
    EXECUTE(database, "DELETE FROM shuns WHERE until <= ?1", INTEGER(expiry->now_unix_s));
    job->succeeded |= store_sweep_moderation(database, expiry->reports_unix_s);
}

const struct job_runner chat_runners[] = {
    {&job_keep_line, keep_line},
    {&job_move_chat, move_chat},
    {&job_read_chat, read_chat},
    {&job_list_conversations, list_conversations},
    {&job_mark_read, mark_read},
    {&job_find_listener, find_listener},
    {&job_trace_speaker, trace_speaker},
    {&job_sweep_talk, sweep_talk},
    {0},
};

const struct holding chat_holdings[] = {
    {"chat",
     "SELECT " AS_MOMENT(
         "at") " AS at, channel, iif(channel = 'tell', NULL, place) AS place, speaker, "
               "nullif(listener, '') AS listener, text, iif(speaker_identity = :identity, address, NULL) AS address FROM chat "
               "WHERE speaker = :name AND speaker_identity = :identity OR listener = :name AND listener_identity = :identity "
               "ORDER BY id",
     RENAME_IN_LINES("chat"), ERASE_FROM_LINES("chat")},
    {0},
};
