/* tachiai serve. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/server.h"
#include "cli/subcommands.h"

static void print_addresses(const struct server *server)
{
    const char *address = server->config.listen.address;
    const char *before = strchr(address, ':') ? "[" : "", *after = *before ? "]" : "";
    printf("igs: %s%s%s:%d\n", before, address, after, server->igs.listener.port);
    printf("web: %s://%s%s%s:%d/\n", *server->config.listen.tls.certificate ? "https" : "http", before,
           address, after, server->web.listener.port);
    if (server->igs.tls_listener.is_open)
        printf("igs_tls: %s%s%s:%d\n", before, address, after, server->igs.tls_listener.port);
    fflush(stdout);
}

static bool serve(struct server *server, struct failure *failure)
{
    if (!server_start(server, failure))
        return false;
    bool is_open = server_open_doors(server, failure);
    if (is_open)
        print_addresses(server);
    else
        server_stop(server);
    bool has_stored_all = server_run(server);
    return is_open &&
           (has_stored_all ||
            fail(
                failure,
                "the last changes could not be committed. Players were shown none of them, but for moves in " SPOOL_FILE
                ". Keep that file with the database"));
}

static bool take_log_level(struct server *server, const char *name, struct failure *failure)
{
    enum log_level level = LEVEL_INFO;
    if (name && !log_level_parse(name, &level))
        return fail(failure, "--log-level must be " LOG_LEVEL_CHOICES);
    log_set_level(level);
    server->has_log_level = name;
    return true;
}

bool cli_serve(const struct invocation *invocation, struct failure *failure)
{
    struct server *server = NEW(struct server);
    server->reloader.path = invocation->options[OPTION_CONFIG];
    bool succeeded = take_log_level(server, invocation->options[OPTION_LOG_LEVEL], failure) &&
                     config_load(&server->config, server->reloader.path, failure);
    server->igs_port = server->config.listen.igs_port;
    server->web_port = server->config.listen.web_port;
    succeeded = succeeded &&
                option_number(invocation, OPTION_IGS_PORT, 0, UINT16_MAX, &server->igs_port, failure) &&
                option_number(invocation, OPTION_WEB_PORT, 0, UINT16_MAX, &server->web_port, failure);
    if (succeeded) {
        succeeded = folder_open(&server->folder, option_data(invocation), failure) && serve(server, failure);
        folder_close(&server->folder);
    }
    config_free(&server->config);
    free(server);
    return succeeded;
}
