/* Lines of chat as rows, which the tables `chat` and `evidence` have alike. */
#pragma once

#include "server/hall/talk/jobs.h"
#include "server/store/database.h"

#define LINE_COLUMNS                                                                                         \
    "id, at, channel, speaker, speaker_identity, is_guest, is_program, listener, listener_identity, text, place, display_name"

/* Conditions for a query in which ?1 is the reader's name and ?2 their identity. */
#define READER_SPOKE "(speaker = ?1 AND speaker_identity = ?2)"
#define READER_WAS_TOLD "(listener = ?1 AND listener_identity = ?2)"
#define IS_PUBLIC "listener_identity = 0"
#define READER_MAY_READ "(" IS_PUBLIC " OR " READER_SPOKE " OR " READER_WAS_TOLD ")"

/* From a row that has LINE_COLUMNS, an address and whether it is unread. */
void store_read_line(sqlite3_stmt *row, struct chat_line *line);

/* For the holdings. A line that a block has kept from the person has only their name. */
#define RENAME_IN_LINES(table)                                                                               \
    "UPDATE " table " SET speaker = :new_name WHERE speaker = :name AND speaker_identity = :identity;"       \
    "UPDATE " table                                                                                          \
    " SET listener = :new_name WHERE listener = :name AND listener_identity IN (:identity, 1);"
/* An opponent keeps their own side of a game's chat. A private conversation goes whole. */
#define ERASE_FROM_LINES(table)                                                                              \
    "DELETE FROM " table " WHERE speaker = :name OR listener = :name AND channel = 'tell';"                  \
    "UPDATE " table " SET listener = :new_name, listener_identity = 1 WHERE listener = :name;"               \
    "UPDATE " table " SET text = replace_word(text, :name, :new_name) WHERE text LIKE '%' || :name || '%';"
