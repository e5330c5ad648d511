/* What is shown of the panel's cases. */
#pragma once

#include "server/hall/play/views.h"

enum case_list { CASES_OPEN, CASES_CLOSED, CASES_OWN, CASE_LIST_COUNT };

enum case_kind { CASE_DISPUTE, CASE_REPETITION, CASE_APPEAL, CASE_KIND_COUNT };
#define RULING_COUNT (TA_RULING_BOTH_LOSE + 1)
extern const char *const case_kind_names[CASE_KIND_COUNT], *const ruling_names[RULING_COUNT];

struct vote {
    char voter[NAME_SIZE], reason[REASON_GIVEN_SIZE];
    ta_ruling ruling;
    int64_t unix_s;
};

/* A case before the panel, which has the number of its game. */
struct dossier {
    enum case_kind kind;
    ta_color appellant;
    int64_t opened_unix_s, deadline_unix_s, closed_unix_s; /* 0 until they have happened */
    int votes_needed, vote_count;
    struct vote *votes; /* in their order; a member's latest counts */
};

struct case_row {
    struct outcome outcome;
    struct dossier dossier; /* without its votes */
};

struct cases_view {
    const struct case_row *rows;
    int count, total;
};

struct hearing_view {
    struct game_view game;
    const struct dossier *dossier;
    const ta_review *review;
    bool shows_votes;
};

// clang-format off
#define PANEL_MESSAGES(X) \
    X(MESSAGE_CASES, cases, struct cases_view) \
    X(MESSAGE_CASE, hearing, struct hearing_view)
// clang-format on
