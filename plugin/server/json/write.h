/* JSON written straight into a buffer, for the messages that are many or long. Through a tree of jansson's, a
 * move's event would cost more than all else that is done for the move.
 *
 * A `key` needs no escaping, and is NULL in an array or at the top. Commas look after themselves. */
#pragma once

#include <stdint.h>

#include "server/base/buffer.h"
#include "server/json/tree.h"

void open_object(struct buffer *out, const char *key);
void close_object(struct buffer *out);
void open_array(struct buffer *out, const char *key);
void close_array(struct buffer *out);

void write_null(struct buffer *out, const char *key);
void write_boolean(struct buffer *out, const char *key, bool is_true);
void write_flag(struct buffer *out, const char *key, bool is_true); /* nothing for false */
void write_integer(struct buffer *out, const char *key, int64_t number);
void write_string(struct buffer *out, const char *key, const char *text); /* NULL for null */

/* These free the tree. The second takes an object that is not empty, and adds to the open one. */
void write_tree(struct buffer *out, const char *key, json_t *tree);
void write_members(struct buffer *out, json_t *tree);

/* The other way, for a part of a message that is made as a tree. Frees the buffer. */
json_t *tree_of(struct buffer *written);
