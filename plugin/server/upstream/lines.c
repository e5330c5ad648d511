#include "server/upstream/lines.h"

#include <string.h>

#include "server/base/memory.h"
#include "server/text/encoding.h"
#include "server/text/text.h"

static void pass_line(struct lines *lines)
{
    text_sanitize(lines->fragment, lines->length);
    text_trim(lines->fragment); /* leading blanks stay: they are a list's columns */
    lines->length = 0;
    lines->pass(lines, lines->fragment);
}

static void take_byte(struct lines *lines, char byte, void (*end_line)(struct lines *lines))
{
    if (byte == '\n') {
        end_line(lines);
    } else if (byte != '\r') {
        size_t character_bytes = (uint8_t)byte >= 0xF0   ? 4
                                 : (uint8_t)byte >= 0xE0 ? 3
                                 : (uint8_t)byte >= 0xC0 ? 2
                                                         : 1;
        if (lines->length + character_bytes > MAX_UPSTREAM_LINE_BYTES) {
            end_line(lines);
            /* Or the rest of somebody's words could pass for a line with a code. */
            lines->fragment[lines->length++] = ' ';
        }
        lines->fragment[lines->length++] = byte;
    }
}

/* Nothing reads a line before this, since the second byte of a Shift-JIS character may look like a bracket.
 * The line may grow, so it is cut again. */
static void decode_line(struct lines *lines)
{
    struct buffer text = {0};
    encoding_decode(lines->encoding, lines->fragment, lines->length, &text);
    lines->length = 0;
    for (size_t i = 0; i < text.length; i++)
        take_byte(lines, text.bytes[i], pass_line);
    pass_line(lines);
    explicit_bzero(text.bytes, text.length);
    buffer_free(&text);
}

static void on_telnet(telnet_t *telnet, telnet_event_t *event, void *context)
{
    (void)telnet;
    struct lines *lines = context;
    /* The library would inflate input that nobody agreed to. */
    lines->is_broken |= event->type == TELNET_EV_ERROR || event->type == TELNET_EV_COMPRESS;
    if (event->type == TELNET_EV_DATA && !lines->is_broken)
        for (size_t i = 0; i < event->data.size; i++)
            take_byte(lines, event->data.buffer[i], *lines->encoding ? decode_line : pass_line);
}

void lines_init(struct lines *lines, const char *encoding, void (*pass)(struct lines *lines, char *line))
{
    static const telnet_telopt_t no_options[] = {{-1, 0, 0}};
    *lines = (struct lines){
        .pass = pass, .encoding = encoding, .telnet = must(telnet_init(no_options, on_telnet, 0, lines))};
}

void lines_free(struct lines *lines)
{
    telnet_free(lines->telnet);
    explicit_bzero(lines->fragment, sizeof lines->fragment); /* NNGS echoes a new password */
}

bool lines_feed(struct lines *lines, const char *bytes, size_t length)
{
    if (!lines->is_broken)
        telnet_recv(lines->telnet, bytes, length);
    lines->fragment[lines->length] = '\0';
    return !lines->is_broken;
}

void lines_drop_fragment(struct lines *lines)
{
    lines->length = 0;
    *lines->fragment = '\0';
}
