/* JSON, written straight into a buffer. jansson is for reading.
 *
 * A `key` needs no escaping, and is NULL in an array or at the top. Commas look after themselves. */
#pragma once

#include <stdint.h>

#include "server/base/buffer.h"

void open_object(struct buffer *out, const char *key);
void close_object(struct buffer *out);
void reopen_object(struct buffer *out); /* that has just been closed, for more members */
void open_array(struct buffer *out, const char *key);
void close_array(struct buffer *out);

void write_null(struct buffer *out, const char *key);
void write_boolean(struct buffer *out, const char *key, bool is_true);
void write_integer(struct buffer *out, const char *key, int64_t number);
void write_integer_or_null(struct buffer *out, const char *key, int64_t number); /* null for 0 */

/* With a point or an exponent, and enough digits to be read back exactly. Null unless it is finite. */
void write_real(struct buffer *out, const char *key, double number);

/* Null for NULL. Text that was cut to fit, or read from a file or a damaged row, may not be UTF-8. Each byte
 * that makes no sense becomes a question mark. */
void write_string(struct buffer *out, const char *key, const char *text);

/* These leave the member out for false, and for NULL. */
void write_flag(struct buffer *out, const char *key, bool is_true);
void write_optional_string(struct buffer *out, const char *key, const char *text);
