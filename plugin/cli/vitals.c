#include "cli/vitals.h"

#include "cli/server.h"

_Static_assert((int)MAX_OUTBOXES == (int)MAX_DESTINATIONS, "health lists every outbox");

static const char *text_or_null(const char *text)
{
    return *text ? text : NULL;
}

static struct outbox_view outbox_view_of(const struct outbox *outbox)
{
    return (struct outbox_view){text_or_null(outbox->destination.name), outbox->parcel_count,
                                outbox->tally.delivered, outbox->tally.lost,
                                text_or_null(outbox->tally.error)};
}

void vitals_read(void *context, struct vitals *vitals)
{
    const struct server *server = context;
    const struct reloader *reloader = &server->reloader;
    *vitals = (struct vitals){
        .started_unix_s = server->metrics.started_unix_s,
        .connection_count = server->net.connection_count,
        .most_connections = server->net.limits.connections,
        .games_begun = server->metrics.games_begun,
        .memory_bytes = metrics_memory_bytes(),
        .free_disk_bytes = metrics_free_disk_bytes(server),
        .damage_count = server->store.failed_job_count,
        .stopped_ms = server->metrics.stopped_ms,
        .is_upstream_unreachable = server->upstream.is_unreachable,
        .certificate_ends_unix_s = tls_ends_unix_s(&server->tls),
        .configuration = {reloader->path, reloader->loaded_unix_s ?: server->metrics.started_unix_s,
                          text_or_null(reloader->last_error.text), text_or_null(reloader->waits_for_restart)},
    };
    LIST_EACH (outbox, &server->outbound.outboxes, const struct outbox, in_outbound)
        vitals->outboxes[vitals->outbox_count++] = outbox_view_of(outbox);
}
