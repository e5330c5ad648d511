#include "scenarios.h"

#include <stdio.h>

#include "common/util.h"
#include "crowd.h"

enum {
    FLAG_GAMES = 5,
    CLUB_GAMES = 80,
    BRIDGE_GAMES = 95,
    CLUB_MOVES_PER_SECOND = 1000,
    STORMING = 200,
    RELAY_S = 10
};

static const struct dialect *const wires[] = {&igs_dialect, &web_dialect};

struct run {
    struct crowd_plan plan; /* without a host, the dialect's own is started */
    int moves_per_second, seconds;

    struct tally tally;
    double connection_kb, game_kb;
};

static bool is_wanted(const struct options *options, const struct dialect *wire)
{
    return !options->only || options->only == wire;
}

/* Only the full crowd has to hold for the whole time. */
static int short_seconds(const struct options *options)
{
    return max_int(options->seconds / 6, 2);
}

static const char *name_of(const struct crowd_plan *plan)
{
    return plan->host && !plan->host->is_child ? "the other server" : plan->dialect->name;
}

static void perform(struct run *run)
{
    struct host own = {0};
    struct crowd_plan plan = run->plan;
    printf("%s: %d games, %d moves a second for %d s", name_of(&plan), plan.games, run->moves_per_second,
           run->seconds);
    printf(plan.observers ? ", and a game with %d observers\n" : "\n", plan.observers);
    if (plan.dialect == &relay_dialect)
        host_start_relay(&own);
    else if (!plan.host)
        host_start_tachiai(&own);
    plan.host = plan.host ?: &own;

    double empty_kb = own.pid ? host_resident_kb(&own) : 0;
    struct crowd *crowd = crowd_gather(&plan);
    double idle_kb = own.pid ? host_resident_kb(&own) : 0;
    int64_t began_ns = now_ns();
    crowd_begin_games(crowd);
    report("the games were brought to their stages in", ms_since(began_ns) / 1000, "s");
    run->tally = crowd_play(crowd, run->moves_per_second, run->seconds);
    run->connection_kb = (idle_kb - empty_kb) / (2 * (plan.games + plan.flag_games));
    run->game_kb = own.pid ? (host_resident_kb(&own) - idle_kb) / plan.games : 0;
    host_remove(&own);
    crowd_free(crowd);

    report("moves a second", run->tally.moves_per_second, "");
    report("games finished", run->tally.finished_games, "");
    if (plan.host->pid)
        report("CPU a move", run->tally.cpu_us, "us");
    report("delay of a move, median", samples_quantile(&run->tally.delay_ms, 0.5), "ms");
    report("delay of a move, p99", samples_quantile(&run->tally.delay_ms, 0.99), "ms");
    if (!plan.observers)
        report("delay of a move, longest", samples_quantile(&run->tally.delay_ms, 1), "ms");
}

static struct run run_of(const struct dialect *dialect, int games, int moves_per_second, int seconds)
{
    return (struct run){{.dialect = dialect, .games = games}, moves_per_second, seconds};
}

/* A virtual machine's speed drifts within a minute, so the baseline is the mean of a relay just before and
 * one just after. */
static void perform_between_relays(struct run *run)
{
    struct run before =
        run_of(&relay_dialect, run->plan.games, run->moves_per_second, min_int(run->seconds, RELAY_S));
    struct run after = before;
    perform(&before);
    perform(run);
    perform(&after);
    printf("%s against those two relays:\n", name_of(&run->plan));
    double ratio = 2 * run->tally.cpu_us / (before.tally.cpu_us + after.tally.cpu_us);
    if (!run->plan.host)
        report_at_most("CPU against the relay", ratio, "x", 1.5);
    else if (run->plan.host->pid) /* another server has no target to meet */
        report("CPU against the relay", ratio, "x");
    tally_free(&before.tally);
    tally_free(&after.tally);
}

static void report_flags(struct tally *tally)
{
    report("losses on time", (double)tally->late_ms.count, "");
    report_at_least("the earliest was late by", samples_quantile(&tally->late_ms, 0), "ms", 0);
    report_at_most("the latest was late by", samples_quantile(&tally->late_ms, 1), "ms", 50);
}

static void judge_full_crowd(struct run *full, const struct run *tenth)
{
    struct tally *tally = &full->tally;
    report_at_least("of the moves asked for", 100 * tally->moves_per_second / full->moves_per_second, "%",
                    99.9);
    report_at_most("CPU against a tenth of the games", tally->cpu_us / tenth->tally.cpu_us, "x", 1.3);
    report_at_most("delay of a move, p99", samples_quantile(&tally->delay_ms, 0.99), "ms", 5);
    report_at_most("memory of an idle connection", full->connection_kb, "KB", 4);
    report_at_most("memory of a running game", full->game_kb, "KB", 16);
    report_flags(tally);
}

