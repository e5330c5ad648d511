/* Reading the head of a request, which libwebsockets keeps until the answer is sent. */
#pragma once

#include <stdbool.h>

#include "server/base/language.h"

struct lws;

enum { ARGUMENT_SIZE = 256 };

enum method { METHOD_GET, METHOD_HEAD, METHOD_OPTIONS, METHOD_OTHER };
enum method request_method(struct lws *socket);

bool request_has_body(struct lws *socket);
bool request_accepts_gzip(struct lws *socket);
bool request_has_copy(struct lws *socket, const char *etag); /* by If-None-Match */

/* The value of the last `key=value` in the query, in `room`; or NULL. Keys that nobody asks for do no harm,
 * since other sites add their own to a link. */
const char *request_argument(struct lws *socket, const char *key, char room[ARGUMENT_SIZE]);

/* The one that the argument `lang` names, or else the known one that the browser likes best. */
const struct language *request_language(struct lws *socket);
