#include "server/store/spool.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/base/memory.h"
#include "server/store/journal.h"

/* A slot is a line of text, "CHECKSUM NUMBER PREVIOUS GAME EVENT", filled up with spaces. None lies across
 * two pages or sectors, so only a reader who meets the writer can find one torn. */
enum { SLOT_BYTES = 256, SLOT_COUNT = 8192, CHECKSUM_BYTES = 16 };

/* FNV-1a, from a start that depends on the run, in hexadecimal. */
static void write_checksum(char checksum[CHECKSUM_BYTES], uint64_t run, const char *text, size_t length)
{
    uint64_t hash = 0xCBF29CE484222325 ^ run;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)text[i]) * 0x100000001B3;
    for (int digit = CHECKSUM_BYTES - 1; digit >= 0; digit--, hash >>= 4)
        checksum[digit] = "0123456789abcdef"[hash % 16];
}

bool spool_put(struct spool *spool, const struct journal_entry *entry)
{
    char slot[SLOT_BYTES], *text = slot + CHECKSUM_BYTES;
    size_t room = SLOT_BYTES - CHECKSUM_BYTES;
    size_t length = (size_t)snprintf(text, room, " %" PRIu64 " %" PRIu64 " %" PRIu64 " %s", entry->number,
                                     entry->previous, entry->game, entry->text);
    if (length >= room || spool->put_count - spool->stored_count == SLOT_COUNT)
        return false;
    write_checksum(slot, spool->run, text, length);
    memset(text + length, ' ', room - length);
    slot[SLOT_BYTES - 1] = '\n';
    off_t place = (off_t)(spool->put_count % SLOT_COUNT * SLOT_BYTES);
    if (pwrite(spool->descriptor, slot, SLOT_BYTES, place) != SLOT_BYTES)
        return false;
    spool->put_count++;
    return true;
}

bool spool_read(int descriptor, struct buffer *contents)
{
    char piece[16 * SLOT_BYTES];
    ssize_t count = 0;
    while (contents->length < (size_t)SLOT_COUNT * SLOT_BYTES &&
           (count = pread(descriptor, piece, sizeof piece, (off_t)contents->length)) > 0)
        buffer_add(contents, piece, (size_t)count);
    return count >= 0;
}

static uint64_t read_run(struct database *database)
{
    return (uint64_t)database_number(database, QUERY(database, "SELECT run FROM spool"));
}

static bool read_slot(const char *slot, uint64_t run, struct journal_entry *entry)
{
    char checksum[CHECKSUM_BYTES], text[SLOT_BYTES] = "", *rest = text;
    size_t length = SLOT_BYTES - CHECKSUM_BYTES - 1;
    memcpy(text, slot + CHECKSUM_BYTES, length);
    while (length && text[length - 1] == ' ')
        text[--length] = '\0';
    write_checksum(checksum, run, text, length);
    if (memcmp(checksum, slot, CHECKSUM_BYTES) != 0)
        return false;
    entry->number = strtoull(rest, &rest, 10);
    entry->previous = strtoull(rest, &rest, 10);
    entry->game = strtoull(rest, &rest, 10);
    COPY_TEXT(entry->text, rest + strspn(rest, " "));
    return true;
}

static int compare_numbers(const void *one, const void *other)
{
    const struct journal_entry *first = one, *second = other;
    return (first->number > second->number) - (first->number < second->number);
}

void spool_recover(struct database *database, const struct buffer *contents)
{
    uint64_t run = read_run(database);
    size_t slot_count = contents->length / SLOT_BYTES, count = 0;
    struct journal_entry *entries = allocate((slot_count + 1) * sizeof *entries);
    for (size_t i = 0; i < slot_count; i++)
        count += read_slot(contents->bytes + i * SLOT_BYTES, run, &entries[count]);
    if (slot_count && !count)
        log_warning(SPOOL_FILE " is passed over, since it is not from this database's last run");
    qsort(entries, count, sizeof *entries, compare_numbers);
    for (size_t i = 0; i < count; i++)
        journal_append_if_next(database, &entries[i]);
    free(entries);
}

/* Numbers that were never committed will be given out again, so each run's lines must be its own. */
static bool begin_run(struct spool *spool, const struct buffer *contents, struct database *database,
                      struct failure *cause)
{
    database_begin(database);
    spool_recover(database, contents);
    EXECUTE(database, "UPDATE spool SET run = random()");
    spool->run = read_run(database);
    if (!database_end(database))
        return fail(cause, "%s", database->error);
    return ftruncate(spool->descriptor, 0) == 0 || fail(cause, "%s", strerror(errno));
}

bool spool_open(struct spool *spool, int descriptor, struct database *database, struct failure *cause)
{
    *spool = (struct spool){.descriptor = descriptor};
    struct buffer contents = {0};
    bool is_open = spool_read(descriptor, &contents) ? begin_run(spool, &contents, database, cause)
                                                     : fail(cause, "%s", strerror(errno));
    buffer_free(&contents);
    return is_open;
}
