/* While an answer is open, libwebsockets 4.1 spins on any further input, and with input shut off it never
 * says that a socket is writable. So input is shut off, and a timer sends each reader what the kernel has
 * room for. */
#include "server/web/pages.h"

#include <linux/sockios.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "common/util.h"
#include "server/web/connection.h"
#include "server/web/page_content.h"

enum {
    MAX_PAGES = 256,           /* unless more are being read */
    MAX_PAGE_BYTES = 32 << 20, /* of all together; to keep within it, even readers are cut off */
    REST_FACTOR = 9,           /* so that making pages takes a tenth of the loop at most */
    TICK_MS = 4,
    READERS_A_TICK = 64,
    PIECE_BYTES = 64 << 10,
    PATIENCE_S = 120, /* for a whole answer */
};

struct page {
    struct page_address address;
    uint64_t version;
    uint64_t batch; /* of the store: nobody is told what a crash could take back */
    struct buffer answer;
    size_t head_length;
    int reader_count;
    struct list in_made;
};

struct page_reader {
    struct http_connection *connection;
    struct page_address address;
    bool is_head;
    struct page *page; /* NULL in the queue, and once dismissed */
    size_t sent;
    struct list in_list; /* `queue` or `reading` */
};

static bool is_same(const struct page_address *one, const struct page_address *other)
{
    return strcmp(one->event, other->event) == 0 && one->kind == other->kind &&
           one->format == other->format && one->language == other->language && one->round == other->round &&
           one->player == other->player && one->part == other->part;
}

/* ---- Readers ---- */

static void hand_over(struct pages *pages, struct page *page, struct page_reader *reader)
{
    reader->page = page;
    page->reader_count++;
    list_append(&pages->reading, &reader->in_list);
}

static void let_go(struct page_reader *reader)
{
    list_remove(&reader->in_list);
    if (reader->page)
        reader->page->reader_count--;
    reader->page = NULL;
}

/* What the kernel has taken is still delivered. */
static void dismiss(struct page_reader *reader)
{
    let_go(reader);
    lws_set_timeout(reader->connection->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    lws_cancel_service(lws_get_context(reader->connection->socket));
}

/* Half of a socket's buffer is for the kernel's own bookkeeping. */
static size_t room_in(struct lws *socket)
{
    int descriptor = lws_get_socket_fd(socket), size = 0, unsent = 0;
    getsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &size, &(socklen_t){sizeof size});
    ioctl(descriptor, SIOCOUTQ, &unsent);
    return (size_t)max_int64(0, min_int64(size / 2 - unsent, PIECE_BYTES));
}

static void send_piece(struct page_reader *reader)
{
    const struct page *page = reader->page;
    struct lws *socket = reader->connection->socket;
    size_t left = (reader->is_head ? page->head_length : page->answer.length) - reader->sent;
    size_t room = room_in(socket), length = left < room ? left : room;
    if (!length)
        return;
    bool is_sent =
        http_connection_write(reader->connection, page->answer.bytes + reader->sent, length, LWS_WRITE_HTTP);
    reader->sent += length;
    if (!is_sent || lws_partial_buffered(socket) || length == left)
        dismiss(reader);
}

static bool has_hung_up(const struct page_reader *reader)
{
    return poll(&(struct pollfd){.fd = lws_get_socket_fd(reader->connection->socket)}, 1, 0) > 0;
}

/* Each once at most, and those who had no turn are first the next time. */
static void serve_readers(struct pages *pages)
{
    const struct list *last = pages->reading.previous, *node = &pages->reading;
    for (int i = 0; i < READERS_A_TICK && node != last; i++) {
        struct page_reader *reader = CONTAINER_OF(list_pop(&pages->reading), struct page_reader, in_list);
        node = &reader->in_list;
        list_append(&pages->reading, &reader->in_list);
        if (has_hung_up(reader))
            dismiss(reader);
        else if (reader->page->batch <= pages->net->stored_batch)
            send_piece(reader);
    }
}

/* ---- The pages that are kept ---- */

static void forget(struct pages *pages, struct page *page)
{
    LIST_EACH (reader, &pages->reading, struct page_reader, in_list) {
        if (!page->reader_count)
            break;
        if (reader->page == page)
            dismiss(reader);
    }
    pages->made_bytes -= page->answer.length;
    list_remove(&page->in_made);
    buffer_free(&page->answer);
    free(page);
}

