/* No shown line of chat, report or edit of a study is lost. Each leaves a *receipt*, which holds once the
 * batch is stored that its message waits for, and the next start is held to those. */
#include <stdlib.h>

#include "world.h"

struct receipt {
    enum { OF_LINE, OF_REPORT, OF_STUDY } kind;
    uint64_t batch, id, hash;
    char text[WORD_SIZE];
};

static struct receipt *receipts;
static int receipt_count;
static uint64_t last_shown_batch;

static uint64_t hash_node(int64_t node, int64_t parent, const char *text)
{
    return mix_text(mix(mix(1, (int)node), (int)parent), text);
}

/* A sum, so the order of the nodes does not matter. */
static uint64_t hash_shown_study(const struct nodes *nodes)
{
    uint64_t sum = 0;
    for (ta_node node = TA_ROOT; node <= nodes->highest; node++) {
        struct node_image image = nodes_image(nodes, node);
        sum += image.text ? hash_node(node, image.parent, image.text) : 0;
        free(image.text);
    }
    return sum;
}

static uint64_t hash_stored_study(uint64_t id)
{
    uint64_t sum = 0;
    sqlite3_stmt *query =
        QUERY(&world.database, "SELECT node, parent, sgf FROM study_nodes WHERE study = ?1", INTEGER(id));
    while (database_row(&world.database, query))
        sum +=
            hash_node(sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1), column_text(query, 2));
    return sum;
}

void receipts_take(const struct line *line, const struct message *message)
{
    struct receipt receipt = {.batch = world.awaited_batch};
    if (message->kind == MESSAGE_CHAT && message->chat.line->id) {
        receipt.kind = OF_LINE;
        receipt.id = message->chat.line->id;
        COPY_TEXT(receipt.text, message->chat.line->text);
    } else if (message->kind == MESSAGE_DONE && command_is_among(line->command, "|report|reportline|")) {
        receipt.kind = OF_REPORT;
        COPY_TEXT(receipt.text, line_last_word(line, "text"));
    } else if (message->kind == MESSAGE_STUDY_CHANGE) {
        receipt.kind = OF_STUDY;
        receipt.id = message->study_change.study.card->id;
        receipt.hash = hash_shown_study(message->study_change.study.nodes);
    } else {
        return;
    }
    const struct receipt *last = receipt_count ? &receipts[receipt_count - 1] : NULL;
    bool is_for_next_reader =
        last && receipt.kind == OF_LINE && last->kind == OF_LINE && last->id == receipt.id;
    if (!is_for_next_reader)
        *APPEND(receipts, receipt_count) = receipt;
}

void receipts_void(void)
{
    free(receipts);
    receipts = NULL;
    receipt_count = 0;
}

void receipts_close(void)
{
    last_shown_batch = world.stored_batch;
}

/* The store has the study as it was last shown, or as it became afterwards. */
static void check_study(const struct receipt *shown)
{
    uint64_t stored_hash = hash_stored_study(shown->id);
    bool is_found = false;
    for (const struct receipt *later = shown; later < receipts + receipt_count; later++) {
        if (later->kind != OF_STUDY || later->id != shown->id)
            continue;
        if (later != shown && later->batch <= last_shown_batch)
            return;
        is_found |= later->hash == stored_hash;
    }
    CHECK(is_found, "study %" PRIu64 " is not stored as it was shown", shown->id);
    COUNT(KEPT_STUDIES);
}

static void check_receipt(const struct receipt *receipt)
{
    struct database *database = &world.database;
    if (receipt->kind == OF_LINE) {
        CHECK(database_number(
                  database, QUERY(database, "SELECT count(*) FROM chat WHERE id = ?1 AND instr(text, ?2) = 1",
                                  INTEGER(receipt->id), TEXT(receipt->text))),
              "line %" PRIu64 " of chat was shown, and is lost: %s", receipt->id, receipt->text);
        COUNT(KEPT_LINES);
    } else if (receipt->kind == OF_REPORT) {
        CHECK(database_number(database, QUERY(database, "SELECT count(*) FROM reports WHERE text = ?1",
                                              TEXT(receipt->text))),
              "a report was confirmed, and is lost: %s", receipt->text);
        COUNT(KEPT_REPORTS);
    } else {
        check_study(receipt);
    }
}

void receipts_check(void)
{
    for (int i = 0; i < receipt_count && receipts[i].batch <= last_shown_batch; i++)
        check_receipt(&receipts[i]);
    receipts_void();
}
