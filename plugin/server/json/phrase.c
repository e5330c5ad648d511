/* What the server says, for a client that has a catalogue. */
#include "server/json/render.h"

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a phrase has parts
static void write_part(struct buffer *out, const char *key, const struct phrase *phrase,
                       const struct phrase_part *part)
{
    if (part->kind == PART_TEXT) {
        write_string(out, key, phrase->texts + part->text_at);
    } else if (part->kind == PART_INTEGER) {
        write_integer(out, key, part->number);
    } else if (part->kind == PART_MOMENT) {
        open_object(out, key);
        write_integer(out, "unix_s", part->number);
        close_object(out);
    } else {
        open_object(out, key);
        write_string(out, "id", part->format);
        if (part->many) {
            write_string(out, "plural", part->many);
            write_integer(out, "count", part->number);
        }
        open_array(out, "arguments");
        EACH_PHRASE_ARGUMENT (argument, part)
            write_part(out, NULL, phrase, argument);
        close_array(out);
        close_object(out);
    }
}

void write_phrase(struct buffer *out, const struct phrase *phrase)
{
    write_part(out, "phrase", phrase, phrase->parts);
}
