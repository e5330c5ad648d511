#include "server/outbound/transfer.h"

#include <curl/curl.h>
#include <stdio.h>

#include "common/util.h"
#include "server/text/text.h"

enum { MOST_ANSWER_BYTES = 64 << 10 }; /* then we hang up, and go by the status */

struct exchange {
    struct transfer *transfer;
    CURL *curl;
    struct curl_slist *lines; /* a post's headers, or a mail's recipient */
    size_t sent_bytes, answer_bytes;
};

bool destination_url_is_valid(const char *url, const char *scheme)
{
    CURLU *parsed = must(curl_url());
    char *found = NULL;
    bool is_valid = curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK &&
                    curl_url_get(parsed, CURLUPART_SCHEME, &found, 0) == CURLUE_OK &&
                    strncmp(found, scheme, strlen(scheme)) == 0;
    curl_free(found);
    curl_url_cleanup(parsed);
    return is_valid;
}

static size_t give_body(char *bytes, size_t size, size_t count, void *context)
{
    struct exchange *exchange = context;
    const struct buffer *body = &exchange->transfer->parcel->body;
    size_t length =
        (size_t)min_int64((int64_t)(size * count), (int64_t)(body->length - exchange->sent_bytes));
    memcpy(bytes, body->bytes + exchange->sent_bytes, length);
    exchange->sent_bytes += length;
    return length;
}

static size_t skip_answer(const char *bytes, size_t size, size_t count, void *context)
{
    (void)bytes;
    struct exchange *exchange = context;
    exchange->answer_bytes += size * count;
    return exchange->answer_bytes <= MOST_ANSWER_BYTES ? size * count : 0;
}

static int is_cancelled(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send, curl_off_t sent)
{
    (void)to_get, (void)got, (void)to_send, (void)sent;
    return ((struct transfer *)context)->is_cancelled;
}

static void add_line(struct exchange *exchange, const char *start, const char *rest)
{
    struct buffer line = {0};
    buffer_print(&line, "%s%s", start, rest);
    exchange->lines = must(curl_slist_append(exchange->lines, line.bytes));
    buffer_free(&line);
}

#define SET(option, value) curl_easy_setopt(exchange->curl, CURLOPT_##option, value)

static void prepare(struct exchange *exchange)
{
    const struct destination *destination = &exchange->transfer->destination;
    SET(URL, destination->url);
    SET(FOLLOWLOCATION, 0L); /* only the declared address may get it, */
    SET(PROXY, "");          /* whatever the environment says */
    SET(TIMEOUT_MS, (long)destination->timeout_ms);
    SET(NOSIGNAL, 1L);
    SET(QUICK_EXIT, 1L);   /* or a time-out would wait for the look-up of a name */
    SET(FORBID_REUSE, 1L); /* so that SMTP's goodbye, too, is said within the time-out */
    SET(NOPROGRESS, 0L);
    SET(XFERINFOFUNCTION, is_cancelled);
    SET(XFERINFODATA, exchange->transfer);
    SET(WRITEFUNCTION, skip_answer);
    SET(WRITEDATA, exchange);
    SET(HEADERFUNCTION, skip_answer);
    SET(HEADERDATA, exchange);
    if (*destination->ca_file)
        SET(CAINFO, destination->ca_file);
}

static void prepare_post(struct exchange *exchange)
{
    const struct destination *destination = &exchange->transfer->destination;
    const struct parcel *parcel = exchange->transfer->parcel;
    add_line(exchange, "Content-Type: ", parcel->content_type);
    add_line(exchange, "Idempotency-Key: ", parcel->id);
    if (*destination->authorization)
        add_line(exchange, "Authorization: ", destination->authorization);
    SET(PROTOCOLS_STR, "http,https");
    SET(USERAGENT, "Tachiai/" TACHIAI_VERSION);
    SET(HTTPHEADER, exchange->lines);
    SET(POSTFIELDSIZE, (long)parcel->body.length);
    SET(POSTFIELDS, parcel->body.bytes);
}

static void prepare_mail(struct exchange *exchange)
{
    const struct destination *destination = &exchange->transfer->destination;
    add_line(exchange, "", exchange->transfer->parcel->recipient);
    SET(PROTOCOLS_STR, "smtp,smtps");
    SET(USE_SSL, (long)(destination->requires_starttls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    SET(MAIL_FROM, destination->from);
    SET(MAIL_RCPT, exchange->lines);
    SET(UPLOAD, 1L);
    SET(READFUNCTION, give_body);
    SET(READDATA, exchange);
    if (*destination->user) {
        SET(USERNAME, destination->user);
        SET(PASSWORD, destination->password);
    }
}

/* Once a status has come, what becomes of the rest of the answer does not matter. */
static void judge_post(struct transfer *transfer, long status)
{
    if (status / 100 == 2)
        transfer->outcome = TRANSFER_DELIVERED;
    else if (status / 100 == 3 || (status / 100 == 4 && status != 408 && status != 429))
        transfer->outcome = TRANSFER_REFUSED;
    if (status >= 200)
        snprintf(transfer->error, sizeof transfer->error, "it answered with status %ld%s", status,
                 status / 100 == 3 ? ", a redirect, which is not followed" : "");
}

static void judge_mail(struct transfer *transfer, CURLcode result, long status)
{
    if (result == CURLE_OK)
        transfer->outcome = TRANSFER_DELIVERED;
    else if (status / 100 == 5)
        transfer->outcome = TRANSFER_REFUSED;
    size_t used = strlen(transfer->error);
    if (status >= 400)
        snprintf(transfer->error + used, sizeof transfer->error - used, " (status %ld)", status);
}

void transfer_run(struct transfer *transfer)
{
    struct exchange *exchange = &(struct exchange){transfer, must(curl_easy_init())};
    bool is_mail = destination_is_mail(&transfer->destination);
    char detail[CURL_ERROR_SIZE] = "";
    SET(ERRORBUFFER, detail);
    prepare(exchange);
    (is_mail ? prepare_mail : prepare_post)(exchange);
    CURLcode result = curl_easy_perform(exchange->curl);

    long status = 0;
    curl_off_t retry_after_s = 0;
    curl_easy_getinfo(exchange->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(exchange->curl, CURLINFO_RETRY_AFTER, &retry_after_s);
    const char *error = *detail ? detail : curl_easy_strerror(result);
    text_copy_sanitized(transfer->error, sizeof transfer->error, error, strlen(error));
    transfer->retry_after_ms = SECONDS(max_int64(0, min_int64(retry_after_s, INT32_MAX)));
    transfer->outcome = TRANSFER_FAILED_FOR_NOW;
    if (is_mail)
        judge_mail(transfer, result, status);
    else
        judge_post(transfer, status);
    curl_easy_cleanup(exchange->curl);
    curl_slist_free_all(exchange->lines);
}
