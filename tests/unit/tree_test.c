/* The game tree: editing it, storing it, and its limits. */
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#define HEAD "(;GM[1]FF[4]CA[UTF-8]SZ[9]"

static ta_tree *tree;
static ta_sgf_error error;

static ta_status load(const char *text)
{
    size_t offset = 0;
    ta_tree_free(tree);
    return ta_tree_read(text, strlen(text), &offset, TA_WHOLE_TREE, &tree, &error);
}

static char *sgf_of(const ta_tree *written)
{
    size_t size = ta_tree_write(written, NULL, 0) + 1;
    char *text = malloc(size);
    assert_int_equal(ta_tree_write(written, text, size), size - 1);
    return text;
}

/* Line breaks are left out. */
static void assert_written(const char *expected)
{
    char *text = sgf_of(tree), *end = text;
    for (const char *byte = text; *byte; byte++)
        if (*byte != '\n')
            *end++ = *byte;
    *end = '\0';
    assert_string_equal(text, expected);
    free(text);
}

static ta_point at(const char *letters)
{
    return ta_point_at(letters[0] - 'a', letters[1] - 'a');
}

static ta_node played(ta_node parent, ta_color who, const char *letters)
{
    ta_node node;
    assert_ok(ta_tree_play(tree, parent, who, at(letters), &node));
    return node;
}

TEST(variations_and_unknown_properties_are_written_as_they_were_read)
{
    static const char text[] =
        HEAD "AP[a\\:b:1\\:2]PRIVATE[x:y][]AB[aa:bb](;B[cc]C[a\\]b\\\\c: d]LB[aa:x\\:y]"
             "(;W[dd])(;W[]AR[aa:cc]))(;AE[aa];PL[W]))";
    assert_ok(load(text));
    assert_written(text);
    assert_null(ta_tree_note(tree, 0));
    ta_node move = ta_tree_first_child(tree, TA_ROOT);
    assert_string_equal(ta_tree_value(tree, move, "C", 0), "a]b\\c: d");
    assert_string_equal(ta_tree_property(tree, move, 2), "LB");
    assert_null(ta_tree_property(tree, move, 3));
}

TEST(line_breaks_are_kept_and_soft_ones_are_not)
{
    assert_ok(load("(;C[a\r\nb\rc\n\nd\\\r\ne]C[again])"));
    assert_string_equal(ta_tree_value(tree, TA_ROOT, "C", 0), "a\nb\nc\n\nde\nagain");
}

TEST(variations_are_added_promoted_reordered_and_deleted)
{
    assert_ok(load("(;SZ[9];B[aa];W[bb])"));
    ta_node first = played(TA_ROOT, TA_BLACK, "aa"), second = played(TA_ROOT, TA_BLACK, "cc");
    assert_int_equal(first, ta_tree_first_child(tree, TA_ROOT));
    played(second, TA_WHITE, "dd");
    ta_node deep = played(second, TA_WHITE, "ee");
    assert_written(HEAD "(;B[aa];W[bb])(;B[cc](;W[dd])(;W[ee])))");
    assert_ok(ta_tree_promote(tree, deep));
    assert_written(HEAD "(;B[cc](;W[ee])(;W[dd]))(;B[aa];W[bb]))");
    assert_ok(ta_tree_reorder(tree, second, TA_NO_NODE));
    assert_written(HEAD "(;B[aa];W[bb])(;B[cc](;W[ee])(;W[dd])))");
    assert_ok(ta_tree_delete(tree, second));
    assert_written(HEAD ";B[aa];W[bb])");
    assert_int_equal(ta_tree_node_count(tree), 3);
    assert_true(played(TA_ROOT, TA_BLACK, "cc") > deep);
    assert_false(ta_tree_has(tree, deep));
}

