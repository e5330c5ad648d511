/* A request to the API, and what the hall's messages become in answer to it. */
#pragma once

#include "server/hall/message.h"
#include "server/web/document.h"

#define API_ROOT "/api/v1/"

/* What a query may hold, by the names that it has there. */
enum api_key { API_PLAYER, API_BEFORE, API_FROM, API_ROUND, API_LIMIT, API_KEY_COUNT };
extern const char *const api_key_names[API_KEY_COUNT];

enum { API_PATH_SIZE = 128, API_WORD_SIZE = 24 };

/* Two are compared as memory, so make one from all zeros. */
struct inquiry {
    const struct endpoint *endpoint;
    char path[API_PATH_SIZE];                 /* after API_ROOT */
    char subject[API_PATH_SIZE];              /* the part of it that names a game, a player or an event */
    char words[API_KEY_COUNT][API_WORD_SIZE]; /* letters and digits; empty where absent */
    int limit;
};

/* Neither is sealed. The first is NULL for a message that is no answer. Links begin with the path of
 * `site_url`. */
struct document *api_answer(const struct inquiry *inquiry, const struct message *message,
                            const char *site_url);
PRINTF_LIKE(3) struct document *api_error(const char *status, const char *code, const char *format, ...);

/* With the headers of every answer. */
struct document *api_document(const char *status, const char *name);
