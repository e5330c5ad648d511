#include "server/outbound/outbound.h"

#include <curl/curl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/util.h"
#include "server/outbound/letter.h"

enum {
    FIRST_PAUSE_MS = 1000, /* before a retry; each further one is four times as long */
    LONGEST_PAUSE_MS = 15 * 60 * 1000,
    WINDING_DOWN_MS = 2000,
};

struct label {
    char text[DESTINATION_NAME_SIZE + 16];
};

static struct label label_of(const struct outbox *outbox)
{
    struct label label = {"mail"};
    if (!destination_is_mail(&outbox->destination))
        snprintf(label.text, sizeof label.text, "webhook \"%s\"", outbox->destination.name);
    return label;
}

static void parcel_free(struct parcel *parcel)
{
    buffer_free(&parcel->body);
    free(parcel);
}

/* ---- Outboxes ---- */

struct outbox *outbound_find(const struct outbound *outbound, const char *name)
{
    LIST_EACH (outbox, &outbound->outboxes, struct outbox, in_outbound)
        if (strcmp(outbox->destination.name, name) == 0)
            return outbox;
    return NULL;
}

static void remove_outbox(struct outbound *outbound, struct outbox *outbox, const char *why)
{
    if (outbox->parcel_count)
        log_warning("%s: %d not delivered, since %s", label_of(outbox).text, outbox->parcel_count, why);
    for (int i = 0; i < MAX_DESTINATIONS; i++) {
        if (outbound->couriers[i].outbox == outbox) {
            outbound->couriers[i].outbox = NULL;
            outbound->couriers[i].transfer.is_cancelled = true;
        }
    }
    LIST_EACH (parcel, &outbox->parcels, struct parcel, in_outbox)
        parcel_free(parcel);
    list_remove(&outbox->in_outbound);
    free(outbox);
}

void outbound_configure(struct outbound *outbound, const struct destinations *destinations)
{
    struct list declared;
    list_init(&declared);
    for (int i = 0; i < destinations->count; i++) {
        struct outbox *outbox = outbound_find(outbound, destinations->at[i].name);
        if (outbox) {
            list_remove(&outbox->in_outbound);
        } else {
            outbox = NEW(struct outbox);
            list_init(&outbox->parcels);
        }
        outbox->destination = destinations->at[i];
        LIST_EACH (parcel, &outbox->parcels, struct parcel, in_outbox)
            parcel->due_ms = 0; /* the fault may just have been fixed */
        list_append(&declared, &outbox->in_outbound);
    }
    LIST_EACH (outbox, &outbound->outboxes, struct outbox, in_outbound)
        remove_outbox(outbound, outbox, "it is no longer declared");
    if (destinations->count)
        list_move_all(&outbound->outboxes, &declared);
}

/* NULL if there is no room for one, or no outbox. */
static struct parcel *add_parcel(const struct outbound *outbound, struct outbox *outbox)
{
    if (!outbox)
        return NULL;
    if (outbox->parcel_count == MAX_PARCELS) {
        if (!outbox->is_overflowing)
            log_error("%s: %d are waiting, so further ones are dropped", label_of(outbox).text, MAX_PARCELS);
        outbox->is_overflowing = true;
        outbox->tally.lost++;
        return NULL;
    }
    outbox->is_overflowing &= outbox->parcel_count > MAX_PARCELS / 2;
    struct parcel *parcel = NEW(struct parcel);
    unsigned char id[PARCEL_ID_SIZE / 2];
    randombytes_buf(id, sizeof id);
    sodium_bin2hex(parcel->id, sizeof parcel->id, id, sizeof id);
    parcel->batch = outbound->net->awaited_batch; /* journal, then tell */
    list_append(&outbox->parcels, &parcel->in_outbox);
    outbox->parcel_count++;
    return parcel;
}

bool outbound_post(struct outbound *outbound, const char *webhook, const char *content_type,
                   struct buffer *body)
{
    struct parcel *parcel = add_parcel(outbound, outbound_find(outbound, webhook));
    if (parcel) {
        parcel->content_type = content_type;
        parcel->body = *body;
        *body = (struct buffer){0};
    }
    buffer_free(body);
    return parcel;
}

bool outbound_mail(struct outbound *outbound, const struct mail *mail)
{
    struct outbox *outbox = outbound_find(outbound, MAIL_DESTINATION);
    struct parcel *parcel = add_parcel(outbound, outbox);
    if (parcel) {
        COPY_TEXT(parcel->recipient, mail->to);
        letter_write(&parcel->body, &outbox->destination, mail, parcel->id, time(NULL));
    }
    return parcel;
}

/* ---- Attempts ---- */

static void attempt(struct worker *worker)
{
    transfer_run(&CONTAINER_OF(worker, struct courier, worker)->transfer);
}

static void retry_later(struct outbox *outbox, const struct transfer *transfer, uint64_t now_ms)
{
    struct parcel *parcel = transfer->parcel;
    ta_ms usual_ms = (ta_ms)FIRST_PAUSE_MS << 2 * (parcel->attempts - 1);
    ta_ms pause_ms = min_ms(max_ms(usual_ms, transfer->retry_after_ms), LONGEST_PAUSE_MS);
    log_warning("%s: %s. Trying again in %d s", label_of(outbox).text, transfer->error,
                (int)(pause_ms / 1000));
    parcel->due_ms = now_ms + (uint64_t)pause_ms;
    list_append(outbox->parcels.next, &parcel->in_outbox); /* which puts it first again */
}

