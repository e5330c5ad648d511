/* Dates and instants as ISO 8601 writes them, without the host's time zone or locale. */
#pragma once

#include "core/fields.h"

#define TA_LAST_UNIX_S INT64_C(7258118399) /* the end of 2199 */

/* "2026-05-17", if there is such a day. */
bool ta_is_date(const char *text);

/* "2026-05-17T19:00", with a blank for the T if need be; then perhaps ":30", and "Z" or "+09:00". Without a
 * zone it is UTC. */
bool ta_instant_parse(const char *text, int64_t *unix_s);

/* In UTC, and without seconds that are 0. */
void ta_instant_write(ta_pen *pen, int64_t unix_s);
