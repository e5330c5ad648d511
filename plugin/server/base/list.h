/* A circular list whose nodes live inside its items. A node that is in no list points to itself. */
#pragma once

#include <stdbool.h>

#include "server/base/memory.h"

struct list {
    struct list *next, *previous;
};

/* Visits each item, first to last. The body may remove the item it is visiting, but no other. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define LIST_EACH(item, head, type, member)                                                                  \
    for (type *item = LIST_ITEM((head)->next, head, type, member), *item##_after;                            \
         (item) && (item##_after = LIST_ITEM((item)->member.next, head, type, member), true);                \
         (item) = item##_after)
// NOLINTEND(bugprone-macro-parentheses)

#define LIST_FIRST(head, type, member) LIST_ITEM((head)->next, head, type, member)
#define LIST_LAST(head, type, member) LIST_ITEM((head)->previous, head, type, member)
#define LIST_ITEM(node, head, type, member) ((node) == (head) ? NULL : CONTAINER_OF(node, type, member))

static inline void list_init(struct list *list)
{
    list->next = list->previous = list;
}

static inline bool list_is_empty(const struct list *list)
{
    return list->next == list;
}

static inline void list_append(struct list *head, struct list *node)
{
    *node = (struct list){.next = head, .previous = head->previous};
    head->previous->next = node;
    head->previous = node;
}

static inline void list_remove(struct list *node)
{
    node->previous->next = node->next;
    node->next->previous = node->previous;
    list_init(node);
}

/* Takes the first node off, or returns `head` if there is none. */
static inline struct list *list_pop(struct list *head)
{
    struct list *node = head->next;
    head->next = node->next;
    head->next->previous = head;
    if (node != head)
        list_init(node);
    return node;
}

static inline int list_length(const struct list *head)
{
    int length = 0;
    for (const struct list *node = head->next; node != head; node = node->next)
        length++;
    return length;
}

/* Moves every item of `from`, which has some, to `to`, which has none. */
static inline void list_move_all(struct list *to, struct list *from)
{
    list_append(from, to);
    list_remove(from);
}