void measure_moves(const struct options *options)
{
    int rate = options->moves_per_second, few = max_int(options->games / 10, 1);
    for (size_t i = 0; i < LENGTH(wires); i++) {
        if (!is_wanted(options, wires[i]))
            continue;
        struct run tenth = run_of(wires[i], few, rate, short_seconds(options));
        struct run full = run_of(wires[i], options->games, rate, options->seconds);
        full.plan.flag_games = FLAG_GAMES;
        perform_between_relays(&tenth);
        perform_between_relays(&full);
        judge_full_crowd(&full, &tenth);
        tally_free(&tenth.tally);
        tally_free(&full.tally);
    }
}

/* So few moves that the server sleeps between them, and its caches go cold. */
void measure_club(const struct options *options)
{
    for (size_t i = 0; i < LENGTH(wires); i++) {
        if (!is_wanted(options, wires[i]))
            continue;
        struct run run = run_of(wires[i], CLUB_GAMES, CLUB_MOVES_PER_SECOND, short_seconds(options));
        perform_between_relays(&run);
        tally_free(&run.tally);
    }
}

void measure_other_server(const struct options *options)
{
    struct host other;
    host_adopt(&other, options->address, options->pid);
    struct run run = run_of(&igs_dialect, options->games, options->moves_per_second, options->seconds);
    run.plan.host = &other;
    perform_between_relays(&run);
    tally_free(&run.tally);
}

/* As many as NNGS can take. Without one, another Tachiai is the old server, and it gets no mirrors. */
void measure_bridge(const struct options *options)
{
    for (size_t i = 0; i < LENGTH(wires); i++) {
        if (!is_wanted(options, wires[i]))
            continue;
        char upstream[64];
        struct host old = {0}, bridge = {.configuration = upstream};
        if (!options->nngs_port)
            host_start_tachiai(&old);
        snprintf(upstream, sizeof upstream, "upstream { port = %d, dialect = '%s' }",
                 options->nngs_port ?: ntohs(old.lines.sin_port), options->nngs_port ? "nngs" : "igs");
        host_start_tachiai(&bridge);
        struct run run = run_of(wires[i], BRIDGE_GAMES, CLUB_MOVES_PER_SECOND, short_seconds(options));
        run.plan.host = &bridge;
        puts("through a bridge:");
        perform_between_relays(&run);
        report("memory", host_resident_kb(&bridge) / 1000, "MB");
        host_remove(&bridge);
        host_remove(&old);
        tally_free(&run.tally);
    }
}

void measure_audience(const struct options *options)
{
    for (size_t i = 0; i < LENGTH(wires); i++) {
        if (!is_wanted(options, wires[i]))
            continue;
        struct run run = run_of(wires[i], max_int(options->games / 10, 1),
                                max_int(options->moves_per_second / 10, 1), short_seconds(options));
        run.plan.observers = options->observers;
        run.plan.flag_games = FLAG_GAMES;
        perform(&run);
        report_at_most("delay of a move, longest", samples_quantile(&run.tally.delay_ms, 1), "ms", 20);
        report("until the last observer has a move, median", samples_quantile(&run.tally.audience_ms, 0.5),
               "ms");
        report_flags(&run.tally);
        tally_free(&run.tally);
    }
}

void measure_storm(const struct options *options)
{
    for (int storming = 0; storming <= STORMING; storming += STORMING) {
        struct run run = run_of(options->only ?: &web_dialect, max_int(options->games / 10, 1),
                                max_int(options->moves_per_second / 10, 1), short_seconds(options));
        run.plan.storming = storming;
        perform(&run);
        report("logins a second", (double)run.tally.logins / run.seconds, "");
        tally_free(&run.tally);
    }
}

void measure_restart(const struct options *options)
{
    printf("restart: %d games in browsers, after kill -9\n", options->games);
    struct host host = {0};
    host_start_tachiai(&host);
    struct crowd *crowd = crowd_gather(&(struct crowd_plan){&host, &web_dialect, options->games});
    crowd_begin_games(crowd);
    host_kill(&host);
    crowd_hang_up(crowd);

    int64_t began_ns = now_ns();
    report_at_most("listening after", host_start_tachiai(&host) / 1000, "s", 3);
    crowd_return(crowd);
    report_at_most("all have their boards after", ms_since(began_ns) / 1000, "s", 10);
    report("CPU until then", host_cpu_us(&host) / 1e6, "s");
    host_remove(&host);
    crowd_free(crowd);
}
