/* Setting libwebsockets up on our loop, and passing on its callbacks. */
#include "server/web/web.h"

#include <stdlib.h>
#include <strings.h>

#include "server/web/connection.h"

enum { KEEP_ALIVE_S = 15 }; /* for which an idle connection is kept */

void http_connection_free_if_done(struct http_connection *connection)
{
    if (connection->socket || (connection->is_linked && connection->json.link.state != LINK_CLOSED))
        return;
    if (connection->is_linked)
        link_destroy(&connection->json.link);
    net_leave(connection->front->net, &connection->peer);
    free(connection);
}

static void on_gone(struct http_connection *connection)
{
    lws_set_opaque_user_data(connection->socket, NULL);
    connection->socket = NULL;
    http_on_gone(connection);
    if (connection->is_linked)
        link_end_of_input(&connection->json.link, true);
    http_connection_free_if_done(connection);
}

/* Cleartext HTTP/2 cannot be switched off, but without a name for it the library goes on in HTTP/1.1. */
static int on_upgrade(char *protocol)
{
    if (strcasecmp(protocol, "h2c") == 0)
        *protocol = '\0';
    return !*protocol || strcasecmp(protocol, "websocket") == 0 ? 0 : -1;
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *input,
                    size_t length)
{
    if (reason == LWS_CALLBACK_OPENSSL_LOAD_EXTRA_SERVER_VERIFY_CERTS) { /* a host has made its SSL_CTX */
        struct web_front *front = lws_context_user(lws_get_context(socket));
        tls_serve(front->tls, user);
        return 0;
    }
    struct http_connection *connection = socket ? lws_get_opaque_user_data(socket) : NULL;
    if (!connection)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_on_request(connection, input);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        http_on_writable(connection);
        return 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return on_upgrade(input);
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION:
        return connection->front->net->is_closing || connection->state != HTTP_IDLE
                   ? -1
                   : websocket_check(connection);
    case LWS_CALLBACK_ESTABLISHED:
        websocket_open(connection);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        websocket_on_piece(connection, input, length);
        return 0;
    case LWS_CALLBACK_RECEIVE_PONG:
        websocket_on_pong(connection);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return websocket_on_writable(connection);
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        on_gone(connection);
        return 0;
    default:
        return 0;
    }
}

static void adopt(struct listener *listener, int descriptor, const struct peer *peer)
{
    struct web_front *front = CONTAINER_OF(listener, struct web_front, listener);
    struct http_connection *connection = NEW(struct http_connection);
    connection->front = front;
    list_init(&connection->in_line);
    connection->peer = *peer;
    connection->proxy = peer->is_proxy ? &front->proxy : NULL;
    connection->socket = lws_adopt_socket_vhost(front->host, descriptor); /* closes it on failure */
    if (connection->socket)
        lws_set_opaque_user_data(connection->socket, connection);
    lws_cancel_service(front->context); /* or its timeout would wait for some other activity */
    http_connection_free_if_done(connection);
}

static void log_library(int level, const char *line)
{
    (void)level;
    log_error("libwebsockets: %.*s", (int)strcspn(line, "\n"), line);
}

bool web_open(struct web_front *front, struct net *net, const char *address, int port, struct tls *tls,
              const struct proxy *proxy, struct failure *failure)
{
    /* A small buffer for reading keeps idle connections cheap, but would cap each write as well. */
    static const struct lws_protocols protocols[] = {
        {.name = "tachiai", .callback = on_event, .rx_buffer_size = 512, .tx_packet_size = 65536},
        {0},
    };
    /* Only behind a mount does the library go on reading while an answer is open. Elsewhere, input makes it
     * spin. */
    static const struct lws_http_mount everything = {
        .mountpoint = "/", .mountpoint_len = 1, .origin = "tachiai", .origin_protocol = LWSMPRO_CALLBACK};
    /* The library's own pinger costs time in proportion to the connections; the sweep does its work. */
    static const lws_retry_bo_t no_pinger = {0};

    static const char refusal_start[] =
        "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\nSorry: ";

    front->tls = tls;
    front->proxy = *proxy;
    front->listener = (struct listener){
        .net = net,
        .adopt = adopt,
        .refusal_start = tls ? NULL : refusal_start, /* a refusal is not worth a handshake */
        .is_for_fetching = true,
        .proxy_address = front->proxy.address,
    };
    if (!listener_open_tcp(&front->listener, address, port, "--web-port", failure))
        return false;
    front->net = net;
    front->is_open = true;
    list_init(&front->awaiting_store);
    list_init(&front->sending);
    workshop_open(&front->workshop, net->loop);
    api_open(front);
    front->loops[0] = net->loop;
    struct lws_context_creation_info info = {
        .options =
            LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_VALIDATE_UTF8,
        .foreign_loops = front->loops,
        .user = front,
        .pcontext = &front->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .mounts = &everything,
        .keepalive_timeout = KEEP_ALIVE_S,
        .retry_and_idle_policy = &no_pinger,
        .max_http_header_data = 16384, /* cookies of other programs on the same host arrive here too */
        .alpn = "http/1.1",
        .uid = -1,
        .gid = -1,
    };
    if (tls)
        info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT | LWS_SERVER_OPTION_CREATE_VHOST_SSL_CTX;
    lws_set_log_level(LLL_ERR, log_library);
    front->context = lws_create_context(&info);
    front->host = front->context ? lws_create_vhost(front->context, &info) : NULL;
    lws_set_log_level(0, log_library); /* from here on it would log whatever a stranger provokes */
    return front->host ||
           fail(failure, "cannot start libwebsockets. Is the package libwebsockets-evlib-uv installed?");
}

void web_serve(struct web_front *front)
{
    if (!front->is_open || front->net->is_closing)
        return;
    http_send_stored(front);
    workshop_serve(&front->workshop);
}

void web_close(struct web_front *front)
{
    if (front->is_open) {
        api_close(front);
        workshop_close(&front->workshop);
    }
    front->is_open = false;
    if (front->context)
        lws_context_destroy(front->context);
}
