/* What the targets of SGF, GIB, NGF and UGF share. The text decides the format, so they differ in their
 * seeds. */
#pragma once

#include <tachiai/tree.h>

#include "fuzz.h"
#include "server/base/memory.h"
#include "server/text/encoding.h"

static inline char *sgf_of(const ta_tree *tree)
{
    size_t size = ta_tree_write(tree, NULL, 0) + 1;
    char *text = allocate(size);
    REQUIRE(ta_tree_write(tree, text, size) == size - 1 && strlen(text) == size - 1);
    return text;
}

/* What we write is read back with the same nodes. */
static inline void check_round_trip(const ta_tree *tree)
{
    char *text = sgf_of(tree);
    size_t offset = 0;
    ta_tree *copy;
    REQUIRE(ta_tree_read(text, strlen(text), &offset, TA_WHOLE_TREE, &copy, &(ta_sgf_error){0}) == TA_OK);
    REQUIRE(offset == strlen(text) - 1 && ta_tree_node_count(copy) == ta_tree_node_count(tree));
    for (ta_node node = TA_ROOT; node; node = ta_tree_walk(tree, node, TA_ROOT)) {
        const char *result = ta_tree_value(tree, node, "RE", 0);
        REQUIRE(ta_tree_set(copy, TA_ROOT, "RE", result) == TA_OK); /* which takes only FF[4]'s forms */
    }
    ta_tree_free(copy);
    free(text);
}

static inline void check_error(const ta_sgf_error *error, size_t length)
{
    REQUIRE(error->offset <= length && *error->message && is_printable_ascii(error->message));
}

static inline void read_games(const char *text, size_t length)
{
    static ta_sgf_record record;
    for (size_t offset = 0; ta_sgf_find(text, length, offset) < length;) {
        size_t start = offset;
        ta_sgf_error error;
        ta_board board;
        if (ta_sgf_read(text, length, &offset, &record, &error) != TA_OK ||
            ta_sgf_replay(&record, &board, &error) != TA_OK)
            check_error(&error, length);
        REQUIRE(offset > start && offset <= length);

        ta_tree *tree;
        if (ta_tree_read(text, length, &start, TA_WHOLE_TREE, &tree, &error) != TA_OK) {
            check_error(&error, length);
            continue;
        }
        for (int i = 0; ta_tree_note(tree, i); i++)
            REQUIRE(is_printable_ascii(ta_tree_note(tree, i)));
        check_round_trip(tree);
        ta_tree_free(tree);
    }
}

static inline int fuzz_record(const uint8_t *bytes, size_t length)
{
    read_games((const char *)bytes, length); /* as a host of the library might, with no NUL after it */

    if (length % 32) /* guessing an encoding takes far longer than all the rest */
        return 0;
    char name[ENCODING_NAME_SIZE];
    struct buffer file = {0}, utf8 = {0};
    buffer_add(&file, bytes, length);
    struct encoding encoding = encoding_choose(file.bytes, length, encoding_declared_in_record(&file, name));
    REQUIRE(encoding_decode(encoding.name, file.bytes, length, &utf8));
    if (utf8.length != length)
        read_games(utf8.bytes, utf8.length);
    buffer_free(&utf8);
    buffer_free(&file);
    return 0;
}
