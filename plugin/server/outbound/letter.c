#include "server/outbound/letter.h"

#include <sodium.h>
#include <time.h>

#include "common/util.h"
#include "server/text/text.h"

/* Before base64, for lines of at most 76 characters. */
enum { HEADER_LINE_BYTES = 39, BODY_LINE_BYTES = 57, LONGEST_PLAIN_HEADER = 66 };

static void add_base64(struct buffer *out, const char *bytes, size_t length)
{
    char encoded[sodium_base64_ENCODED_LEN(BODY_LINE_BYTES, sodium_base64_VARIANT_ORIGINAL)];
    sodium_bin2base64(encoded, sizeof encoded, (const unsigned char *)bytes, length,
                      sodium_base64_VARIANT_ORIGINAL);
    buffer_print(out, "%s", encoded);
}

static bool is_plain(const char *text)
{
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        if (*byte > '~' || strchr("\"\\=", *byte))
            return false;
    return strlen(text) <= LONGEST_PLAIN_HEADER;
}

/* One clean line, as RFC 2047's encoded words. Each must hold whole characters. */
static void add_encoded_words(struct buffer *out, const char *text)
{
    while (*text) {
        size_t length = strnlen(text, HEADER_LINE_BYTES);
        while ((text[length] & 0xC0) == 0x80)
            length--;
        buffer_print(out, "=?UTF-8?B?");
        add_base64(out, text, length);
        text += length;
        buffer_print(out, "?=%s", *text ? "\r\n " : "");
    }
}

static void add_header_text(struct buffer *out, const char *text, const char *quote)
{
    char line[PHRASE_TEXT_SIZE];
    text_copy_sanitized(line, sizeof line, text, strlen(text));
    if (is_plain(line))
        buffer_print(out, "%s%s%s", quote, line, quote);
    else
        add_encoded_words(out, line);
}

/* In base64, so that no line of anybody's can end the mail or be too long. */
static void add_body(struct buffer *out, const struct mail *mail)
{
    struct buffer text = {0};
    for (int i = 0; i < MAX_MAIL_PARAGRAPHS; i++) {
        if (!mail->paragraphs[i])
            continue;
        buffer_print(&text, "%s", text.length ? "\r\n" : "");
        size_t start = text.length;
        phrase_say(&text, mail->paragraphs[i], mail->language);
        text_sanitize(text.bytes + start, text.length - start);
        text.length = strlen(text.bytes);
        buffer_print(&text, "\r\n");
    }
    for (size_t at = 0; at < text.length; at += BODY_LINE_BYTES) {
        add_base64(out, text.bytes + at, strnlen(text.bytes + at, BODY_LINE_BYTES));
        buffer_print(out, "\r\n");
    }
    buffer_free(&text);
}

void letter_write(struct buffer *out, const struct destination *sender, const struct mail *mail,
                  const char *id, int64_t unix_s)
{
    char date[40];
    strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S +0000", gmtime_r(&(time_t){unix_s}, &(struct tm){0}));
    buffer_print(out, "Date: %s\r\nMessage-ID: <%s%s>\r\nFrom: ", date, id, strchr(sender->from, '@'));
    if (*sender->from_name) {
        add_header_text(out, sender->from_name, "\"");
        buffer_print(out, "\r\n ");
    }
    buffer_print(out, "<%s>\r\nTo: <%s>\r\nSubject: ", sender->from, mail->to);

    struct buffer subject = {0};
    phrase_say(&subject, mail->subject, mail->language);
    add_header_text(out, subject.bytes ?: "", "");
    buffer_free(&subject);

    buffer_print(out,
                 "\r\nAuto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\n"
                 "Content-Type: text/plain; charset=UTF-8\r\nContent-Transfer-Encoding: base64\r\n"
                 "Content-Language: %s\r\n\r\n",
                 language_code(mail->language));
    add_body(out, mail);
}
