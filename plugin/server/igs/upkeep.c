/* The server's health. */
#include <inttypes.h>

#include "server/igs/client.h"

#define MOMENT(unix_s) phrase_moment(unix_s).text

static void put_figures(struct client *client, const struct health_view *view)
{
    const struct vitals *vitals = view->vitals;
    put_line(client, CODE_INFO, "Tachiai " TACHIAI_VERSION ", running since %s",
             MOMENT(vitals->started_unix_s));
    put_line(client, CODE_INFO, "Players: %d. Connections: %d of %d", view->player_count,
             vitals->connection_count, vitals->most_connections);
    put_line(client, CODE_INFO, "Games: %d under way, %" PRIu64 " begun since the start", view->game_count,
             vitals->games_begun);
    if (vitals->memory_bytes >= 0)
        put_line(client, CODE_INFO, "Memory in use: %" PRId64 " MB", vitals->memory_bytes / 1000000);
    if (vitals->free_disk_bytes >= 0)
        put_line(client, CODE_INFO, "Free on the disk: %" PRId64 " MB", vitals->free_disk_bytes / 1000000);
    put_line(client, CODE_INFO, "Clocks stood still for: %.1f s", (double)vitals->stopped_ms / 1000);
    if (vitals->certificate_ends_unix_s)
        put_line(client, CODE_INFO, "Certificate valid until: %s", MOMENT(vitals->certificate_ends_unix_s));
    put_text(client, CODE_INFO, "Configuration: %s, read %s", vitals->configuration.path ?: "built in",
             MOMENT(vitals->configuration.loaded_unix_s));
}

void igs_render_health(struct client *client, const struct health_view *view)
{
    if (!view->trouble_count)
        put_phrase(client, PHRASE("Nothing needs attention."));
    for (int i = 0; i < view->trouble_count; i++)
        put_phrase(client, &view->troubles[i].phrase);
    put_figures(client, view);
    for (int i = 0; i < view->vitals->outbox_count; i++) {
        const struct outbox_view *outbox = &view->vitals->outboxes[i];
        put_text(client, CODE_INFO, "%s%s: %" PRIu64 " delivered, %d waiting, %" PRIu64 " lost",
                 outbox->webhook ? "Webhook " : "Mail", outbox->webhook ?: "", outbox->delivered_count,
                 outbox->waiting_count, outbox->lost_count);
    }
    for (int i = 0; i < view->log->count; i++)
        put_text(client, CODE_INFO, "Log: %s %s: %s", MOMENT(view->log->lines[i].unix_s),
                 log_level_names[view->log->lines[i].level], view->log->lines[i].text);
}
