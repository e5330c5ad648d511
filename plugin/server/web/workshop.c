#include "server/web/workshop.h"

#include <stdlib.h>

#include "server/web/connection.h"

enum {
    MAX_SHELVED = 256,
    MAX_SHELF_BYTES = 32 << 20, /* of all together; to keep within it, even readers are cut off */
    REST_FACTOR = 9,            /* so that making answers takes a tenth of the loop at most */
    BURST_NS = 20000000,        /* of rest that may be owed */
};

struct product {
    struct order *order;
    uint64_t version;
    struct document *document;
    struct list on_shelf;
};

static struct web_front *front_of(struct workshop *workshop)
{
    return CONTAINER_OF(workshop, struct web_front, workshop);
}

static bool is_same(const struct order *one, const struct order *other)
{
    return one->maker == other->maker && memcmp(one->wish, other->wish, one->maker->wish_size) == 0;
}

static struct order *order_new(const struct maker *maker, const void *wish)
{
    struct order *order = allocate(sizeof *order + maker->wish_size);
    order->maker = maker;
    memcpy(order->wish, wish, maker->wish_size);
    return order;
}

static void product_free(struct product *product)
{
    document_release(product->document);
    free(product->order);
    free(product);
}

/* ---- What is kept ---- */

static void cut_off_readers(struct list *connections, const struct document *document)
{
    LIST_EACH (connection, connections, struct http_connection, in_line)
        if (connection->document == document)
            http_hang_up(connection);
}

static void free_products(struct workshop *workshop, struct list *products)
{
    LIST_EACH (product, products, struct product, on_shelf) {
        if (product->document->holder_count > 1) {
            cut_off_readers(&front_of(workshop)->sending, product->document);
            cut_off_readers(&front_of(workshop)->awaiting_store, product->document);
        }
        product_free(product);
    }
}

static void take_down(struct workshop *workshop, struct product *product, struct list *unwanted)
{
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes the head of a list for an item
    workshop->shelf_bytes -= product->document->body.length;
    list_remove(&product->on_shelf);
    list_append(unwanted, &product->on_shelf);
}

/* Those that nobody is reading go first. */
static void shelve(struct workshop *workshop, struct product *newcomer)
{
    struct list unwanted;
    list_init(&unwanted);
    int count = list_length(&workshop->shelf);
    workshop->shelf_bytes += newcomer->document->body.length;
    LIST_EACH (product, &workshop->shelf, struct product, on_shelf) {
        bool is_crowded = count >= MAX_SHELVED || workshop->shelf_bytes > MAX_SHELF_BYTES;
        if (product->document->holder_count == 1 &&
            (is_crowded || is_same(product->order, newcomer->order))) {
            take_down(workshop, product, &unwanted);
            count--;
        }
    }
    LIST_EACH (product, &workshop->shelf, struct product, on_shelf)
        if (workshop->shelf_bytes > MAX_SHELF_BYTES)
            take_down(workshop, product, &unwanted);
    list_append(&workshop->shelf, &newcomer->on_shelf);
    free_products(workshop, &unwanted);
    workshop->kept_count++;
}

static bool fills(struct workshop *workshop, const struct product *product, const struct order *order)
{
    return order->maker->version && is_same(product->order, order) &&
           product->version == order->maker->version(front_of(workshop), order->wish);
}

static struct product *find(struct workshop *workshop, const struct order *order)
{
    LIST_EACH (product, &workshop->shelf, struct product, on_shelf)
        if (fills(workshop, product, order))
            return product;
    return NULL;
}

/* ---- Making ---- */

void workshop_order(struct http_connection *connection, const struct maker *maker, const void *wish)
{
    struct workshop *workshop = &connection->front->workshop;
    connection->order = order_new(maker, wish);
    struct product *product = find(workshop, connection->order);
    if (!product) {
        bool is_being_made = workshop->in_hand && fills(workshop, workshop->in_hand, connection->order);
        list_append(is_being_made ? &workshop->customers : &workshop->queue, &connection->in_line);
        return;
    }
    list_remove(&product->on_shelf);
    list_append(&workshop->shelf, &product->on_shelf);
    http_answer(connection, document_hold(product->document));
}

/* For the first in the queue, and all who have asked for the same by now. */
static void begin_next(struct workshop *workshop)
{
    const struct order *first = CONTAINER_OF(workshop->queue.next, struct http_connection, in_line)->order;
    const struct maker *maker = first->maker;
    struct product *product = workshop->in_hand = NEW(struct product);
    product->order = order_new(maker, first->wish);
    product->version = maker->version ? maker->version(front_of(workshop), first->wish) : 0;
    LIST_EACH (connection, &workshop->queue, struct http_connection, in_line) {
        if (is_same(connection->order, product->order)) {
            list_remove(&connection->in_line);
            list_append(&workshop->customers, &connection->in_line);
        }
    }
    maker->make(front_of(workshop), product->order->wish);
}

void workshop_finish(struct workshop *workshop, struct document *document)
{
    if (strcmp(document->status, STATUS_UNAVAILABLE) != 0) /* which may say that the store is failing */
        document->batch = front_of(workshop)->net->awaited_batch;
    workshop->in_hand->document = document;
}

static void hand_out(struct workshop *workshop)
{
    struct product *product = workshop->in_hand;
    workshop->in_hand = NULL;
    LIST_EACH (connection, &workshop->customers, struct http_connection, in_line)
        http_answer(connection, document_hold(product->document));
    if (product->order->maker->version)
        shelve(workshop, product);
    else
        product_free(product);
}

static void rest_after(struct workshop *workshop, uint64_t began_ns)
{
    uint64_t now_ns = uv_hrtime(),
             from_ns = workshop->rested_at_ns > now_ns ? workshop->rested_at_ns : now_ns;
    workshop->rested_at_ns = from_ns + REST_FACTOR * (now_ns - began_ns);
}

/* It only has to wake the loop. */
static void on_alarm(uv_timer_t *timer)
{
    (void)timer;
}

void workshop_serve(struct workshop *workshop)
{
    if (!workshop->in_hand && list_is_empty(&workshop->queue))
        return;
    uint64_t began_ns = uv_hrtime();
    if (!workshop->in_hand && workshop->rested_at_ns <= began_ns + BURST_NS)
        begin_next(workshop);
    if (workshop->in_hand && workshop->in_hand->document) {
        document_seal(workshop->in_hand->document);
        rest_after(workshop, began_ns);
        hand_out(workshop);
    }
    if (!workshop->in_hand && !list_is_empty(&workshop->queue))
        uv_timer_start(&workshop->alarm, on_alarm, 1, 0);
}

void workshop_open(struct workshop *workshop, uv_loop_t *loop)
{
    list_init(&workshop->queue);
    list_init(&workshop->customers);
    list_init(&workshop->shelf);
    uv_timer_init(loop, &workshop->alarm);
}

void workshop_close(struct workshop *workshop)
{
    free_products(workshop, &workshop->shelf);
    if (workshop->in_hand)
        product_free(workshop->in_hand);
    workshop->in_hand = NULL;
    uv_close((uv_handle_t *)&workshop->alarm, NULL);
}
