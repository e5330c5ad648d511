#include "core/record/komi.h"

#include <stdlib.h>
#include <tachiai/rule_set.h>

#include "core/record/reading.h"
#include "core/record/result_words.h"

int ta_komi_read(ta_span text)
{
    if (!text.length)
        return 0;
    ta_span_skip(&text, "黒");
    int hundredths = ta_span_hundredths(&text);
    if (hundredths != NO_HUNDREDTHS && ta_span_skip(&text, "目") && ta_span_skip(&text, "半"))
        hundredths += hundredths < 0 ? -50 : 50;
    return text.length ? NO_HUNDREDTHS : hundredths;
}

bool ta_komi_is_playable(int hundredths)
{
    return hundredths != NO_HUNDREDTHS && hundredths % 50 == 0 && abs(hundredths) <= TA_MAX_KOMI * 100;
}

/* What the main line says of the game, up to its first move. */
struct origin {
    bool is_fox, is_ours, is_chinese, is_even;
    ta_node komi_node; /* anywhere on the main line */
    ta_node nihon_kiin_node;
};

static struct origin origin_of(const ta_tree *tree)
{
    struct origin origin = {.is_even = true};
    bool has_begun = false;
    EACH_MAIN_NODE (node, tree) {
        ta_color who;
        has_begun |= node != TA_ROOT && ta_tree_move(tree, node, &who) != TA_NO_POINT;
        if (ta_tree_value(tree, node, "KM", 0))
            origin.komi_node = node;
        if (has_begun)
            continue;
        const char *program;
        for (int i = 0; (program = ta_tree_value(tree, node, "AP", i)); i++)
            origin.is_fox |= span_has(span_of(program), "foxwq");
        origin.is_ours |= ta_span_is(ta_tree_last_value(tree, node, "PC"), "Tachiai");
        origin.is_chinese |= ta_rule_set_find(ta_tree_value(tree, node, "RU", 0) ?: "") == TA_CHINESE;
        origin.is_even &= ta_span_number(ta_tree_last_value(tree, node, "HA")) <= 0 &&
                          !ta_tree_value(tree, node, "AB", 0) && !ta_tree_value(tree, node, "AW", 0);
        if (ta_tree_last_value(tree, node, "KO").length) /* the standard KO has no value */
            origin.nihon_kiin_node = node;
    }
    return origin;
}

static void write_komi(struct reading *reading, ta_node node, int hundredths)
{
    char text[POINTS_TEXT_SIZE];
    ta_hundredths_format(hundredths, text);
    if (komi_looks_like_hundredths(hundredths))
        memcpy(text + strlen(text), ".0", sizeof ".0");
    ta_reading_check(reading, ta_tree_set(reading->tree, node, "KM", text));
}

/* Fox writes 650 for 6.5, and other programs pass that on without its name. Then it must be a komi that
 * nobody would choose: more than the whole board, or one of the Chinese ones. */
static bool is_in_hundredths(const ta_tree *tree, const struct origin *origin, int hundredths)
{
    int points = abs(hundredths) / 100;
    if (origin->is_fox)
        return points >= 50;
    return komi_looks_like_hundredths(hundredths) &&
           (points > tree->width * tree->height || points == 275 || points == 325);
}

static void settle_value(struct reading *reading, const struct origin *origin, ta_node node, ta_span text)
{
    int written = ta_komi_read(text), hundredths = written;
    if (written == NO_HUNDREDTHS || !text.length)
        return;
    bool is_certain = origin->is_ours || span_has(text, ".") || span_has(text, ",");
    if ((!is_certain || (origin->is_fox && !origin->is_ours)) &&
        is_in_hundredths(reading->tree, origin, written))
        hundredths /= 100;
    bool is_in_stones = hundredths % 50 && hundredths % 25 == 0; /* each is worth two points */
    int meant = is_in_stones ? 2 * hundredths : hundredths;
    if (!ta_komi_is_playable(meant))
        return;

    char before[POINTS_TEXT_SIZE], after[POINTS_TEXT_SIZE];
    ta_hundredths_format(written, before);
    ta_hundredths_format(meant, after);
    if (meant != written)
        ta_reading_note(reading, "The komi %s is taken to be in %s%s, so it is %s points.", before,
                        hundredths != written ? "hundredths" : "Chinese stones",
                        hundredths != written && is_in_stones ? " of a Chinese stone" : "", after);
    else if (!is_certain && written >= 5000 && written % 500 == 0)
        ta_reading_note(reading, "The komi %s is unusually large, but is taken as written.", before);
    if (meant != written || span_has(text, ",") || span_has(text, "目") || span_has(text, "黒"))
        write_komi(reading, node, meant);
}

void ta_komi_settle(struct reading *reading)
{
    ta_tree *tree = reading->tree;
    struct origin origin = origin_of(tree);
    if (!origin.komi_node && origin.nihon_kiin_node) {
        origin.komi_node = origin.nihon_kiin_node;
        ta_reading_text(reading, origin.komi_node, "KM", ta_tree_last_value(tree, origin.komi_node, "KO"));
        ta_tree_set(tree, origin.komi_node, "KO", NULL);
        ta_reading_note(reading, "KO is taken to be the komi, as in the Nihon Ki-in's records.");
    }
    EACH_NODE (node, tree)
        settle_value(reading, &origin, node, ta_tree_last_value(tree, node, "KM"));
    if (origin.is_fox && origin.is_even &&
        ta_komi_read(ta_tree_last_value(tree, origin.komi_node, "KM")) == 0) {
        write_komi(reading, origin.komi_node ?: TA_ROOT, origin.is_chinese ? 750 : 650);
        ta_reading_note(reading, "Fox writes a komi of 0 for even games, so the komi is taken to be %s.",
                        origin.is_chinese ? "7.5" : "6.5");
    }
}
