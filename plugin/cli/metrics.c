#include "cli/metrics.h"

#include <inttypes.h>
#include <sys/statvfs.h>
#include <time.h>

#include "cli/server.h"

static struct server *server_of(struct monitor *monitor)
{
    return CONTAINER_OF(monitor, struct server, web.monitor);
}

static const char *find_trouble(struct monitor *monitor)
{
    const struct server *server = server_of(monitor);
    if (server->is_stopping)
        return "the server is stopping";
    return server->store.is_failing ? "the data folder cannot be written" : NULL;
}

static ta_ms stopped_ms(const struct server *server)
{
    return server->net.last_reading_ms - server->metrics.origin_ms - server->net.now;
}

int64_t metrics_memory_bytes(void)
{
    size_t resident_bytes;
    return uv_resident_set_memory(&resident_bytes) == 0 ? (int64_t)resident_bytes : -1;
}

int64_t metrics_free_disk_bytes(const struct server *server)
{
    struct statvfs disk;
    return fstatvfs(server->folder.descriptor, &disk) == 0 ? (int64_t)(disk.f_bavail * disk.f_frsize) : -1;
}

/* ---- Prometheus's text format ---- */

static void describe(struct buffer *text, const char *name, const char *type, const char *help)
{
    buffer_print(text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void gauge(struct buffer *text, const char *name, double value, const char *help)
{
    describe(text, name, "gauge", help);
    buffer_print(text, "%s %.15g\n", name, value);
}

static void counter(struct buffer *text, const char *name, double value, const char *help)
{
    describe(text, name, "counter", help);
    buffer_print(text, "%s %.15g\n", name, value);
}

static void histogram(struct buffer *text, const char *name, const struct histogram *times, const char *help)
{
    describe(text, name, "histogram", help);
    uint64_t count = 0, end_ns = FIRST_BUCKET_NS;
    for (int i = 0; i < HISTOGRAM_BUCKETS - 1; i++, end_ns *= 10) {
        count += times->counts[i];
        buffer_print(text, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, (double)end_ns / 1e9, count);
    }
    count += times->counts[HISTOGRAM_BUCKETS - 1];
    buffer_print(text, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n%s_sum %.6f\n%s_count %" PRIu64 "\n", name, count,
                 name, (double)times->sum_ns / 1e9, name, count);
}

/* ---- The figures ---- */

static void write_hall(const struct server *server, struct buffer *text)
{
    const struct metrics *metrics = &server->metrics;
    gauge(text, "tachiai_connections", server->net.connection_count, "Open on all ports.");
    gauge(text, "tachiai_connections_limit", server->net.limits.connections, "Further ones are refused.");
    gauge(text, "tachiai_players", hall_player_count(server->hall), "Logged in.");
    gauge(text, "tachiai_games", hall_listed_game_count(server->hall), "Being played.");
    counter(text, "tachiai_games_begun_total", (double)metrics->games_begun, "Games that have begun.");
    counter(text, "tachiai_games_ended_total", (double)metrics->games_ended, "Games that have ended.");
    counter(text, "tachiai_journal_lines_total", (double)metrics->journal_lines,
            "Moves and other recorded events.");
    counter(text, "tachiai_pages_made_total", (double)server->web.workshop.kept_count,
            "Public pages of events that were made, and not sent from memory.");
    counter(text, "tachiai_clocks_stopped_seconds_total", (double)stopped_ms(server) / 1000,
            "Time for which all clocks stood still, because of the disk or the machine.");
    gauge(text, "tachiai_hashes_waiting", server->hasher.waiting,
          "Passwords being hashed, or waiting for it.");
    gauge(text, "tachiai_adviser_jobs", server->adviser.waiting,
          "Counts, opinions, reviews and readings of uploaded files under way.");
}

static void write_store(const struct server *server, struct buffer *text)
{
    const struct store *store = &server->store;
    int64_t free_bytes = metrics_free_disk_bytes(server);
    gauge(text, "tachiai_store_failing", store->is_failing, "1 while the data folder cannot be written.");
    counter(text, "tachiai_store_failures_total", (double)store->failure_count,
            "Tries at a batch that failed.");
    counter(text, "tachiai_store_damage_total", (double)store->failed_job_count,
            "Reads and writes that were given up, because of damaged data.");
    histogram(text, "tachiai_store_batch_seconds", &store->batch_times,
              "From handing a batch over until it is stored.");
    if (free_bytes >= 0)
        gauge(text, "tachiai_store_free_bytes", (double)free_bytes, "On the disk of the data folder.");
}

static void write_process(const struct server *server, struct buffer *text)
{
    struct timespec cpu;
    int64_t resident_bytes = metrics_memory_bytes();
    describe(text, "tachiai_build_info", "gauge", "The version.");
    buffer_print(text, "tachiai_build_info{version=\"" TACHIAI_VERSION "\"} 1\n");
    describe(text, "tachiai_log_lines_total", "counter", "Lines written to the log.");
    for (enum log_level level = 0; level < LEVEL_COUNT; level++)
        buffer_print(text, "tachiai_log_lines_total{level=\"%s\"} %" PRIu64 "\n", log_level_names[level],
                     log_count(level));
    gauge(text, "process_start_time_seconds", (double)server->metrics.started_unix_s, "In Unix time.");
    if (clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu) == 0)
        counter(text, "process_cpu_seconds_total", (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9,
                "User and system time.");
    if (resident_bytes >= 0)
        gauge(text, "process_resident_memory_bytes", (double)resident_bytes, "Memory in use.");
}

static void write_metrics(struct monitor *monitor, struct buffer *text)
{
    write_hall(server_of(monitor), text);
    write_store(server_of(monitor), text);
    write_process(server_of(monitor), text);
}

void metrics_start(struct server *server)
{
    ta_ms now = net_now(&server->net);
    server->metrics =
        (struct metrics){.started_unix_s = time(NULL), .origin_ms = server->net.last_reading_ms - now};
    server->web.monitor.trouble = find_trouble;
    server->web.monitor.write_metrics = write_metrics;
}

void metrics_count_job(struct metrics *metrics, const struct job *job)
{
    metrics->games_begun += job->kind == &job_open_game;
    metrics->games_ended += job->kind == &job_close_game;
    metrics->journal_lines += job->kind == &job_append;
}

void metrics_watch_clock(struct server *server)
{
    ta_ms lately_ms = stopped_ms(server) - server->metrics.stopped_ms;
    if (server->net.is_frozen || lately_ms == 0)
        return;
    server->metrics.stopped_ms += lately_ms;
    if (lately_ms >= 1000)
        log_warning(
            "all clocks stood still for %.1f s, while the disk or the machine kept the server waiting",
            (double)lately_ms / 1000);
}