TEST(wrong_edits_are_refused_and_change_nothing)
{
    assert_ok(load("(;SZ[9]C[kept];B[aa];W[bb])"));
    ta_node node, black = ta_tree_first_child(tree, TA_ROOT), white = ta_tree_first_child(tree, black);
    assert_status(ta_tree_delete(tree, TA_ROOT), TA_BAD_NODE);
    assert_status(ta_tree_add(tree, 99, &node), TA_BAD_NODE);
    assert_status(ta_tree_insert(tree, white, TA_ROOT, TA_NO_NODE), TA_BAD_NODE);
    assert_status(ta_tree_insert(tree, 99, TA_ROOT, white), TA_BAD_NODE);
    assert_status(ta_tree_reorder(tree, black, white), TA_BAD_NODE);
    assert_status(ta_tree_set(tree, -1, "C", "x"), TA_BAD_NODE);
    assert_status(ta_tree_play(tree, black, TA_WHITE, at("aj"), &node), TA_OFF_BOARD);
    assert_status(ta_tree_set_mark(tree, black, TA_PASS, TA_MARK_CROSS, NULL), TA_OFF_BOARD);
    assert_status(ta_tree_set(tree, black, "C]B[", "x"), TA_BAD_PROPERTY);
    assert_status(ta_tree_set(tree, TA_ROOT, "SZ", "13"), TA_BAD_PROPERTY);
    assert_status(ta_tree_set(tree, TA_ROOT, "RE", "Both lost"), TA_BAD_PROPERTY);
    assert_status(ta_tree_read_node(tree, TA_ROOT, ";C[a];C[b]", 10), TA_BAD_RECORD);
    assert_written(HEAD "C[kept];B[aa];W[bb])");
}

TEST(a_point_has_one_mark_and_one_set_up_stone)
{
    assert_ok(load("(;SZ[9]TR[aa:bb]AB[aa:ab])"));
    const char *label;
    assert_int_equal(ta_tree_mark(tree, TA_ROOT, at("ab"), &label), TA_MARK_TRIANGLE);
    assert_int_equal(ta_tree_mark(tree, TA_ROOT, at("ca"), &label), TA_MARK_NONE);
    assert_ok(ta_tree_set_mark(tree, TA_ROOT, at("ab"), TA_MARK_LABEL, "1"));
    assert_ok(ta_tree_set_mark(tree, TA_ROOT, at("ab"), TA_MARK_LABEL, "a:]"));
    assert_ok(ta_tree_set_mark(tree, TA_ROOT, at("ba"), TA_MARK_NONE, NULL));
    assert_ok(ta_tree_set_stone(tree, TA_ROOT, at("aa"), TA_WHITE));
    assert_ok(ta_tree_set_stone(tree, TA_ROOT, at("ab"), TA_NONE));
    assert_written(HEAD "TR[aa][bb]LB[ab:a\\:\\]]AW[aa]AE[ab])");
    assert_int_equal(ta_tree_mark(tree, TA_ROOT, at("ab"), &label), TA_MARK_LABEL);
    assert_string_equal(label, "a:]");
}

TEST(each_node_has_the_position_of_its_own_line)
{
    assert_ok(load("(;SZ[3]AW[aa];B[ba](;W[cc])(;W[bb];B[ab];W[bb]))"));
    ta_node capture = played(played(played(TA_ROOT, TA_BLACK, "ba"), TA_WHITE, "bb"), TA_BLACK, "ab");
    ta_board board;
    assert_ok(ta_tree_position(tree, ta_tree_parent(tree, capture), &board, &error));
    assert_same_stones(&board, DIAGRAM("O X .", ". O .", ". . ."));
    assert_ok(ta_tree_apply(tree, capture, &board, &error));
    assert_same_stones(&board, DIAGRAM(". X .", "X O .", ". . ."));
    assert_status(ta_tree_apply(tree, ta_tree_first_child(tree, capture), &board, &error), TA_OCCUPIED);
    assert_non_null(strstr(error.message, "move 4, White at B2"));
}

static ta_tree *stored_and_loaded(void)
{
    ta_tree *copy;
    assert_ok(ta_tree_new(9, 9, &copy));
    for (ta_node node = TA_ROOT; node; node = ta_tree_walk(tree, node, TA_ROOT)) {
        char row[4096];
        size_t length = ta_tree_write_node(tree, node, row, sizeof row);
        assert_true(length < sizeof row);
        if (node != TA_ROOT)
            assert_ok(ta_tree_insert(copy, node, ta_tree_parent(tree, node), TA_NO_NODE));
        assert_ok(ta_tree_read_node(copy, node, row, length));
    }
    return copy;
}

