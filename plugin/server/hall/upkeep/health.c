/* How the server is doing, for an admin who has no terminal on its machine. */
#include <stdlib.h>

#include "server/hall/people/people.h"

enum {
    SCARCE_DISK_MB = 500,
    CROWDED_PERCENT = 90,
    CERTIFICATE_WARNING_S = 14 * 24 * 3600,
};

struct troubles {
    struct trouble *at;
    int count;
};

static void add_trouble(struct troubles *troubles, const char *code, const struct phrase *phrase)
{
    *APPEND(troubles->at, troubles->count) = (struct trouble){code, *phrase};
}

static void judge_machine(const struct vitals *vitals, int64_t unix_s, struct troubles *troubles)
{
    int64_t free_mb = vitals->free_disk_bytes / 1000000;
    if (vitals->free_disk_bytes >= 0 && free_mb < SCARCE_DISK_MB)
        add_trouble(troubles, "disk",
                    PHRASE("Only %d MB are free on the disk. All games stop when it is full.", (int)free_mb));
    if (vitals->damage_count)
        add_trouble(troubles, "damage",
                    PHRASE("Some stored data is damaged. Ask whoever runs the machine to check it."));
    if (100 * (int64_t)vitals->connection_count >= CROWDED_PERCENT * (int64_t)vitals->most_connections)
        add_trouble(troubles, "crowded",
                    PHRASE("The server is nearly full: %d of %d connections are in use.",
                           vitals->connection_count, vitals->most_connections));
    if (vitals->certificate_ends_unix_s && vitals->certificate_ends_unix_s < unix_s + CERTIFICATE_WARNING_S)
        add_trouble(troubles, "certificate",
                    PHRASE("The certificate for HTTPS is valid only until %p. Renew it.",
                           KEPT(phrase_moment(vitals->certificate_ends_unix_s))));
    if (vitals->is_upstream_unreachable)
        add_trouble(troubles, "upstream", PHRASE("The old server does not answer."));
}

static void judge_configuration(const struct configuration_view *configuration, struct troubles *troubles)
{
    if (configuration->error)
        add_trouble(troubles, "configuration",
                    PHRASE("The configuration has a fault, and the server could not start again with it: %s",
                           configuration->error));
    if (configuration->waits_for_restart)
        add_trouble(troubles, "restart",
                    PHRASE("These changes wait for a restart: %s.", configuration->waits_for_restart));
}

static void judge_outbox(const struct outbox_view *outbox, struct troubles *troubles)
{
    if (outbox->error && outbox->webhook)
        add_trouble(troubles, "webhook",
                    PHRASE("The last post to %s failed: %s", outbox->webhook, outbox->error));
    else if (outbox->error)
        add_trouble(troubles, "mail", PHRASE("The last mail could not be sent: %s", outbox->error));
}

static bool read_vitals(struct call *call, struct vitals *vitals)
{
    const struct hall_ports *ports = &call->hall->setup.ports;
    *vitals = (struct vitals){0};
    if (ports->read_vitals)
        ports->read_vitals(ports->context, vitals);
    return ports->read_vitals || refuse(call, "not_allowed", "This server keeps no such figures.");
}

static void run_health(struct call *call)
{
    const struct hall *hall = call->hall;
    struct vitals vitals;
    if (!read_vitals(call, &vitals))
        return;
    struct troubles troubles = {0};
    judge_machine(&vitals, hall_unix_s(hall), &troubles);
    judge_configuration(&vitals.configuration, &troubles);
    for (int i = 0; i < vitals.outbox_count; i++)
        judge_outbox(&vitals.outboxes[i], &troubles);
    struct log_memory log;
    log_recall(&log);
    reply(call,
          MESSAGE(MESSAGE_HEALTH, .health = {&vitals, hall_player_count(hall), hall_listed_game_count(hall),
                                             troubles.at, troubles.count, &log}));
    free(troubles.at);
}

static bool has_webhook(const struct vitals *vitals, const char *name)
{
    for (int i = 0; i < vitals->outbox_count; i++)
        if (vitals->outboxes[i].webhook && strcmp(vitals->outboxes[i].webhook, name) == 0)
            return true;
    return false;
}

static void run_testpost(struct call *call)
{
    const struct hall_ports *ports = &call->hall->setup.ports;
    const char *webhook = call_word(call, "webhook");
    struct vitals vitals;
    if (!read_vitals(call, &vitals))
        return;
    struct buffer text = {0};
    phrase_say(&text, PHRASE("A test from your Go server"), call->session->language);
    if (!has_webhook(&vitals, webhook))
        refuse(call, "bad_argument",
               "The configuration declares no such webhook.\tType health to list them.");
    else if (!ports->post_text(ports->context, webhook, text.bytes))
        refuse(call, "full", "Too many posts are waiting to be sent. Try again later.");
    else
        report_done(call, "The test post is on its way.\tIf it does not arrive, health says why.");
    buffer_free(&text);
}

// clang-format off
const struct command health_commands[] = {
    {"health", NULL, FOR_ADMINS, run_health,
     "Show what needs attention, the server's figures, and the latest errors of its log.",
     NOTHING, COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {"testpost", NULL, FOR_ADMINS, run_testpost,
     "Post a line to a webhook, to see whether the server can.",
     {NEED("webhook", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
