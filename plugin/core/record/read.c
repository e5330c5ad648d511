/* Finding a game in a text, and choosing its reader. */
#include "core/record/reading.h"

static bool begins_with(ta_span text, const char *start)
{
    return ta_span_skip(&text, start);
}

static ta_record_format format_of_line(ta_span text)
{
    if (begins_with(text, "\\HS") || begins_with(text, "\\[G"))
        return TA_FORMAT_GIB;
    if (begins_with(text, "[Header]"))
        return TA_FORMAT_UGF;
    return ta_ngf_has_move_at(text) ? TA_FORMAT_NGF : TA_FORMAT_NONE;
}

/* The first sign of any format decides. NGF has none before its moves, so all before them is its header. */
static ta_record_format find_game(const char *text, size_t length, size_t *offset)
{
    if (*offset >= length) {
        *offset = length;
        return TA_FORMAT_NONE;
    }
    ta_span all = {text + *offset, length - *offset};
    ta_span_skip(&all, "\xEF\xBB\xBF"); /* a byte-order mark */
    bool begins_line = true;
    for (ta_span rest = all; rest.length; rest = span_from(rest, 1)) {
        ta_record_format format = ta_sgf_begins(rest) ? TA_FORMAT_SGF
                                  : begins_line       ? format_of_line(rest)
                                                      : TA_FORMAT_NONE;
        if (format != TA_FORMAT_NONE) {
            *offset = (size_t)((format == TA_FORMAT_NGF ? all.at : rest.at) - text);
            return format;
        }
        begins_line =
            *rest.at == '\n' || *rest.at == '\r' || (begins_line && (is_blank(*rest.at) || !*rest.at));
    }
    if (*offset == 0 && ta_ngf_is_header(all))
        return TA_FORMAT_NGF;
    *offset = length;
    return TA_FORMAT_NONE;
}

size_t ta_sgf_find(const char *text, size_t length, size_t offset)
{
    find_game(text, length, &offset);
    return offset;
}

ta_record_format ta_record_format_at(const char *text, size_t length, size_t offset)
{
    return find_game(text, length, &offset);
}

static bool is_lha_archive(const char *text, size_t length)
{
    return span_has((ta_span){text, length < 20 ? length : 20}, "-lh");
}

ta_status ta_tree_read(const char *text, size_t length, size_t *offset, ta_tree_extent extent, ta_tree **tree,
                       ta_sgf_error *error)
{
    static void (*const readers[])(struct reading *) = {[TA_FORMAT_SGF] = ta_read_sgf,
                                                        [TA_FORMAT_GIB] = ta_read_gib,
                                                        [TA_FORMAT_NGF] = ta_read_ngf,
                                                        [TA_FORMAT_UGF] = ta_read_ugf};
    *tree = NULL;
    size_t start = *offset;
    ta_record_format format = find_game(text, length, offset);
    if (format == TA_FORMAT_NONE) {
        (void)SGF_FAIL(error, start, "%s",
                       is_lha_archive(text, length)
                           ? "this is a packed file, such as a .ugz; unpack the record first"
                           : "there is no game here in SGF, GIB, NGF or UGF; a record in SGF begins with (;");
        return TA_BAD_RECORD;
    }
    struct reading reading = {
        text, {text + *offset, length - *offset}, extent, .error = error, .place = text + *offset};
    ta_reading_check(&reading, ta_tree_new(USUAL_SIZE, USUAL_SIZE, &reading.tree));
    if (reading.tree)
        readers[format](&reading);
    *offset = reading.tree ? length - reading.rest.length : length;
    if (reading.status == TA_OK)
        ta_reading_settle(&reading);
    if (reading.status == TA_OK)
        *tree = reading.tree;
    else
        ta_tree_free(reading.tree);
    return reading.status;
}

ta_status ta_sgf_read(const char *text, size_t length, size_t *offset, ta_sgf_record *record,
                      ta_sgf_error *error)
{
    ta_tree *tree;
    memset(record, 0, offsetof(ta_sgf_record, steps));
    ta_status status = ta_tree_read(text, length, offset, TA_MAIN_LINE, &tree, error);
    if (tree)
        status = ta_tree_main_line(tree, record, error);
    ta_tree_free(tree);
    return status;
}
