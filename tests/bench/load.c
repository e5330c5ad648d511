/* The whole server under load, against a bare relay in the same run. docs/performance.md is the manual. */
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "common/util.h"
#include "load/measure.h"
#include "load/repertoire.h"
#include "load/scenarios.h"
#include "server/base/words.h"

static const char usage[] =
    "usage: ./run bench load [moves] [club] [audience] [storm] [restart] [archive] [disk] [bridge]\n"
    "                        [arrivals] [evening] [--wire telnet|websocket] [--games N] [--rate N]\n"
    "                        [--seconds N] [--observers N] [--stored N] [--people N] [--nngs PORT]\n"
    "       ./run bench load --igs ADDRESS:PORT [--pid N] [--games N] [--rate N] [--seconds N]";

static const struct scenario {
    const char *name;
    void (*measure)(const struct options *options);
} scenarios[] = {
    {"moves", measure_moves},     {"club", measure_club},       {"audience", measure_audience},
    {"storm", measure_storm},     {"restart", measure_restart}, {"archive", measure_archive},
    {"disk", measure_disk},       {"bridge", measure_bridge},   {"arrivals", measure_arrivals},
    {"evening", measure_evening},
};

static int number_given(const char *option, int least, int most)
{
    int64_t number;
    if (!read_integer(optarg, &number) || number < least || number > most)
        give_up("--%s must be a whole number from %d to %d", option, least, most);
    return (int)number;
}

static const struct dialect *wire_given(void)
{
    if (strcmp(optarg, igs_dialect.name) != 0 && strcmp(optarg, web_dialect.name) != 0)
        give_up("--wire must be telnet or websocket");
    return strcmp(optarg, igs_dialect.name) == 0 ? &igs_dialect : &web_dialect;
}

static struct options read_options(int count, char **words)
{
    static const struct option known[] = {
        {"games", true, NULL, 'g'},
        {"rate", true, NULL, 'r'},
        {"seconds", true, NULL, 's'},
        {"observers", true, NULL, 'o'},
        {"stored", true, NULL, 'a'},
        {"wire", true, NULL, 'w'},
        {"igs", true, NULL, 'i'},
        {"pid", true, NULL, 'p'},
        {"people", true, NULL, 'n'},
        {"nngs", true, NULL, 'u'},
        {0},
    };
    struct options options = {.observers = 5000, .stored_games = 1000000, .people = 18000};
    for (int letter; (letter = getopt_long(count, words, "", known, NULL)) != -1;) {
        switch (letter) {
        case 'g':
            options.games = number_given("games", 1, 9400);
            break;
        case 'r':
            options.moves_per_second = number_given("rate", 1, 100000);
            break;
        case 's':
            options.seconds = number_given("seconds", 2, 600);
            break;
        case 'o':
            options.observers = number_given("observers", 1, 15000);
            break;
        case 'a':
            options.stored_games = number_given("stored", 20000, 10000000);
            break;
        case 'n':
            options.people = number_given("people", 1800, 18500);
            break;
        case 'u':
            options.nngs_port = number_given("nngs", 1, UINT16_MAX);
            break;
        case 'w':
            options.only = wire_given();
            break;
        case 'i':
            options.address = optarg;
            break;
        case 'p':
            options.pid = number_given("pid", 1, INT32_MAX);
            break;
        default:
            give_up("%s", usage);
        }
    }
    /* NNGS takes no more than 200 connections. */
    options.games = options.games ?: options.address ? 80 : 9000;
    options.moves_per_second = options.moves_per_second ?: options.address ? 1000 : 10000;
    options.seconds = options.seconds ?: options.address ? 5 : 60;
    return options;
}

static const struct scenario *scenario_named(const char *name)
{
    for (size_t i = 0; i < LENGTH(scenarios); i++)
        if (strcmp(name, scenarios[i].name) == 0)
            return &scenarios[i];
    give_up("there is no scenario \"%s\"\n%s", name, usage);
}

static void allow_all_descriptors(void)
{
    struct rlimit descriptors;
    if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){descriptors.rlim_max, descriptors.rlim_max});
}

int main(int count, char **words)
{
    struct options options = read_options(count, words);
    for (int i = optind; i < count; i++)
        scenario_named(words[i]);
    if (options.address ? optind < count || options.only : options.pid)
        give_up("--pid goes with --igs, which takes no scenario and no wire\n%s", usage);
    setvbuf(stdout, NULL, _IOLBF, 0);
    signal(SIGPIPE, SIG_IGN); /* which TLS writes can raise */
    allow_all_descriptors();
    repertoire_load();

    if (options.address)
        measure_other_server(&options);
    else if (optind == count)
        for (size_t i = 0; i < LENGTH(scenarios); i++)
            scenarios[i].measure(&options);
    for (int i = optind; i < count; i++)
        scenario_named(words[i])->measure(&options);
    return EXIT_SUCCESS;
}
