/* The server's JSON, for what no well-behaved client can make it say. */
#include <math.h>

#include "server/json/wire.h"
#include "testing.h"

#define CUT "\xE5\x9B" /* two of the three bytes of 囲 */

static void assert_written_with(const struct message *message, const char *part)
{
    struct buffer text = {0};
    open_object(&text, NULL);
    write_message(&text, NULL, &(struct session){0}, message);
    close_object(&text);
    if (!strstr(text.bytes, part))
        fail_msg("%s lacks %s", text.bytes, part);
    json_decref(tree_of(&text)); /* which aborts unless it is JSON */
}

TEST(text_that_is_not_utf8_is_mended_wherever_it_stands)
{
    struct sanction sanction = {.reason = "碁" CUT};
    assert_written_with(&(struct message){MESSAGE_REFUSAL, .code = "muted", .phrase = PHRASE("%s", CUT),
                                          .sanction = &sanction},
                        "\"text\":\"??\",\"sanction\":{\"until_unix_s\":null,\"reason\":\"碁??\"}");
    assert_written_with(&(struct message){MESSAGE_TOGGLE, .toggle.name = "\xED\xA0\x80"},
                        "\"setting\":\"???\"");
    assert_written_with(&(struct message){MESSAGE_RESULTS, .results.name = "a\xFF"}, "\"name\":\"a?\"");

    struct player player = {
        .profile = {.blocked = (struct blocked_name[]){{CUT}, {"bo"}}, .blocked_count = 2}};
    assert_written_with(&(struct message){MESSAGE_BLOCKS, .player = &player}, "[\"??\",\"bo\"]");
}

TEST(a_mended_sheet_keeps_its_lines)
{
    assert_written_with(&(struct message){MESSAGE_SHEET, .text = "a" CUT "\r\nb\n"}, "\"a??\\r\\nb\\n\"");
}

TEST(what_is_missing_is_null_or_left_out)
{
    struct buffer text = {0};
    write_tree(&text, NULL,
               tree_pack("{ss ss* so so* sf si sI sb}", "a", NULL, "b", NULL, "c", NULL, "d", NULL, "e", NAN,
                         "f", -1, "g", (json_int_t)1 << 40, "h", 2));
    assert_string_equal(text.bytes,
                        "{\"a\":null,\"c\":null,\"e\":null,\"f\":-1,\"g\":1099511627776,\"h\":true}");
    buffer_free(&text);
}

int main(void)
{
    return RUN_ALL(RUN(text_that_is_not_utf8_is_mended_wherever_it_stands),
                   RUN(a_mended_sheet_keeps_its_lines), RUN(what_is_missing_is_null_or_left_out));
}