static void after_attempt(struct worker *worker)
{
    struct courier *courier = CONTAINER_OF(worker, struct courier, worker);
    struct transfer *transfer = &courier->transfer;
    struct outbox *outbox = courier->outbox;
    bool is_delivered = transfer->outcome == TRANSFER_DELIVERED;
    if (outbox)
        COPY_TEXT(outbox->tally.error, is_delivered ? "" : transfer->error);
    if (!outbox) {
        parcel_free(transfer->parcel);
    } else if (transfer->outcome == TRANSFER_FAILED_FOR_NOW &&
               transfer->parcel->attempts <= outbox->destination.retries) {
        retry_later(outbox, transfer, uv_now(worker->finished.loop));
    } else {
        if (!is_delivered)
            log_error("%s: given up: %s", label_of(outbox).text, transfer->error);
        outbox->tally.delivered += is_delivered;
        outbox->tally.lost += !is_delivered;
        outbox->parcel_count--;
        parcel_free(transfer->parcel);
    }
    transfer->parcel = NULL;
    courier->outbox = NULL;
}

/* NULL if the outbox has one under way, or none is free. */
static struct courier *courier_for(struct outbound *outbound, const struct outbox *outbox)
{
    struct courier *free_courier = NULL;
    for (int i = MAX_DESTINATIONS; i--;) {
        if (outbound->couriers[i].outbox == outbox)
            return NULL;
        if (!outbound->couriers[i].transfer.parcel)
            free_courier = &outbound->couriers[i];
    }
    return free_courier;
}

/* Posts keep their order. Mails go to different people, so one that must wait holds up no other. */
static struct parcel *next_parcel(const struct outbox *outbox)
{
    struct parcel *next = LIST_FIRST(&outbox->parcels, struct parcel, in_outbox);
    if (destination_is_mail(&outbox->destination))
        LIST_EACH (parcel, &outbox->parcels, struct parcel, in_outbox)
            if (parcel->due_ms < next->due_ms)
                next = parcel;
    return next;
}

static void dispatch(uv_loop_t *loop, struct courier *courier, struct outbox *outbox, struct parcel *parcel)
{
    if (!courier->has_thread) {
        courier->worker = (struct worker){attempt, after_attempt};
        courier->has_thread = worker_start(&courier->worker, loop);
        ASSERT(courier->has_thread);
    }
    list_remove(&parcel->in_outbox);
    parcel->attempts++;
    courier->outbox = outbox;
    courier->transfer = (struct transfer){outbox->destination, parcel};
    worker_wake(&courier->worker);
}

static void on_alarm(uv_timer_t *alarm)
{
    (void)alarm; /* it has only to wake the loop */
}

void outbound_serve(struct outbound *outbound)
{
    uint64_t now_ms = uv_now(outbound->net->loop), closes_at_ms = outbound->closes_at_ms ?: UINT64_MAX;
    uint64_t alarm_ms = closes_at_ms;
    LIST_EACH (outbox, &outbound->outboxes, struct outbox, in_outbound) {
        struct courier *courier = outbox->parcel_count ? courier_for(outbound, outbox) : NULL;
        struct parcel *parcel = courier ? next_parcel(outbox) : NULL;
        if (now_ms >= closes_at_ms || (parcel && parcel->due_ms >= closes_at_ms))
            remove_outbox(outbound, outbox, "the server is stopping");
        else if (parcel && parcel->due_ms > now_ms)
            alarm_ms = parcel->due_ms < alarm_ms ? parcel->due_ms : alarm_ms;
        else if (parcel && parcel->batch <= outbound->net->stored_batch)
            dispatch(outbound->net->loop, courier, outbox, parcel);
    }
    if (alarm_ms > now_ms && alarm_ms != UINT64_MAX)
        uv_timer_start(&outbound->alarm, on_alarm, alarm_ms - now_ms, 0);
}

/* ---- Starting and stopping ---- */

void outbound_start(struct outbound *outbound, struct net *net)
{
    outbound->net = net;
    list_init(&outbound->outboxes);
    uv_timer_init(net->loop, &outbound->alarm);
    CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    ASSERT(started == CURLE_OK);
}

void outbound_wind_down(struct outbound *outbound)
{
    outbound->closes_at_ms = uv_now(outbound->net->loop) + WINDING_DOWN_MS;
}

bool outbound_is_idle(const struct outbound *outbound)
{
    LIST_EACH (outbox, &outbound->outboxes, struct outbox, in_outbound)
        if (outbox->parcel_count)
            return false;
    for (int i = 0; i < MAX_DESTINATIONS; i++)
        if (outbound->couriers[i].transfer.parcel)
            return false;
    return true;
}

void outbound_close(struct outbound *outbound)
{
    outbound_configure(outbound, &(struct destinations){0});
    for (int i = 0; i < MAX_DESTINATIONS; i++)
        if (outbound->couriers[i].has_thread)
            worker_stop(&outbound->couriers[i].worker);
    uv_close((uv_handle_t *)&outbound->alarm, NULL);
    curl_global_cleanup();
}
