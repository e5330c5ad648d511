/* A tree as SGF. */
#include "common/util.h"
#include "core/record/tree_state.h"

/* In these a colon parts the value in two, so any further one is escaped. */
static bool has_two_parts(const char *name)
{
    static const char *const names[] = {"LB", "AP", "FG"};
    return ta_field_choice(name, names, LENGTH(names)) >= 0;
}

static void write_value(ta_pen *pen, const struct value *value, bool is_in_two_parts)
{
    int colons = 0;
    ta_pen_print(pen, "[");
    for (const char *rest = value->text; *rest;) {
        int plain = (int)strcspn(rest, "]\\:");
        ta_pen_print(pen, "%.*s", plain, rest);
        rest += plain;
        if (!*rest)
            break;
        bool is_escaped =
            *rest != ':' || colons < value->plain_colons || (is_in_two_parts && colons > value->plain_colons);
        colons += *rest == ':';
        ta_pen_print(pen, "%s%c", is_escaped ? "\\" : "", *rest++);
    }
    ta_pen_print(pen, "]");
}

static void write_properties(ta_pen *pen, const struct node *node)
{
    for (int i = 0; node && i < node->properties.count; i++) {
        const struct property *property = &node->properties.at[i];
        ta_pen_print(pen, "%s", property->name);
        for (int k = 0; k < property->count; k++)
            write_value(pen, &property->values[k], has_two_parts(property->name));
    }
}

size_t ta_tree_write_node(const ta_tree *tree, ta_node node, char *text, size_t size)
{
    ta_pen pen = {.text = text, .size = size};
    ta_pen_print(&pen, ";");
    write_properties(&pen, ta_tree_find(tree, node));
    return pen.length;
}

static bool has_siblings(const struct node *node)
{
    return node->previous || node->next;
}

/* The node to write next, after closing the variations that end here. */
static const struct node *go_on(ta_pen *pen, const struct node *node)
{
    if (node->first_child)
        return node->first_child;
    for (; node; node = node->parent) {
        if (has_siblings(node))
            ta_pen_print(pen, ")");
        if (node->next)
            return node->next;
    }
    return NULL;
}

size_t ta_tree_write(const ta_tree *tree, char *text, size_t size)
{
    ta_pen pen = {.text = text, .size = size};
    ta_pen_print(&pen, "(;GM[1]FF[4]CA[UTF-8]SZ[%d", tree->width);
    if (tree->height != tree->width)
        ta_pen_print(&pen, ":%d", tree->height);
    ta_pen_print(&pen, "]");
    for (const struct node *node = ta_tree_find(tree, TA_ROOT); node; node = go_on(&pen, node)) {
        if (node->parent)
            ta_pen_print(&pen, "\n%s;", has_siblings(node) ? "(" : "");
        write_properties(&pen, node);
    }
    ta_pen_print(&pen, ")\n");
    return pen.length;
}
