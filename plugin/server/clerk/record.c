/* A game record that is to become a study. */
#include "server/clerk/record.h"

#include "server/base/memory.h"
#include "server/text/encoding.h"
#include "server/text/text.h"

static bool decode(struct record_upload *file, struct buffer *text)
{
    char declared[ENCODING_NAME_SIZE];
    if (!*file->encoding) {
        struct encoding chosen = encoding_choose(file->bytes.bytes, file->bytes.length,
                                                 encoding_declared_in_record(&file->bytes, declared));
        COPY_TEXT(file->encoding, chosen.name);
        file->is_encoding_guessed = chosen.is_guess;
    }
    buffer_add(text, "", 0);
    if (!encoding_decode(file->encoding, file->bytes.bytes, file->bytes.length, text)) {
        file->fault = phrase_print("The encoding must be a name such as UTF-8, Windows-1252 or Shift_JIS.");
        return false;
    }
    file->has_gaps = encoding_has_gaps(text);
    return true;
}

static int line_at(const struct buffer *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && i < text->length; i++)
        line += text->bytes[i] == '\n' || (text->bytes[i] == '\r' && text->bytes[i + 1] != '\n');
    return line;
}

/* The other games of a collection are only counted. */
static ta_tree *read_wanted_game(struct record_upload *file, const struct buffer *text)
{
    ta_tree *wanted = NULL;
    size_t offset = 0;
    do {
        ta_tree *tree;
        ta_sgf_error error;
        bool is_wanted = ++file->game_count == file->game_number;
        ta_tree_read(text->bytes, text->length, &offset, is_wanted ? TA_WHOLE_TREE : TA_MAIN_LINE, &tree,
                     &error);
        if (is_wanted && !tree) {
            file->fault = phrase_print("The record cannot be read. Line %d: %s", line_at(text, error.offset),
                                       error.message);
            return NULL;
        }
        if (is_wanted)
            wanted = tree;
        else
            ta_tree_free(tree);
    } while (ta_sgf_find(text->bytes, text->length, offset) < text->length);
    if (!wanted)
        file->fault = phrase_print("The last game of that file is number %d.", file->game_count);
    return wanted;
}

static void find_title(struct record_upload *file, const ta_tree *tree)
{
    const char *black = ta_tree_value(tree, TA_ROOT, "PB", 0), *white = ta_tree_value(tree, TA_ROOT, "PW", 0);
    struct buffer title = {0};
    if (black && white && *black && *white)
        buffer_print(&title, "%s – %s", black, white);
    else
        buffer_print(&title, "%s", ta_tree_value(tree, TA_ROOT, "GN", 0) ?: "");
    text_copy_sanitized(file->title, sizeof file->title, title.bytes, title.length);
    buffer_free(&title);
}

bool clerk_read_record(struct record_upload *file)
{
    struct buffer text = {0};
    ta_tree *tree = decode(file, &text) ? read_wanted_game(file, &text) : NULL;
    buffer_free(&text);
    if (!tree)
        return false;
    find_title(file, tree);
    file->nodes = nodes_of_tree(tree);
    ta_node node = TA_ROOT;
    while (node && nodes_check(&file->nodes, node, &file->fault))
        node = ta_tree_walk(tree, node, TA_ROOT);
    if (node)
        nodes_free(&file->nodes); /* here, and not on the loop */
    return !node;
}
