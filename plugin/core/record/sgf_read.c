/* From SGF's tokens to a tree. */
#include <stdlib.h>

#include "common/util.h"
#include "core/record/reading.h"
#include "core/record/sgf_scan.h"

struct parser {
    struct reading *reading;
    ta_sgf_scanner scanner;
    struct node_list forks; /* the node from which each open variation branches */
    ta_node node;           /* the latest of this variation, or TA_NO_NODE before the root */
    bool is_node_open;      /* so that a value belongs to it */
    bool has_left_main_line;
};

static bool is_ignoring(const struct parser *parser)
{
    return parser->reading->status != TA_OK ||
           (parser->has_left_main_line && parser->reading->extent == TA_MAIN_LINE);
}

static void open_node(struct parser *parser)
{
    parser->node = parser->node ? ta_reading_node(parser->reading, parser->node) : TA_ROOT;
    parser->is_node_open = true;
}

static void read_size(struct reading *reading, ta_span text)
{
    if (!text.length) {
        ta_reading_note(reading, "SZ is empty, so the board is taken to be %dx%d.", reading->tree->width,
                        reading->tree->height);
        return;
    }
    int width = ta_span_digits(&text);
    int height = ta_span_skip(&text, ":") || ta_span_skip(&text, "x") ? ta_span_digits(&text) : width;
    if (text.length || ta_board_init(&(ta_board){0}, width, height) != TA_OK) {
        ta_reading_refuse(reading, "SZ must be like 19 or 13:9, with each side from %d to %d", TA_MIN_SIZE,
                          TA_MAX_SIZE);
        return;
    }
    reading->tree->width = width;
    reading->tree->height = height;
}

static void read_implied(struct reading *reading, const char *name, ta_span text)
{
    if (strcmp(name, "SZ") == 0)
        read_size(reading, text);
    else if (strcmp(name, "GM") == 0 && text.length && !ta_span_is(text, "1"))
        ta_reading_refuse(reading, "this is not a game of Go, which has GM[1]");
}

static bool has_move(const ta_tree *tree, ta_node node)
{
    return ta_tree_find_property(tree, node, "B") || ta_tree_find_property(tree, node, "W");
}

static void read_value(struct parser *parser)
{
    struct reading *reading = parser->reading;
    const ta_sgf_scanner *scanner = &parser->scanner;
    const char *name = scanner->property;
    if (!parser->is_node_open)
        open_node(parser);
    if (scanner->has_bare_bracket)
        ta_reading_note(reading, "An unescaped ] in %s is read as part of its text.", name);
    if (!*name) {
        ta_reading_note(reading, "A property with a name of more than %d capitals is left out.",
                        TA_TREE_NAME_SIZE - 1);
        return;
    }
    if (ta_property_is_implied(name)) {
        if (!parser->has_left_main_line)
            read_implied(reading, name, ta_span_trim(scanner->value));
        return;
    }
    if (ta_field_choice(name, move_properties, LENGTH(move_properties)) >= 0 &&
        has_move(reading->tree, parser->node)) {
        ta_reading_note(reading, "A node has several moves. They are played one after the other.");
        open_node(parser);
    }
    struct value value = ta_sgf_unescape(scanner->value);
    value.offset = (size_t)(scanner->place - reading->text);
    ta_reading_check(reading, ta_tree_adopt(reading->tree, parser->node, name, value));
}

/* The game has no end, so nothing after it can be found. That outweighs any wrong value before. */
static void give_up(struct parser *parser, const char *fault, int limit)
{
    struct reading *reading = parser->reading;
    reading->status = TA_OK;
    if (fault)
        ta_reading_refuse(reading, "%s", fault);
    else
        ta_reading_refuse(reading, "variations are nested more than %d deep", limit);
    parser->scanner.rest.length = 0;
}

/* False at the end of the game. */
static bool read_token(struct parser *parser)
{
    struct reading *reading = parser->reading;
    struct node_list *forks = &parser->forks;
    /* Whatever tree can be made can also be read back. */
    int depth_limit = reading->extent == TA_MAIN_LINE ? TA_SGF_MAX_DEPTH : TA_TREE_MAX_NODES;
    enum sgf_token token = ta_sgf_scan(&parser->scanner);
    reading->place = parser->scanner.place;
    switch (token) {
    case SGF_VALUE:
        if (!is_ignoring(parser))
            read_value(parser);
        return true;
    case SGF_NODE:
        if (!is_ignoring(parser))
            open_node(parser);
        return true;
    case SGF_OPEN:
        if (forks->count == depth_limit) {
            give_up(parser, NULL, depth_limit);
            return false;
        }
        if (!ta_reading_reach(reading, forks, forks->count))
            return false;
        forks->at[forks->count++] = parser->node;
        parser->is_node_open = false;
        return true;
    case SGF_CLOSE:
        if (forks->count <= 1)
            return false;
        parser->node = forks->at[--forks->count];
        parser->is_node_open = false;
        parser->has_left_main_line = true; /* the first variation to end is the main one */
        return true;
    default:
        give_up(parser,
                token == SGF_END ? "the game ends without its ); the file may have been cut short"
                                 : parser->scanner.fault,
                0);
        return false;
    }
}

void ta_read_sgf(struct reading *reading)
{
    struct parser parser = {.reading = reading, .scanner = {.rest = reading->rest}};
    while (read_token(&parser))
        ;
    free(parser.forks.at);
    reading->rest = parser.scanner.rest;

    ta_span next = reading->rest;
    while (next.length && (is_blank(*next.at) || *next.at == ')'))
        next = span_from(next, 1);
    if (ta_span_skip(&next, ";"))
        ta_reading_note(reading, "Nodes follow the ) that ends the game, and are left out.");
}

static ta_status read_properties(ta_tree *tree, ta_node node, ta_sgf_scanner *scanner)
{
    if (ta_sgf_scan(scanner) != SGF_NODE)
        return TA_BAD_RECORD;
    enum sgf_token token;
    while ((token = ta_sgf_scan(scanner)) == SGF_VALUE) {
        if (!*scanner->property || ta_property_is_implied(scanner->property))
            return TA_BAD_RECORD;
        ta_status status = ta_tree_adopt(tree, node, scanner->property, ta_sgf_unescape(scanner->value));
        if (status != TA_OK)
            return status;
    }
    return token == SGF_END ? TA_OK : TA_BAD_RECORD;
}

ta_status ta_tree_read_node(ta_tree *tree, ta_node node, const char *text, size_t length)
{
    struct node *found = ta_tree_find(tree, node);
    if (!found)
        return TA_BAD_NODE;
    struct properties old = found->properties;
    found->properties = (struct properties){0};
    ta_status status = read_properties(tree, node, &(ta_sgf_scanner){.rest = {text, length}});
    ta_tree_free_properties(tree, status == TA_OK ? &old : &found->properties);
    if (status != TA_OK)
        found->properties = old;
    return status;
}
