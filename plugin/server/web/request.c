#include "server/web/request.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/base/memory.h"

enum { HEADER_SIZE = 512 }; /* a longer one counts as absent */

static bool has_header(struct lws *socket, enum lws_token_indexes header)
{
    return lws_hdr_total_length(socket, header) > 0;
}

enum method request_method(struct lws *socket)
{
    return has_header(socket, WSI_TOKEN_GET_URI)       ? METHOD_GET
           : has_header(socket, WSI_TOKEN_HEAD_URI)    ? METHOD_HEAD
           : has_header(socket, WSI_TOKEN_OPTIONS_URI) ? METHOD_OPTIONS
                                                       : METHOD_OTHER;
}

bool request_has_body(struct lws *socket)
{
    char length[sizeof "0"] = "";
    return has_header(socket, WSI_TOKEN_HTTP_TRANSFER_ENCODING) ||
           (lws_hdr_copy(socket, length, sizeof length, WSI_TOKEN_HTTP_CONTENT_LENGTH) != 0 &&
            *length != '0');
}

/* Cuts the next item from a list such as "sv-SE, en;q=0.8", and gives its weight. NULL after the last. */
static char *next_choice(char **list, double *weight)
{
    char *item = strsep(list, ",");
    if (!item)
        return NULL;
    const char *quality = strstr(item, "q=");
    *weight = quality ? strtod(quality + strlen("q="), NULL) : 1;
    item += strspn(item, " ");
    item[strcspn(item, "; ")] = '\0';
    return item;
}

bool request_accepts_gzip(struct lws *socket)
{
    char header[HEADER_SIZE] = "", *rest = header;
    double weight;
    lws_hdr_copy(socket, header, sizeof header, WSI_TOKEN_HTTP_ACCEPT_ENCODING);
    for (const char *coding; (coding = next_choice(&rest, &weight));)
        if (strcasecmp(coding, "gzip") == 0)
            return weight > 0;
    return false;
}

bool request_has_copy(struct lws *socket, const char *etag)
{
    char header[HEADER_SIZE] = "";
    lws_hdr_copy(socket, header, sizeof header, WSI_TOKEN_HTTP_IF_NONE_MATCH);
    return *etag && (strstr(header, etag) || strcmp(header, "*") == 0);
}

const char *request_argument(struct lws *socket, const char *key, char room[ARGUMENT_SIZE])
{
    const char *found = NULL;
    for (int i = 0; lws_hdr_fragment_length(socket, WSI_TOKEN_HTTP_URI_ARGS, i) > 0; i++) {
        char argument[ARGUMENT_SIZE], *value = argument;
        if (lws_hdr_copy_fragment(socket, argument, sizeof argument, WSI_TOKEN_HTTP_URI_ARGS, i) >= 0 &&
            strcmp(strsep(&value, "="), key) == 0) {
            copy_text(room, ARGUMENT_SIZE, value ?: "");
            found = room;
        }
    }
    return found;
}

const struct language *request_language(struct lws *socket)
{
    char header[HEADER_SIZE] = "", *rest = header, code[ARGUMENT_SIZE];
    if (request_argument(socket, "lang", code) && language_find(code))
        return language_find(code);
    const struct language *best = languages;
    double best_weight = 0, weight;
    lws_hdr_copy(socket, header, sizeof header, WSI_TOKEN_HTTP_ACCEPT_LANGUAGE);
    for (char *tag; (tag = next_choice(&rest, &weight));) {
        const struct language *language = language_find(tag);
        tag[strcspn(tag, "-")] = '\0';
        if ((language || (language = language_find(tag))) && weight > best_weight) {
            best = language;
            best_weight = weight;
        }
    }
    return best;
}
