/* The certificate of the ports that speak TLS. Its files are watched, so that a renewal needs no restart. */
#pragma once

#include <openssl/ssl.h>
#include <uv.h>

#include "server/base/log.h"

enum { TLS_PATH_SIZE = 256 };

struct tls_files {
    char certificate[TLS_PATH_SIZE], key[TLS_PATH_SIZE]; /* both empty without TLS */
};

struct tls {
    struct tls_files files;
    SSL_CTX *identity; /* only holds the certificate, its chain and its key; NULL unless open */
    SSL_CTX *context;  /* of tls_accept */
    uv_fs_poll_t certificate_watch, key_watch;
};

/* Whether tls_open would succeed. */
bool tls_check(const struct tls_files *files, struct failure *failure);

bool tls_open(struct tls *tls, uv_loop_t *loop, const struct tls_files *files, struct failure *failure);

/* Has every handshake of `context` present whichever certificate is then the latest. */
void tls_serve(struct tls *tls, SSL_CTX *context);

/* The server's end of a new connection, between two memory BIOs. The caller frees it. */
SSL *tls_accept(struct tls *tls);

/* When the certificate expires; 0 unless it is open. */
int64_t tls_ends_unix_s(const struct tls *tls);

/* Harmless if it is not open. The memory is in use until the loop has run again. */
void tls_close(struct tls *tls);
