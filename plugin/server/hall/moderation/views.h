/* What moderators are shown. */
#pragma once

#include "server/hall/people/views.h"
#include "server/hall/talk/line.h"

/* A player's report of somebody's conduct. */
struct conduct_report {
    uint64_t id;
    int64_t unix_s;
    char reporter[NAME_SIZE], name[NAME_SIZE];
    uint64_t line_id; /* that it points at, or 0 */
    char text[MAX_CHAT_BYTES + 1];
    int64_t closed_unix_s; /* 0 while it is open */
    char closed_by[RULER_SIZE], note[REASON_GIVEN_SIZE];
};

struct reports_view {
    const struct conduct_report *rows;
    int count, open_count;
    bool has_more;
};

struct evidence_view {
    const struct conduct_report *report;
    struct chat_lines lines;
};

enum deed_kind {
    DEED_WARN,
    DEED_MUTE,
    DEED_UNMUTE,
    DEED_BAN,
    DEED_UNBAN,
    DEED_KICK,
    DEED_RESOLVE,
    DEED_CHILD,
    DEED_ADULT,
    DEED_PRIVACY,
    DEED_COUNT,
};
extern const char *const deed_names[DEED_COUNT];

/* An entry of the moderators' log. */
struct deed {
    enum deed_kind kind;
    uint64_t id;
    int64_t unix_s;
    char by[RULER_SIZE], name[NAME_SIZE], reason[REASON_GIVEN_SIZE];
    int64_t until_unix_s; /* of a mute or ban; 0 for good */
    uint64_t report_id;   /* that was resolved */
    enum sphere sphere;   /* these two are not stored, but named in `reason` */
    enum circle circle;
    bool is_untold; /* a warning that waits for its player */

    /* What to go back to. */
    bool had_sanction;
    int64_t earlier_until_unix_s;
    char earlier_reason[REASON_GIVEN_SIZE];
    struct privacy earlier_privacy;

    bool is_superseded; /* by a later deed about the same matter */
    int64_t undone_unix_s;
    char undone_by[RULER_SIZE];
};

static inline bool deed_can_be_undone(const struct deed *deed)
{
    return deed->kind != DEED_KICK && !deed->is_superseded && !deed->undone_unix_s;
}

struct deeds_view {
    const struct deed *rows; /* the latest first */
    int count;
    bool has_more;
};

struct sanctions_view {
    const struct sanction *rows;
    int count;
};

// clang-format off
#define MODERATION_MESSAGES(X) \
    X(MESSAGE_REPORTS, reports, struct reports_view) \
    X(MESSAGE_EVIDENCE, evidence, struct evidence_view) \
    X(MESSAGE_DEEDS, deeds, struct deeds_view) \
    X(MESSAGE_SANCTIONS, sanctions, struct sanctions_view)
// clang-format on
