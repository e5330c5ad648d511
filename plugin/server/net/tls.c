#include "server/net/tls.h"

#include <errno.h>
#include <openssl/err.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/base/memory.h"

enum { WATCH_MS = 2000 };

static bool is_readable(const char *what, const char *path, struct failure *failure)
{
    struct stat about;
    if (stat(path, &about) != 0 || access(path, R_OK) != 0)
        return fail(failure, "cannot read the TLS %s %s: %s. %s", what, path, strerror(errno),
                    errno == EACCES ? "Let the server's user read it"
                                    : "Check the path in the configuration");
    /* Opening a pipe would hold up the loop. */
    return S_ISREG(about.st_mode) || fail(failure, "the TLS %s %s is not a file", what, path);
}

/* OpenSSL would otherwise ask at the terminal. */
static int refuse_passphrase(char *passphrase, int size, int is_writing, void *was_asked)
{
    (void)passphrase, (void)size, (void)is_writing;
    *(bool *)was_asked = true;
    return -1;
}

static const char *first_error(void)
{
    const char *reason = ERR_reason_error_string(ERR_peek_error());
    return reason ? reason : "unreadable";
}

static bool read_certificate(SSL_CTX *identity, const char *path, struct failure *failure)
{
    if (SSL_CTX_use_certificate_chain_file(identity, path) != 1)
        return fail(failure,
                    "%s is of no use as a TLS certificate (%s). It must be PEM, the server's own first, "
                    "with a key of modern strength",
                    path, first_error());
    if (X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(identity))) < 0)
        log_error("the TLS certificate %s has expired, so browsers will refuse it. Renew it", path);
    return true;
}

static bool read_key(SSL_CTX *identity, const struct tls_files *files, struct failure *failure)
{
    bool has_passphrase = false;
    BIO *file = BIO_new_file(files->key, "r");
    EVP_PKEY *key = file ? PEM_read_bio_PrivateKey(file, NULL, refuse_passphrase, &has_passphrase) : NULL;
    BIO_free(file);
    if (!key && has_passphrase)
        return fail(failure, "the TLS key %s has a passphrase. Remove it with openssl pkey", files->key);
    if (!key)
        return fail(failure, "%s holds no TLS key. It must be a private key in PEM", files->key);
    bool belongs = X509_check_private_key(SSL_CTX_get0_certificate(identity), key) == 1 &&
                   SSL_CTX_use_PrivateKey(identity, key) == 1;
    EVP_PKEY_free(key);
    return belongs || fail(failure, "the TLS key %s does not belong to the certificate %s", files->key,
                           files->certificate);
}

static SSL_CTX *read_identity(const struct tls_files *files, struct failure *failure)
{
    SSL_CTX *identity = must(SSL_CTX_new(TLS_server_method()));
    ERR_clear_error();
    bool is_good =
        is_readable("certificate", files->certificate, failure) && is_readable("key", files->key, failure) &&
        read_certificate(identity, files->certificate, failure) && read_key(identity, files, failure);
    ERR_clear_error(); /* or some connection would be blamed for it */
    if (is_good)
        return identity;
    SSL_CTX_free(identity);
    return NULL;
}

bool tls_check(const struct tls_files *files, struct failure *failure)
{
    SSL_CTX *identity = read_identity(files, failure);
    bool is_good = identity;
    SSL_CTX_free(identity);
    return is_good;
}

/* A renewal writes two files, so a mismatch may only mean that the second is still to come. */
static void on_changed(uv_fs_poll_t *watch, int status, const uv_stat_t *before, const uv_stat_t *after)
{
    (void)status, (void)before, (void)after;
    struct tls *tls = watch->data;
    struct failure failure;
    SSL_CTX *renewed = read_identity(&tls->files, &failure);
    if (!renewed) {
        log_error("%s. The certificate from before stays in use", failure.text);
        return;
    }
    if (X509_cmp(SSL_CTX_get0_certificate(renewed), SSL_CTX_get0_certificate(tls->identity)) != 0)
        log_info("now using the new TLS certificate in %s", tls->files.certificate);
    SSL_CTX_free(tls->identity);
    tls->identity = renewed;
}

static void watch_file(struct tls *tls, uv_loop_t *loop, uv_fs_poll_t *watch, const char *path)
{
    uv_fs_poll_init(loop, watch);
    watch->data = tls;
    uv_fs_poll_start(watch, on_changed, path, WATCH_MS);
}

bool tls_open(struct tls *tls, uv_loop_t *loop, const struct tls_files *files, struct failure *failure)
{
    tls->files = *files;
    tls->identity = read_identity(files, failure);
    if (!tls->identity)
        return false;
    tls->context = must(SSL_CTX_new(TLS_server_method()));
    SSL_CTX_set_options(tls->context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(tls->context, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_session_cache_mode(tls->context, SSL_SESS_CACHE_OFF);
    tls_serve(tls, tls->context);
    watch_file(tls, loop, &tls->certificate_watch, files->certificate);
    watch_file(tls, loop, &tls->key_watch, files->key);
    return true;
}

static int present_identity(SSL *connection, void *context)
{
    SSL_CTX *identity = ((struct tls *)context)->identity;
    STACK_OF(X509) *chain = NULL;
    return identity && SSL_CTX_get0_chain_certs(identity, &chain) &&
           SSL_use_cert_and_key(connection, SSL_CTX_get0_certificate(identity),
                                SSL_CTX_get0_privatekey(identity), chain, true);
}

void tls_serve(struct tls *tls, SSL_CTX *context)
{
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_cert_cb(context, present_identity, tls);
}

SSL *tls_accept(struct tls *tls)
{
    SSL *connection = must(SSL_new(tls->context));
    SSL_set_bio(connection, must(BIO_new(BIO_s_mem())), must(BIO_new(BIO_s_mem())));
    SSL_set_accept_state(connection);
    return connection;
}

int64_t tls_ends_unix_s(const struct tls *tls)
{
    struct tm end;
    return tls->identity && ASN1_TIME_to_tm(X509_get0_notAfter(SSL_CTX_get0_certificate(tls->identity)), &end)
               ? timegm(&end)
               : 0;
}

void tls_close(struct tls *tls)
{
    if (!tls->identity)
        return;
    SSL_CTX_free(tls->identity);
    SSL_CTX_free(tls->context);
    tls->identity = NULL;
    uv_close((uv_handle_t *)&tls->certificate_watch, NULL);
    uv_close((uv_handle_t *)&tls->key_watch, NULL);
}
