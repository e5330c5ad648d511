#include "cli/reload.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/server.h"
#include "common/util.h"

static void load(uv_work_t *work)
{
    struct reloader *reloader = CONTAINER_OF(work, struct reloader, work);
    struct stat file;
    /* A pipe would now read as an empty configuration, or never end. */
    if (reloader->path && stat(reloader->path, &file) == 0 && !S_ISREG(file.st_mode))
        reloader->is_good =
            fail(&reloader->failure, "%s is no plain file, and cannot be read again", reloader->path);
    else
        reloader->is_good = config_load(reloader->next, reloader->path, &reloader->failure);
}

/* Leaves `list` empty if all of it can take effect now. */
static void name_what_needs_restart(const struct config *started, const struct config *next,
                                    char list[RESTART_LIST_SIZE])
{
    /* The tables of descriptors were sized at the start. */
    const char *changes[] = {config_listens_alike(started, next) ? NULL : "listen",
                             config_bridges_alike(started, next) ? NULL : "upstream",
                             next->limits.connections <= started->limits.connections ? NULL
                                                                                     : "more connections"};
    *list = '\0';
    for (size_t i = 0, used = 0; i < LENGTH(changes); i++)
        if (changes[i])
            used += snprintf(list + used, RESTART_LIST_SIZE - used, "%s%s", used ? ", " : "", changes[i]);
}

static void put_in_force(struct server *server, struct config *next)
{
    hall_expire(server->hall, net_now(&server->net));
    script_host_install(&server->scripts, next->rulebook); /* first, since it has a say in who goes where */
    next->rulebook = NULL;
    hall_declare_settings(server->hall, &next->settings);
    hall_set_rooms(server->hall, next->rooms, next->room_count);
    events_put_in_force(&next->events, server->hall);
    server_use_analyst(server, &next->analysis);
    bots_configure(&server->bots, &next->bots);
    outbound_configure(&server->outbound, &next->destinations);
    server_follow(server, next);
    server->net.limits = next->limits;
    if (server->net.limits.connections > server->most_connections)
        server->net.limits.connections = server->most_connections;
}

static void begin(struct server *server);

static void on_loaded(uv_work_t *work, int status)
{
    (void)status;
    struct server *server = CONTAINER_OF(work, struct server, reloader.work);
    struct reloader *reloader = &server->reloader;
    struct failure note = {""};
    if (server->is_stopping)
        reloader->is_good = fail(&reloader->failure, "the server is stopping");
    if (reloader->is_good) {
        name_what_needs_restart(&server->config, reloader->next, reloader->waits_for_restart);
        if (*reloader->waits_for_restart)
            fail(&note, "These wait for a restart: %s.", reloader->waits_for_restart);
        reloader->loaded_unix_s = hall_unix_s(server->hall);
        put_in_force(server, reloader->next);
        log_info("the configuration is reloaded%s%s", *note.text ? ". " : "", note.text);
    } else {
        log_error("the old configuration stays: %s", reloader->failure.text);
    }
    reloader->last_error = reloader->is_good ? (struct failure){""} : reloader->failure;
    config_free(reloader->next);
    free(reloader->next);
    reloader->next = NULL;

    LIST_EACH (job, &reloader->served, struct job, in_queue) {
        list_remove(&job->in_queue);
        job->succeeded = reloader->is_good;
        *complaint_of(job) = reloader->is_good ? note : reloader->failure;
        hall_job_done(server->hall, job, net_now(&server->net));
    }
    if (!list_is_empty(&reloader->waiting)) /* the file may have changed since it was read */
        begin(server);
}

static void begin(struct server *server)
{
    struct reloader *reloader = &server->reloader;
    list_move_all(&reloader->served, &reloader->waiting);
    reloader->next = NEW(struct config);
    uv_queue_work(&server->loop, &reloader->work, load, on_loaded);
}

void reload_submit(struct server *server, struct job *job)
{
    list_append(&server->reloader.waiting, &job->in_queue);
    if (!server->reloader.next)
        begin(server);
}

void reload_unasked(struct server *server)
{
    if (!server->is_stopping && list_is_empty(&server->reloader.waiting))
        reload_submit(server, job_new(&job_reload));
}
