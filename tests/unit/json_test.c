/* The server's JSON, for what no well-behaved client can make it say. */
#include <math.h>

#include <jansson.h>

#include "common/util.h"
#include "server/json/render.h"
#include "testing.h"

#define CUT "\xE5\x9B" /* two of the three bytes of 囲 */

static void assert_written_with(const struct message *message, const char *part)
{
    struct buffer text = {0};
    open_object(&text, NULL);
    write_message(&text, message);
    close_object(&text);
    if (!strstr(text.bytes, part))
        fail_msg("%s lacks %s", text.bytes, part);
    json_t *parsed = json_loads(text.bytes, 0, NULL);
    assert_non_null(parsed);
    json_decref(parsed);
    buffer_free(&text);
}

TEST(text_that_is_not_utf8_is_sanitized_wherever_it_stands)
{
    struct sanction sanction = {.reason = "碁" CUT};
    assert_written_with(&(struct message){MESSAGE_REFUSAL, .code = "muted", .phrase = PHRASE("%s", CUT),
                                          .sanction = &sanction},
                        "\"text\":\"??\",\"sanction\":{\"until_unix_s\":null,\"reason\":\"碁??\"}");
    assert_written_with(&(struct message){MESSAGE_TOGGLE, .toggle.name = "\xED\xA0\x80"},
                        "\"setting\":\"???\"");
    assert_written_with(&(struct message){MESSAGE_RESULTS, .results.name = "a\xFF"}, "\"name\":\"a?\"");

    struct listed_name names[] = {{CUT}, {"bo"}};
    assert_written_with(&(struct message){MESSAGE_BLOCKS, .blocks = {names, 2}}, "[\"??\",\"bo\"]");
}

TEST(a_sanitized_sheet_keeps_its_lines)
{
    assert_written_with(&(struct message){MESSAGE_SHEET, .sheet.text = "a" CUT "\r\nb\n"},
                        "\"a??\\r\\nb\\n\"");
}

TEST(what_is_missing_is_null_or_left_out)
{
    struct buffer text = {0};
    open_object(&text, NULL);
    write_string(&text, "a", NULL);
    write_optional_string(&text, "b", NULL);
    write_integer_or_null(&text, "c", 0);
    write_flag(&text, "d", false);
    write_real(&text, "e", NAN);
    write_integer_or_null(&text, "f", -1);
    write_integer(&text, "g", (int64_t)1 << 40);
    write_flag(&text, "h", true);
    close_object(&text);
    assert_string_equal(text.bytes,
                        "{\"a\":null,\"c\":null,\"e\":null,\"f\":-1,\"g\":1099511627776,\"h\":true}");
    buffer_free(&text);
}

TEST(a_string_escapes_what_json_forbids_and_nothing_else)
{
    struct buffer text = {0};
    write_string(&text, NULL, "a\"\\/\b\f\n\r\t\x01\x1F\x7F碁 z");
    assert_string_equal(text.bytes, "\"a\\\"\\\\/\\b\\f\\n\\r\\t\\u0001\\u001F\x7F碁 z\"");
    buffer_free(&text);
}

TEST(a_real_never_reads_as_an_integer_and_loses_no_digit)
{
    static const double reals[] = {0, -0.0, 7, -6.5, -0.5, 0.1, 1e20, 0x1p-20, INFINITY};
    struct buffer text = {0};
    open_array(&text, NULL);
    for (size_t i = 0; i < LENGTH(reals); i++)
        write_real(&text, NULL, reals[i]);
    close_array(&text);
    assert_string_equal(text.bytes,
                        "[0.0,-0.0,7.0,-6.5,-0.5,0.10000000000000001,1e20,9.5367431640625e-7,null]");
    buffer_free(&text);
}

int main(void)
{
    return RUN_ALL(RUN(text_that_is_not_utf8_is_sanitized_wherever_it_stands),
                   RUN(a_sanitized_sheet_keeps_its_lines), RUN(what_is_missing_is_null_or_left_out),
                   RUN(a_string_escapes_what_json_forbids_and_nothing_else),
                   RUN(a_real_never_reads_as_an_integer_and_loses_no_digit));
}
