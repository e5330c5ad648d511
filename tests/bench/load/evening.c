/* The scenarios with real pages, over TLS. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/util.h"
#include "scenarios.h"
#include "server/base/memory.h"
#include "visitor.h"

enum {
    BEATS_PER_SECOND = 1000,
    ARRIVING_AT_ONCE = 16,
    PEOPLE_PER_ENTRANT = 90,
    PEOPLE_PER_BOT_GAME = 900,
    PEOPLE_PER_READER = 360,
    MAX_READERS = 64,
    SETTLING_MS = 5000,
    /* The most at which 0.1 sent news, and a quarter as many games. */
    ARRIVALS = 990,
    ARRIVAL_MS = 10,
    STARTING_GAMES = 247,
};

static const char configuration[] = "use 'word_filter' { words = { 'idiot' }, phrases = { 'buy gold' } }\n"
                                    "use 'watch_limit' {}\n"
                                    "bot { name = 'firstmonth', beginner = 3, games = 24 }\n"
                                    "event 'evening' { room = 'free', rounds = 1, size = 19 }\n";

struct evening {
    struct host host;
    struct party party;
    struct visitor *visitors;
    struct reader *readers[MAX_READERS];
    int visitor_count, reader_count;
};

static struct evening *evening_new(int people)
{
    struct evening *evening = NEW(struct evening);
    evening->host = (struct host){.has_tls = true, .configuration = configuration};
    evening->visitors = allocate(people * sizeof *evening->visitors);
    evening->party.host = &evening->host;
    host_start_tachiai(&evening->host);
    clients_set_beat(BEATS_PER_SECOND);
    return evening;
}

static void forget_tally(struct party *party)
{
    samples_free(&party->move_ms);
    samples_free(&party->command_ms);
    memset(party->deeds, 0, sizeof party->deeds);
    party->refusals = 0;
    bytes_received = 0;
}

static void evening_free(struct evening *evening)
{
    clients_set_beat(0);
    host_remove(&evening->host);
    for (int i = 0; i < evening->visitor_count; i++)
        visitor_free(&evening->visitors[i]);
    for (int i = 0; i < evening->reader_count; i++)
        reader_free(evening->readers[i]);
    forget_tally(&evening->party);
    timers_free(&evening->party.timers);
    free(evening->visitors);
    free(evening);
}

static void serve(struct party *party)
{
    party->now = now_ns() / 1000000;
    timers_run(&party->timers, party->now);
    clients_serve();
}

static void serve_for(struct party *party, ta_ms duration_ms)
{
    for (int64_t began_ns = now_ns(); ms_since(began_ns) < (double)duration_ms;)
        serve(party);
}

static void admit(struct evening *evening, int count, enum errand errand)
{
    for (int i = 0; i < count; i++) {
        while (evening->party.arriving >= ARRIVING_AT_ONCE)
            serve(&evening->party);
        visitor_arrive(&evening->visitors[evening->visitor_count++], &evening->party, errand);
    }
}

static void set_scene(struct evening *evening, int people)
{
    struct party *party = &evening->party;
    party->is_setting_scene = true;
    admit(evening, people / PEOPLE_PER_ENTRANT, ERRAND_EVENT);
    admit(evening, people * 3 / 5, ERRAND_PLAY);
    do
        serve_for(party, SECONDS(1));
    while (party->hurrying);
    party->is_setting_scene = false;
    admit(evening, people / PEOPLE_PER_BOT_GAME, ERRAND_BOT);
    admit(evening, people / 5, ERRAND_WATCH);
    admit(evening, people - evening->visitor_count, ERRAND_STROLL);
    while (evening->reader_count < people / PEOPLE_PER_READER)
        evening->readers[evening->reader_count++] = reader_new(party);
    serve_for(party, SETTLING_MS);
}

