/* Tournament files of the corpus, read in place line by line. For the tests and the benchmark. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/tourney/pile.h"

enum { MAX_WORDS = 1100, MAX_PILE = 100 };

/* Large: make it static. */
struct vectors {
    FILE *file;
    char line[8192], *words[MAX_WORDS];
    int count;
};

static inline void vectors_open(struct vectors *vectors, const char *name)
{
    snprintf(vectors->line, sizeof vectors->line, "%s/tournaments/%s", getenv("TACHIAI_CORPUS"), name);
    vectors->file = fopen(vectors->line, "r");
    if (!vectors->file) {
        perror(vectors->line);
        exit(EXIT_FAILURE);
    }
}

/* Passes over comments, and closes the file at its end. */
static inline bool vectors_next(struct vectors *vectors)
{
    while (fgets(vectors->line, sizeof vectors->line, vectors->file)) {
        char *rest;
        vectors->count = 0;
        for (char *word = strtok_r(vectors->line, " \t\n", &rest); word;
             word = strtok_r(NULL, " \t\n", &rest))
            vectors->words[vectors->count++] = word;
        if (vectors->count && *vectors->words[0] != '#')
            return true;
    }
    fclose(vectors->file);
    return false;
}

static inline bool vectors_is(const struct vectors *vectors, const char *verb)
{
    return strcmp(vectors->words[0], verb) == 0;
}

static inline int vectors_number(const struct vectors *vectors, int index)
{
    return (int)strtol(vectors->words[index], NULL, 10);
}

/* A case of piles.txt. */
struct pile_case {
    ta_pile pile;
    int cards[MAX_PILE], expected[MAX_PILE];
    bool is_pairable, met[MAX_PILE + 1][MAX_PILE + 1];
};

static inline bool have_met_in_case(const void *context, int one, int other)
{
    return ((const struct pile_case *)context)->met[one][other];
}

static inline void pile_case_begin(struct pile_case *test, int count)
{
    *test = (struct pile_case){.pile = {test->cards, count, 0, have_met_in_case, test}};
    for (int i = 0; i < count; i++)
        test->cards[i] = i + 1;
}

static inline void pile_case_meet(struct pile_case *test, int one, int other)
{
    test->met[one][other] = test->met[other][one] = true;
    for (int side = 0; side < 2; side++) {
        int met_count = 0;
        for (int i = 1; i <= test->pile.count; i++)
            met_count += test->met[side ? one : other][i];
        if (met_count > test->pile.most_met)
            test->pile.most_met = met_count;
    }
}

static inline bool pile_case_next(struct vectors *vectors, struct pile_case *test)
{
    while (vectors_next(vectors)) {
        if (vectors_is(vectors, "case"))
            pile_case_begin(test, vectors_number(vectors, 2));
        for (int i = 2; vectors_is(vectors, "met") && i < vectors->count; i++)
            pile_case_meet(test, vectors_number(vectors, 1), vectors_number(vectors, i));
        test->is_pairable = vectors_is(vectors, "pairs");
        for (int i = 1, *card = test->expected; test->is_pairable && i < vectors->count; i++) {
            *card++ = vectors_number(vectors, i);
            *card++ = (int)strtol(strchr(vectors->words[i], '-') + 1, NULL, 10);
        }
        if (test->is_pairable || vectors_is(vectors, "unpairable"))
            return true;
    }
    return false;
}
