/* The bytes from the server upstream, before they are lines. */
#include <ctype.h>

#include "fuzz.h"
#include "server/base/buffer.h"
#include "server/base/memory.h"
#include "server/text/text.h"
#include "server/upstream/lines.h"

struct reading {
    struct lines lines;
    struct buffer passed; /* each line, and a line feed */
};

static void on_line(struct lines *lines, char *line)
{
    char cleaned[MAX_UPSTREAM_LINE_BYTES + 1];
    size_t length = strlen(line);
    REQUIRE(length <= MAX_UPSTREAM_LINE_BYTES && (length == 0 || line[length - 1] != ' '));
    REQUIRE(text_clean(memcpy(cleaned, line, length), length) && strcmp(cleaned, line) == 0);
    buffer_print(&CONTAINER_OF(lines, struct reading, lines)->passed, "%s\n", line);
}

/* Gives all that was passed on, and a NUL after it if the protocol was broken. */
static struct buffer read_in_pieces(const struct buffer *input, const char *encoding, size_t piece_bytes)
{
    struct reading reading = {0};
    buffer_add(&reading.passed, "", 0);
    lines_init(&reading.lines, encoding, on_line);
    bool is_sound = true;
    for (size_t at = 0; at < input->length; at += piece_bytes) {
        size_t length = piece_bytes < input->length - at ? piece_bytes : input->length - at;
        size_t passed_before = reading.passed.length;
        bool was_sound = is_sound;
        is_sound = lines_feed(&reading.lines, input->bytes + at, length);
        REQUIRE(was_sound || (!is_sound && reading.passed.length == passed_before));
        REQUIRE(reading.lines.fragment[reading.lines.length] == '\0');
    }
    buffer_add(&reading.passed, "", !is_sound);
    lines_free(&reading.lines);
    return reading.passed;
}

static bool is_same(const struct buffer *a, const struct buffer *b)
{
    return a->length == b->length && memcmp(a->bytes, b->bytes, a->length) == 0;
}

/* The letters and digits, with a mark before each that begins a line, where it could be read as a code. */
static struct buffer gist_of(const struct buffer *text)
{
    struct buffer gist = {0};
    buffer_add(&gist, "", 0);
    bool begins_line = true;
    for (const char *at = text->bytes; at < text->bytes + text->length; at++) {
        if (isalnum((unsigned char)*at)) {
            buffer_add(&gist, "^", begins_line);
            buffer_add(&gist, at, 1);
        }
        begins_line = *at == '\n' || (begins_line && *at == '\r');
    }
    return gist;
}

static void require_same_gist(const struct buffer *input, const struct buffer *passed)
{
    struct buffer sent = gist_of(input), heard = gist_of(passed);
    REQUIRE(is_same(&sent, &heard));
    buffer_free(&sent);
    buffer_free(&heard);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct buffer input = {0};
    buffer_add(&input, bytes, length);
    buffer_add(&input, "\n", 1);
    const char *encoding = length % 3 ? "" : "Shift_JIS";
    struct buffer whole = read_in_pieces(&input, encoding, input.length);
    if (!*encoding && !memchr(input.bytes, TELNET_IAC, input.length))
        require_same_gist(&input, &whole);

    /* The network may cut the bytes anywhere. */
    const size_t pieces_bytes[] = {1, 2 + length % 61};
    for (size_t i = 0; i < sizeof pieces_bytes / sizeof *pieces_bytes; i++) {
        struct buffer cut = read_in_pieces(&input, encoding, pieces_bytes[i]);
        REQUIRE(is_same(&whole, &cut));
        buffer_free(&cut);
    }
    buffer_free(&whole);
    buffer_free(&input);
    return 0;
}