static void report_deeds(const struct party *party)
{
    static const char *const names[DEEDS] = {"arrivals",      "games begun",       "games counted",
                                             "reviews",       "boards watched",    "lines of chat",
                                             "moves of bots", "answers of the API"};
    report("moves", (double)party->move_ms.count, "");
    report("commands", (double)party->command_ms.count, "");
    for (int deed = 0; deed < DEEDS; deed++)
        report(names[deed], party->deeds[deed], "");
    report("refusals", party->refusals, "");
    if (party->refusals)
        printf("  the last was %s\n", party->last_refusal);
}

struct cost {
    double cores, resident_kb;
};

static struct cost pass_evening(int people, int seconds)
{
    printf("evening: %d people in browsers, over TLS, for %d s\n", people, seconds);
    struct evening *evening = evening_new(people);
    struct party *party = &evening->party;
    int64_t began_ns = now_ns();
    set_scene(evening, people);
    report("the scene was set in", ms_since(began_ns) / 1000, "s");
    forget_tally(party);
    double cpu_before_us = host_cpu_us(&evening->host);
    serve_for(party, SECONDS(seconds) / 2);
    int operator_line = host_command(&evening->host, "{\"command\":\"event pair\",\"event\":\"evening\"}");
    serve_for(party, SECONDS(seconds) / 2);
    close(operator_line);
    struct cost cost = {(host_cpu_us(&evening->host) - cpu_before_us) / 1e6 / seconds,
                        host_resident_kb(&evening->host)};

    report_deeds(party);
    report("sent", (double)bytes_received / 1e6 / seconds, "MB/s");
    report("memory", cost.resident_kb / 1000, "MB");
    report_at_most("CPU", cost.cores, "cores", 1);
    report("delay of a move, median", samples_quantile(&party->move_ms, 0.5), "ms");
    report_at_most("delay of a move, p99", samples_quantile(&party->move_ms, 0.99), "ms", 10);
    report_at_most("delay of a move, longest", samples_quantile(&party->move_ms, 1), "ms", 50);
    report("wait of a command, p99", samples_quantile(&party->command_ms, 0.99), "ms");
    evening_free(evening);
    return cost;
}

void measure_evening(const struct options *options)
{
    struct cost tenth = pass_evening(options->people / 10, options->seconds);
    struct cost full = pass_evening(options->people, options->seconds);
    report_at_most("CPU against a tenth of the people", full.cores / tenth.cores, "x", 11);
    report_at_most("memory against a tenth of the people", full.resident_kb / tenth.resident_kb, "x", 11);
}

void measure_arrivals(const struct options *options)
{
    (void)options;
    printf("arrivals: %d pages come to the lobby, one every %d ms\n", ARRIVALS, ARRIVAL_MS);
    struct evening *evening = evening_new(ARRIVALS);
    struct party *party = &evening->party;
    forget_tally(party);
    for (int i = 0; i < ARRIVALS; i++) {
        admit(evening, 1, ERRAND_NONE);
        serve_for(party, ARRIVAL_MS);
    }
    serve_for(party, SECONDS(1));
    report_at_most("sent", (double)bytes_received / 1e6, "MB", 30);

    printf("%d games start at once among them\n", STARTING_GAMES);
    struct visitor *blacks = evening->visitors, *whites = blacks + STARTING_GAMES;
    for (int i = 0; i < STARTING_GAMES; i++)
        visitor_send(&blacks[i], "challenge", "\"name\":\"%s\",\"color\":\"black\"", whites[i].client.name);
    serve_for(party, SECONDS(1));
    forget_tally(party);
    for (int i = 0; i < STARTING_GAMES; i++)
        visitor_send(&whites[i], "accept", "\"name\":\"%s\"", blacks[i].client.name);
    serve_for(party, SECONDS(1));
    report("games begun", party->deeds[DEED_GAME], "");
    report("sent", (double)bytes_received / 1e6, "MB");
    report("wait of a command, median", samples_quantile(&party->command_ms, 0.5), "ms");
    report_at_most("wait of a command, longest", samples_quantile(&party->command_ms, 1), "ms", 20);
    evening_free(evening);
}
