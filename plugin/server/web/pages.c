/* The public pages of tournaments, under /events. A page is made once for each change of its event. */
#include "server/web/connection.h"
#include "server/web/page_content.h"

static uint64_t version_of(struct web_front *front, const void *address)
{
    return page_version(front->net->hall, address);
}

static void make(struct web_front *front, const void *address)
{
    workshop_finish(&front->workshop, page_write(front->net->hall, address));
}

void pages_serve(struct http_connection *connection, const char *rest)
{
    static const struct maker maker = {make, version_of, sizeof(struct page_address)};
    struct page_address address;
    if (page_address_read(connection->front->net->hall, connection->socket, rest, &address))
        workshop_order(connection, &maker, &address);
    else
        http_answer(connection, document_of_text(STATUS_NOT_FOUND, "There is no such page. See /events."));
}