static void edit_at_random(uint64_t *seed, ta_node node)
{
    static const char bytes[] = "[]\\:;() \nB";
    char words[8] = "";
    for (int i = draw(seed, sizeof words); i-- > 0;)
        words[i] = bytes[draw(seed, sizeof bytes - 1)];
    ta_point point = ta_point_at(draw(seed, 9), draw(seed, 9));
    int kind = draw(seed, 40);
    if (kind == 0 && node != TA_ROOT)
        assert_ok(ta_tree_delete(tree, node));
    else if (kind < 4)
        assert_ok(ta_tree_promote(tree, node));
    else if (kind < 10)
        assert_ok(ta_tree_set(tree, node, "C", words));
    else if (kind < 16)
        assert_ok(ta_tree_set_mark(tree, node, point, draw(seed, TA_MARK_LABEL + 1), words));
    else if (kind < 20)
        assert_ok(ta_tree_set_stone(tree, node, point, draw(seed, 3)));
    else
        assert_ok(ta_tree_play(tree, node, draw(seed, 2), point, &node));
}

TEST(random_edits_survive_storing_by_nodes_and_as_a_file)
{
    assert_ok(load("(;SZ[9])"));
    uint64_t seed = 7;
    for (int edits = 0; edits < 5000;) {
        ta_node node = 1 + draw(&seed, 3000);
        if (ta_tree_has(tree, node)) {
            edit_at_random(&seed, node);
            edits++;
        }
    }
    assert_true(ta_tree_node_count(tree) > 500);
    ta_tree *copy = stored_and_loaded();
    char *original = sgf_of(tree), *by_nodes = sgf_of(copy);
    assert_string_equal(by_nodes, original);
    assert_ok(load(original));
    char *as_file = sgf_of(tree);
    assert_string_equal(as_file, original);
    free(original);
    free(by_nodes);
    free(as_file);
    ta_tree_free(copy);
}

TEST(the_deepest_tree_is_written_read_and_deleted_and_takes_no_more)
{
    assert_ok(load("(;)"));
    ta_node node = TA_ROOT, leaf;
    while (ta_tree_add(tree, node, &leaf) == TA_OK)
        if (ta_tree_add(tree, node, &node) != TA_OK)
            break;
    assert_int_equal(ta_tree_node_count(tree), TA_TREE_MAX_NODES);
    assert_status(ta_tree_add(tree, TA_ROOT, &leaf), TA_TREE_FULL);
    char *text = sgf_of(tree);
    assert_ok(load(text));
    assert_int_equal(ta_tree_node_count(tree), TA_TREE_MAX_NODES);
    assert_ok(ta_tree_delete(tree, ta_tree_next_sibling(tree, ta_tree_first_child(tree, TA_ROOT))));
    assert_int_equal(ta_tree_node_count(tree), 2);
    memcpy(text + strlen(text) - 2, ";)", sizeof ";)");
    assert_status(load(text), TA_BAD_RECORD);
    assert_non_null(strstr(error.message, "500000 nodes"));
    free(text);
}

TEST(text_and_properties_have_their_limits_and_deleting_makes_room)
{
    assert_ok(load("(;;;)"));
    char *half = calloc(TA_TREE_MAX_BYTES / 2 + 1, 1);
    memset(half, 'x', TA_TREE_MAX_BYTES / 2);
    assert_ok(ta_tree_set(tree, 3, "C", half));
    assert_ok(ta_tree_set(tree, 3, "C", half));
    assert_status(ta_tree_set(tree, 2, "C", half), TA_TREE_FULL);
    assert_ok(ta_tree_delete(tree, 3));
    assert_ok(ta_tree_set(tree, 2, "C", half));
    free(half);
    for (int i = 0; i <= TA_TREE_MAX_PROPERTIES; i++)
        assert_status(
            ta_tree_set(tree, TA_ROOT, (char[]){'X', (char)('A' + i / 26), (char)('A' + i % 26), 0}, ""),
            i < TA_TREE_MAX_PROPERTIES ? TA_OK : TA_TREE_FULL);
}

int main(void)
{
    int failed = RUN_ALL(RUN(variations_and_unknown_properties_are_written_as_they_were_read),
                         RUN(line_breaks_are_kept_and_soft_ones_are_not),
                         RUN(variations_are_added_promoted_reordered_and_deleted),
                         RUN(wrong_edits_are_refused_and_change_nothing),
                         RUN(a_point_has_one_mark_and_one_set_up_stone),
                         RUN(each_node_has_the_position_of_its_own_line),
                         RUN(random_edits_survive_storing_by_nodes_and_as_a_file),
                         RUN(the_deepest_tree_is_written_read_and_deleted_and_takes_no_more),
                         RUN(text_and_properties_have_their_limits_and_deleting_makes_room));
    ta_tree_free(tree);
    return failed;
}