static void make_room(struct pages *pages, const struct page *newcomer)
{
    int count = list_length(&pages->made);
    size_t room = newcomer->answer.length < MAX_PAGE_BYTES ? MAX_PAGE_BYTES - newcomer->answer.length : 0;
    LIST_EACH (page, &pages->made, struct page, in_made) {
        bool is_crowded = count >= MAX_PAGES || pages->made_bytes > room;
        if (!page->reader_count && (is_crowded || is_same(&page->address, &newcomer->address))) {
            forget(pages, page);
            count--;
        }
    }
    LIST_EACH (page, &pages->made, struct page, in_made)
        if (pages->made_bytes > room)
            forget(pages, page);
}

static struct page *find(struct pages *pages, const struct page_address *address)
{
    uint64_t version = page_version(pages->net->hall, address);
    LIST_EACH (page, &pages->made, struct page, in_made)
        if (page->version == version && is_same(&page->address, address))
            return page;
    return NULL;
}

/* For the first in the queue, and all who wait for the same. */
static void make_next(struct pages *pages)
{
    uint64_t began_ns = uv_hrtime();
    struct page *page = NEW(struct page);
    page->address = CONTAINER_OF(pages->queue.next, struct page_reader, in_list)->address;
    page->version = page_version(pages->net->hall, &page->address);
    page->batch = pages->net->awaited_batch;
    page->head_length = page_write(pages->net->hall, &page->address, &page->answer);
    make_room(pages, page);
    list_append(&pages->made, &page->in_made);
    pages->made_bytes += page->answer.length;
    pages->made_count++;
    LIST_EACH (reader, &pages->queue, struct page_reader, in_list) {
        if (is_same(&reader->address, &page->address)) {
            list_remove(&reader->in_list);
            hand_over(pages, page, reader);
        }
    }
    uint64_t ended_ns = uv_hrtime();
    pages->rested_at_ns = ended_ns + REST_FACTOR * (ended_ns - began_ns);
}

static void on_tick(uv_timer_t *timer)
{
    struct pages *pages = CONTAINER_OF(timer, struct pages, timer);
    if (!list_is_empty(&pages->queue) && uv_hrtime() >= pages->rested_at_ns)
        make_next(pages);
    serve_readers(pages);
    if (list_is_empty(&pages->queue) && list_is_empty(&pages->reading))
        uv_timer_stop(timer);
}

/* ---- For the web front ---- */

bool pages_take(struct pages *pages, struct http_connection *connection, const char *path, bool is_head)
{
    struct page_address address;
    bool has_body = lws_hdr_total_length(connection->socket, WSI_TOKEN_HTTP_CONTENT_LENGTH) > 0;
    if (!pages->net || has_body || connection->reader ||
        !page_address_read(pages->net->hall, connection->socket, path, &address))
        return false;
    struct page_reader *reader = connection->reader = NEW(struct page_reader);
    *reader = (struct page_reader){connection, address, is_head};
    lws_rx_flow_control(connection->socket, 0);
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, PATIENCE_S);

    struct page *page = find(pages, &address);
    if (page) {
        list_remove(&page->in_made);
        list_append(&pages->made, &page->in_made);
        hand_over(pages, page, reader);
    } else {
        list_append(&pages->queue, &reader->in_list);
    }
    if (!uv_is_active((uv_handle_t *)&pages->timer))
        uv_timer_start(&pages->timer, on_tick, 0, TICK_MS);
    return true;
}

void pages_on_gone(struct http_connection *connection)
{
    if (connection->reader)
        let_go(connection->reader);
    free(connection->reader);
    connection->reader = NULL;
}

void pages_open(struct pages *pages, struct net *net)
{
    *pages = (struct pages){.net = net};
    list_init(&pages->made);
    list_init(&pages->queue);
    list_init(&pages->reading);
    uv_timer_init(net->loop, &pages->timer);
}

void pages_close(struct pages *pages)
{
    if (!pages->net)
        return;
    LIST_EACH (reader, &pages->queue, struct page_reader, in_list)
        dismiss(reader);
    LIST_EACH (page, &pages->made, struct page, in_made)
        forget(pages, page);
    uv_close((uv_handle_t *)&pages->timer, NULL);
    pages->net = NULL;
}
