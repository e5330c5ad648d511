/* The server's health. */
#include "server/json/render.h"

static void write_troubles(struct buffer *out, const struct health_view *view)
{
    open_array(out, "troubles");
    for (int i = 0; i < view->trouble_count; i++) {
        const struct trouble *trouble = &view->troubles[i];
        open_object(out, NULL);
        write_string(out, "code", trouble->code);
        write_string(out, "text", trouble->phrase.text);
        write_phrase(out, &trouble->phrase);
        close_object(out);
    }
    close_array(out);
}

static void write_configuration(struct buffer *out, const struct configuration_view *configuration)
{
    open_object(out, "configuration");
    write_string(out, "path", configuration->path);
    write_integer(out, "loaded_unix_s", configuration->loaded_unix_s);
    write_string(out, "error", configuration->error);
    write_string(out, "waits_for_restart", configuration->waits_for_restart);
    close_object(out);
}

static void write_outboxes(struct buffer *out, const struct vitals *vitals)
{
    open_array(out, "outboxes");
    for (int i = 0; i < vitals->outbox_count; i++) {
        const struct outbox_view *outbox = &vitals->outboxes[i];
        open_object(out, NULL);
        write_string(out, "webhook", outbox->webhook);
        write_integer(out, "waiting", outbox->waiting_count);
        write_integer(out, "delivered", (int64_t)outbox->delivered_count);
        write_integer(out, "lost", (int64_t)outbox->lost_count);
        write_string(out, "error", outbox->error);
        close_object(out);
    }
    close_array(out);
}

static void write_log(struct buffer *out, const struct log_memory *log)
{
    open_array(out, "log");
    for (int i = 0; i < log->count; i++) {
        open_object(out, NULL);
        write_integer(out, "unix_s", log->lines[i].unix_s);
        write_string(out, "level", log_level_names[log->lines[i].level]);
        write_string(out, "text", log->lines[i].text);
        close_object(out);
    }
    close_array(out);
}

void json_render_health(struct buffer *out, const struct health_view *view)
{
    const struct vitals *vitals = view->vitals;
    write_string(out, "type", "health");
    write_troubles(out, view);
    write_string(out, "version", TACHIAI_VERSION);
    write_integer(out, "started_unix_s", vitals->started_unix_s);
    write_integer(out, "players", view->player_count);
    write_integer(out, "games", view->game_count);
    write_integer(out, "games_begun", (int64_t)vitals->games_begun);
    write_integer(out, "connections", vitals->connection_count);
    write_integer(out, "most_connections", vitals->most_connections);
    write_integer(out, "stopped_ms", vitals->stopped_ms);
    if (vitals->memory_bytes >= 0)
        write_integer(out, "memory_bytes", vitals->memory_bytes);
    if (vitals->free_disk_bytes >= 0)
        write_integer(out, "free_disk_bytes", vitals->free_disk_bytes);
    write_integer_or_null(out, "certificate_ends_unix_s", vitals->certificate_ends_unix_s);
    write_configuration(out, &vitals->configuration);
    write_outboxes(out, vitals);
    write_log(out, view->log);
}
