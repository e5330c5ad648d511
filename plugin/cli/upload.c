#include "cli/upload.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/hall.h"

enum { PIECE_BYTES = 1440 }; /* in base64, as much as one message holds */

struct piece {
    char number[16], data[sodium_base64_ENCODED_LEN(PIECE_BYTES, sodium_base64_VARIANT_ORIGINAL)];
};

static bool read_pieces(const char *path, struct piece **pieces, int *count, struct failure *failure)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return fail(failure, "cannot open %s: %s", path, strerror(errno));
    unsigned char bytes[PIECE_BYTES];
    size_t total = 0;
    for (size_t length; total <= MAX_UPLOAD_BYTES && (length = fread(bytes, 1, sizeof bytes, file));
         total += length) {
        struct piece *piece = APPEND(*pieces, *count);
        snprintf(piece->number, sizeof piece->number, "%d", *count - 1);
        sodium_bin2base64(piece->data, sizeof piece->data, bytes, length, sodium_base64_VARIANT_ORIGINAL);
    }
    bool is_read = !ferror(file) || fail(failure, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    return is_read && (total || fail(failure, "%s is empty", path)) &&
           (total <= MAX_UPLOAD_BYTES ||
            fail(failure, "%s is larger than %d MiB", path, MAX_UPLOAD_BYTES >> 20));
}

bool queue_upload(struct request_queue *queue, const char *path, struct failure *failure)
{
    bool is_read = read_pieces(path, &queue->pieces, &queue->piece_count, failure);
    for (int i = 0; i < queue->piece_count; i++)
        *APPEND(queue->requests, queue->count) =
            (struct request){command_find("upload"), {queue->pieces[i].number, queue->pieces[i].data}};
    return is_read;
}

void request_queue_free(struct request_queue *queue)
{
    free(queue->requests);
    free(queue->pieces);
}
