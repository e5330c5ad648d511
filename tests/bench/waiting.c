/* What the queue costs the whole hall with 10,000 waiting, policies and sockets left out. Times are the
 * thread's CPU, against a bare walk over the same players that delivers each a message. */
#include <math.h>

#include "bench.h"
#include "server/hall/call.h"
#include "server/hall/hall.h"

enum { WAITING = 10000, ARRIVALS = 200 };

static struct {
    struct hall *hall;
    struct session sessions[WAITING + ARRIVALS];
    struct list jobs;
    ta_ms now;
    double longest_ms;
} world;

static void keep_job(void *context, struct job *job)
{
    list_append(context, &job->in_queue);
}

static void any_bytes(void *context, void *bytes, size_t count)
{
    (void)context;
    while (count--)
        ((uint8_t *)bytes)[count] = (uint8_t)lrand48();
}

static int64_t no_date(void *context)
{
    (void)context;
    return 0;
}

static void stop_at_refusal(struct session *session, const struct message *message)
{
    (void)session;
    if (message->kind == MESSAGE_REFUSAL)
        require(false, message->phrase->text);
}

/* Each turn of the loop that the command leads to is timed by itself. Returns their sum. */
static double settle(double began_ms)
{
    double total_ms = 0;
    do {
        hall_expire(world.hall, ++world.now);
        while (!list_is_empty(&world.jobs))
            hall_job_done(world.hall, CONTAINER_OF(list_pop(&world.jobs), struct job, in_queue), world.now);
        double ended_ms = cpu_ms();
        world.longest_ms = fmax(world.longest_ms, ended_ms - began_ms);
        total_ms += ended_ms - began_ms;
        began_ms = ended_ms;
    } while (hall_deadline(world.hall) <= world.now + 1);
    return total_ms;
}

static double execute(int player, const char *command, const char *first, const char *second)
{
    double began_ms = cpu_ms();
    hall_execute(world.hall, &world.sessions[player],
                 &(struct request){command_find(command), {first, second}}, world.now);
    return settle(began_ms);
}

/* No two have the same time, on which each insists. */
static void log_in(int player)
{
    char name[NAME_SIZE], move[32], blocks[32];
    snprintf(name, sizeof name, "p%d", player);
    snprintf(move, sizeof move, "%d %d %d", 1 + player / 100, 1 + player / 100, 1 + player / 100);
    snprintf(blocks, sizeof blocks, "%d %d %d", player % 100, player % 100, player % 100);
    world.sessions[player].deliver = stop_at_refusal;
    hall_connect(world.hall, &world.sessions[player]);
    execute(player, "login", name, NULL);
    execute(player, "prefer", "move", move);
    execute(player, "prefer", "blocks", blocks);
}

int main(void)
{
    struct room room = room_default("free");
    list_init(&world.jobs);
    world.hall = hall_new(&(struct hall_setup){{&world.jobs, keep_job, any_bytes, NULL, no_date}, &room, 1});
    for (int player = 0; player < WAITING + ARRIVALS; player++)
        log_in(player);
    world.longest_ms = 0;
    double total_ms = 0, worst_ms = 0;
    for (int player = 0; player < WAITING + ARRIVALS; player++) {
        double cost_ms = execute(player, "queue", NULL, NULL);
        total_ms += player >= WAITING ? cost_ms : 0;
        worst_ms = player >= WAITING ? fmax(worst_ms, cost_ms) : 0;
    }
    double began_ms = cpu_ms();
    LIST_EACH (player, hall_players(world.hall), const struct player, in_hall)
        player_tell(player, MESSAGE(MESSAGE_DONE));
    double walk_ms = cpu_ms() - began_ms;
    printf("In the hall, with %d waiting who have no game:\n", WAITING);
    printf("  an arrival takes %.2f ms (%.1fx a walk over them), and at worst %.2f ms\n", total_ms / ARRIVALS,
           total_ms / ARRIVALS / walk_ms, worst_ms);
    printf("  the longest turn of the loop while they came was %.1f ms\n", world.longest_ms);

    world.longest_ms = 0;
    began_ms = cpu_ms();
    hall_set_rooms(world.hall, &room, 1);
    total_ms = settle(began_ms);
    printf("  a reload reconsiders them all in %.0f ms, in turns of at most %.1f ms\n", total_ms,
           world.longest_ms);
}
