/* The properties of a node, and their values. */
#include <stdlib.h>

#include "common/util.h"
#include "core/record/result_words.h"
#include "core/record/tree_state.h"

char *ta_span_copy(ta_span span)
{
    char *text = malloc(span.length + 1);
    if (!text)
        return NULL;
    for (size_t i = 0; i < span.length; i++)
        text[i] = (char)(span.at[i] ?: ' ');
    text[span.length] = '\0';
    return text;
}

struct property *ta_tree_find_property(const ta_tree *tree, ta_node node, const char *name)
{
    const struct node *found = ta_tree_find(tree, node);
    for (int i = 0; found && i < found->properties.count; i++)
        if (strcmp(found->properties.at[i].name, name) == 0)
            return &found->properties.at[i];
    return NULL;
}

const char *ta_tree_property(const ta_tree *tree, ta_node node, int index)
{
    const struct node *found = ta_tree_find(tree, node);
    return found && index >= 0 && index < found->properties.count ? found->properties.at[index].name : NULL;
}

const char *ta_tree_value(const ta_tree *tree, ta_node node, const char *property, int index)
{
    const struct property *found = ta_tree_find_property(tree, node, property);
    return found && index >= 0 && index < found->count ? found->values[index].text : NULL;
}

ta_span ta_tree_last_value(const ta_tree *tree, ta_node node, const char *name)
{
    const struct property *found = ta_tree_find_property(tree, node, name);
    return ta_span_trim(span_of(found ? found->values[found->count - 1].text : NULL));
}

static size_t bytes_of(const struct value *value)
{
    return sizeof *value + strlen(value->text) + 1;
}

static size_t bytes_of_values(const struct property *property)
{
    size_t bytes = 0;
    for (int i = 0; i < property->count; i++)
        bytes += bytes_of(&property->values[i]);
    return bytes;
}

static struct property *add_property(struct properties *properties, const char *name)
{
    struct property *grown = realloc(properties->at, (properties->count + 1) * sizeof *grown);
    if (!grown)
        return NULL;
    properties->at = grown;
    struct property *added = &grown[properties->count];
    *added = (struct property){.values = malloc(sizeof(struct value)), .capacity = 1};
    if (!added->values)
        return NULL;
    memcpy(added->name, name, strlen(name));
    properties->count++;
    return added;
}

static bool make_room_for_value(struct property *property)
{
    if (property->count < property->capacity)
        return true;
    struct value *grown = realloc(property->values, sizeof *grown * 2 * property->capacity);
    if (!grown)
        return false;
    property->values = grown;
    property->capacity *= 2;
    return true;
}

static ta_status store(ta_tree *tree, ta_node node, const char *name, struct value value, bool replaces)
{
    struct node *found = ta_tree_find(tree, node);
    if (!found || !value.text)
        return found ? TA_NO_MEMORY : TA_BAD_NODE;
    struct property *property = ta_tree_find_property(tree, node, name);
    size_t bytes = tree->bytes + bytes_of(&value) + (property ? 0 : sizeof *property) -
                   (property && replaces ? bytes_of_values(property) : 0);
    if (bytes > TA_TREE_MAX_BYTES || (!property && found->properties.count == TA_TREE_MAX_PROPERTIES))
        return TA_TREE_FULL;
    while (property && replaces && property->count > 0)
        free(property->values[--property->count].text);
    property = property ?: add_property(&found->properties, name);
    if (!property || !make_room_for_value(property))
        return TA_NO_MEMORY;
    property->values[property->count++] = value;
    tree->bytes = bytes;
    return TA_OK;
}

static ta_status store_or_free(ta_tree *tree, ta_node node, const char *name, struct value value,
                               bool replaces)
{
    ta_status status = store(tree, node, name, value, replaces);
    if (status != TA_OK)
        free(value.text);
    return status;
}

ta_status ta_tree_adopt(ta_tree *tree, ta_node node, const char *name, struct value value)
{
    return store_or_free(tree, node, name, value, false);
}

static void free_property(ta_tree *tree, struct property *property)
{
    tree->bytes -= sizeof *property + bytes_of_values(property);
    for (int i = 0; i < property->count; i++)
        free(property->values[i].text);
    free(property->values);
}

void ta_tree_free_properties(ta_tree *tree, struct properties *properties)
{
    for (int i = 0; i < properties->count; i++)
        free_property(tree, &properties->at[i]);
    free(properties->at);
    *properties = (struct properties){0};
}

static void remove_property(ta_tree *tree, ta_node node, struct property *property)
{
    struct properties *all = &ta_tree_find(tree, node)->properties;
    free_property(tree, property);
    memmove(property, property + 1, (all->at + --all->count - property) * sizeof *property);
}

void ta_tree_remove_value(ta_tree *tree, ta_node node, struct property *property, int index)
{
    struct value *value = &property->values[index];
    tree->bytes -= bytes_of(value);
    free(value->text);
    memmove(value, value + 1, (--property->count - index) * sizeof *value);
    if (property->count == 0)
        remove_property(tree, node, property);
}

bool ta_property_is_implied(const char *name)
{
    static const char *const implied[] = {"GM", "FF", "CA", "SZ"};
    return ta_field_choice(name, implied, LENGTH(implied)) >= 0;
}

static ta_status edit(ta_tree *tree, ta_node node, const char *name, const char *text, bool replaces)
{
    size_t length = 0;
    while (is_capital(name[length]))
        length++;
    if (!length || length >= TA_TREE_NAME_SIZE || name[length] || ta_property_is_implied(name) ||
        (text && strcmp(name, "RE") == 0 && !ta_result_is_standard(text)))
        return TA_BAD_PROPERTY;
    if (text) {
        char own_name[TA_TREE_NAME_SIZE]; /* the caller's may lie in this node */
        memcpy(own_name, name, length + 1);
        return store_or_free(tree, node, own_name, (struct value){ta_span_copy(span_of(text))}, replaces);
    }
    struct property *property = ta_tree_find_property(tree, node, name);
    if (property && replaces)
        remove_property(tree, node, property);
    return ta_tree_has(tree, node) ? TA_OK : TA_BAD_NODE;
}

ta_status ta_tree_set(ta_tree *tree, ta_node node, const char *property, const char *value)
{
    return edit(tree, node, property, value, true);
}

ta_status ta_tree_append(ta_tree *tree, ta_node node, const char *property, const char *value)
{
    return edit(tree, node, property, value, false);
}
