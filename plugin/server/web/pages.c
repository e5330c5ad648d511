/* The public pages of tournaments, under /events. A page is made once for each change of its event. */
#include "server/web/connection.h"
#include "server/web/page_content.h"

static uint64_t version_of(struct web_front *front, const void *address)
{
    return page_version(front->net->hall, address) ^ site_version(front->net->hall) << 40;
}

static void make(struct web_front *front, const void *address)
{
    const struct hall *hall = front->net->hall;
    workshop_finish(&front->workshop, page_write(hall, address, hall_setting(hall, SETTING_SITE_EMBED)));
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
