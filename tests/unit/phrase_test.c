#include "server/base/phrase.h"
#include "testing.h"

TEST(english_is_what_printf_would_make)
{
    assert_string_equal(
        PHRASE("%s: %d, %g%%, %ju, %jd, %.3s", "ann", -7, 6.5, (uintmax_t)1 << 40, (intmax_t)-2, "abcd")
            ->text,
        "ann: -7, 6.5%, 1099511627776, -2, abc");
    assert_string_equal(PHRASE(IN_CONTEXT("hidden", "%s"), "shown")->text, "shown");
    assert_string_equal(PHRASE("No.\tType %s.", "help")->text, "No. Type help.");
    assert_string_equal(PHRASE("until %p", KEPT(phrase_moment(86400 + 60)))->text,
                        "until 1970-01-02 00:01 UTC");
}

TEST(a_count_picks_the_plural)
{
    assert_string_equal(PLURAL(1, "%d stone", "%d stones", 1)->text, "1 stone");
    assert_string_equal(PLURAL(0, "%d stone", "%d stones", 0)->text, "0 stones");
}

TEST(an_argument_is_never_read_as_a_format)
{
    assert_string_equal(PHRASE("<%p>", WITH_REASON(PHRASE("%s", "%n%p"), "%1$s\t%%"))->text,
                        "<%n%p: %1$s\t%%>");
}

TEST(a_long_text_is_cut_between_characters)
{
    struct buffer text = {0};
    for (int i = 0; i < PHRASE_TEXT_SIZE; i++)
        buffer_print(&text, "碁");
    const struct phrase *phrase = PHRASE("ab%s%s%d", text.bytes, text.bytes, 1);
    assert_int_equal(strlen(phrase->text), 2045);
    assert_string_equal(phrase->text + 2042, "碁");
    buffer_free(&text);
}

TEST(phrases_nested_beyond_the_limit_keep_their_english)
{
    struct phrase phrase = phrase_print("%d", 0);
    struct buffer expected = {0};
    buffer_print(&expected, "0");
    for (int i = 1; i < 2 * MAX_PHRASE_PARTS; i++) {
        phrase = phrase_print("%p %d", &phrase, i);
        buffer_print(&expected, " %d", i);
    }
    assert_string_equal(phrase.text, expected.bytes);
    buffer_free(&expected);
}

static void assert_said(const char *code, const struct phrase *phrase, const char *expected)
{
    struct buffer said = {0};
    phrase_say(&said, phrase, language_find(code));
    assert_string_equal(said.bytes, expected);
    buffer_free(&said);
}

TEST(a_translation_may_reorder_the_arguments_and_translates_only_inner_phrases)
{
    assert_said(
        "ja",
        PHRASE("Round %d of %s: you are %p against %s, on board %d.", 2, "cup", PHRASE("Black"), "White", 7),
        "cup 第2回戦：7番席、Whiteさんと黒番で対局します。");
}

TEST(each_language_has_its_own_plurals)
{
    assert_said("sv", PLURAL(1, "%d round", "%d rounds", 1), "1 rond");
    assert_said("sv", PLURAL(2, "%d round", "%d rounds", 2), "2 ronder");
    assert_said("ja", PLURAL(2, "%d round", "%d rounds", 2), "全2回戦");
}

TEST(what_a_catalogue_lacks_is_said_in_english)
{
    assert_said("ja", PLURAL(2, "%d moon", "%d moons", 2), "2 moons");
    assert_said("ja", PHRASE_OF(""), "");
}

int main(void)
{
    return RUN_ALL(RUN(a_translation_may_reorder_the_arguments_and_translates_only_inner_phrases),
                   RUN(each_language_has_its_own_plurals), RUN(what_a_catalogue_lacks_is_said_in_english),
                   RUN(english_is_what_printf_would_make), RUN(a_count_picks_the_plural),
                   RUN(an_argument_is_never_read_as_a_format), RUN(a_long_text_is_cut_between_characters),
                   RUN(phrases_nested_beyond_the_limit_keep_their_english));
}
