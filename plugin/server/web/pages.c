/* The public pages of tournaments, under /events. A page is made once for each change of its event. */
#include <stdlib.h>

#include "server/web/connection.h"
#include "server/web/page_content.h"

static uint64_t version_of(struct web_front *front, const void *address)
{
    return page_version(front->net->hall, address) ^ site_version(front->net->hall) << 40;
}

/* A page of a large event, on one of libuv's threads. */
struct page_task {
    uv_work_t work;
    struct workshop *workshop;
    struct page_address address;
    ta_tourney *copy;
    char *framers;
    struct document *page;
};

static void write_from_copy(uv_work_t *work)
{
    struct page_task *task = CONTAINER_OF(work, struct page_task, work);
    task->page = document_seal(page_write_event(task->copy, &task->address, task->framers));
    ta_tourney_free(task->copy);
}

static void bring_back(uv_work_t *work, int status)
{
    (void)status;
    struct page_task *task = CONTAINER_OF(work, struct page_task, work);
    if (task->workshop->in_hand)
        workshop_finish(task->workshop, task->page);
    else /* the workshop has closed */
        document_release(task->page);
    free(task->framers);
    free(task);
}

static void make(struct web_front *front, const void *wish)
{
    const struct hall *hall = front->net->hall;
    const struct page_address *address = wish;
    const char *framers = hall_setting(hall, SETTING_SITE_EMBED);
    struct tourney_view tourney = {0};
    if (*address->event && hall_view_tourney(hall, address->event, &tourney) &&
        tourney_is_large(tourney.state)) {
        struct page_task *task = NEW(struct page_task);
        *task = (struct page_task){.workshop = &front->workshop,
                                   .address = *address,
                                   .copy = tourney_copy(tourney.state),
                                   .framers = must(strdup(framers))};
        uv_queue_work(front->workshop.alarm.loop, &task->work, write_from_copy, bring_back);
        return;
    }
    workshop_finish(&front->workshop, *address->event ? page_write_event(tourney.state, address, framers)
                                                      : page_write_index(hall, address, framers));
}

void pages_serve(struct http_connection *connection, const char *rest)
{
    static const struct maker maker = {make, version_of, sizeof(struct page_address)};
    struct page_address address;
    if (site_is_closed(connection->front->net->hall))
        http_answer(connection,
                    document_of_text(STATUS_FORBIDDEN, "This site shows nothing until you sign in."));
    else if (page_address_read(connection->front->net->hall, connection->socket, rest, &address))
        workshop_order(connection, &maker, &address);
    else
        http_answer(connection, document_of_text(STATUS_NOT_FOUND, "There is no such page. See /events."));
}
