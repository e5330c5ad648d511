/* What is shown of studies. */
#pragma once

#include "server/hall/people/views.h"
#include "server/hall/study/line.h"

enum {
    STUDY_TITLE_SIZE = 121,
    STUDY_KEY_SIZE = 17,
    MAX_STUDY_MEMBERS = 100,
    MAX_STUDY_AUDIENCE = 300,
    MAX_OWN_STUDIES = 200,
    MAX_STUDIES_OF_GUEST = 5,
    MAX_STUDIES_OF_GUESTS = 1000, /* all of them together */
    GUEST_STUDY_DAYS = 7,         /* after its last change */
};

enum study_access { ACCESS_PUBLIC, ACCESS_LINK, ACCESS_PRIVATE, ACCESS_COUNT };
extern const char *const study_access_names[ACCESS_COUNT];

/* All of a study but its nodes and its members. */
struct study_card {
    uint64_t id, owner_identity;
    char owner[NAME_SIZE], title[STUDY_TITLE_SIZE];
    enum study_access access;
    char key[STUDY_KEY_SIZE]; /* of its link; empty unless that is its access */
    bool all_have_control;
    uint64_t game_id; /* that it was made from, or 0 */
    int width, height, node_count;
    int64_t changed_unix_s;
    ta_node current; /* which everybody who follows is shown */
};

/* They are stored. */
enum study_power {
    POWER_BLACK = 1 << TA_BLACK, /* to play that colour, and to take moves back */
    POWER_WHITE = 1 << TA_WHITE,
    POWER_CONTROL = 1 << 2, /* to edit, and to choose what everybody is shown */
    POWER_BARRED = 1 << 3,
    POWER_OWNER = 1 << 4, /* not stored, since the card has it */
    POWER_SEATED = POWER_BLACK | POWER_WHITE,
};

/* Somebody whom the owner has invited, given a part, or barred. */
struct study_member {
    uint64_t identity;
    char name[NAME_SIZE];
    unsigned powers;
};

struct study_members {
    struct study_member at[MAX_STUDY_MEMBERS];
    int count;
};

/* -1 if there is none. */
int members_find(const struct study_members *members, uint64_t identity);
unsigned study_powers(const struct study_card *card, const struct study_members *members, uint64_t identity);
bool study_admits(const struct study_card *card, const struct study_members *members, uint64_t identity,
                  const char *key);

struct study_view {
    const struct study_card *card;
    const struct study_members *members;
    const struct nodes *nodes;
    const struct study_line *line;
    unsigned powers; /* the reader's; 0 for a crowd */
    int audience_count;
    bool can_undo, can_redo;
};

enum study_showing {
    STUDY_OPENED, /* its changes will follow */
    STUDY_REFRESHED,
    STUDY_MOVES,
    STUDY_SETTINGS, /* its card or its members have changed */
};

struct study_board_view {
    struct study_view study;
    enum study_showing showing;
};

/* A position for the reader alone. Without a study it is of a game, and `nodes` is NULL. */
struct variation_view {
    const struct nodes *nodes;
    const struct study_line *line;
    bool is_at_node; /* and not some moves further on */
};

struct study_nodes_view {
    struct study_view study;
    ta_node from, to; /* not including the last */
    bool has_more;
};

struct study_change_view {
    struct study_view study;
    const struct study_line *earlier;
    const struct images *images; /* of the nodes that have changed; none for a step */
    bool is_too_large;           /* to send, so whoever keeps the nodes must ask for them again */
    const char *by;
};

struct study_presence_view {
    uint64_t id;
    const struct account *account;
    bool is_here;
};

struct study_people_view {
    struct study_view study;
    const struct account *const *rows;
};

enum study_exit {
    STUDY_EXIT_ASKED,
    STUDY_EXIT_SENT_OUT,
    STUDY_EXIT_DELETED,
    STUDY_EXIT_PLAYING,
    STUDY_EXIT_CHANGED
};

struct study_exit_view {
    uint64_t id;
    enum study_exit exit;
};

struct study_invitation_view {
    const struct study_card *card;
    const char *from;
};

struct study_row {
    struct study_card card;
    int audience_count, move_number; /* of one that is open */
    double komi;
};

struct studies_view {
    const struct study_row *rows;
    int count;
    bool is_among_games; /* in an IGS client's list of them */
};

struct study_sgf_view {
    uint64_t id, version; /* pieces of one version belong together */
    const char *text;
    int next_piece; /* or 0 */
};

// clang-format off
#define STUDY_MESSAGES(X) \
    X(MESSAGE_STUDY, study, struct study_board_view) \
    X(MESSAGE_STUDY_NODES, study_nodes, struct study_nodes_view) \
    X(MESSAGE_STUDY_CHANGE, study_change, struct study_change_view) \
    X(MESSAGE_STUDY_PRESENCE, study_presence, struct study_presence_view) \
    X(MESSAGE_STUDY_PEOPLE, study_people, struct study_people_view) \
    X(MESSAGE_STUDY_EXIT, study_exit, struct study_exit_view) \
    X(MESSAGE_STUDY_INVITATION, study_invitation, struct study_invitation_view) \
    X(MESSAGE_STUDIES, studies, struct studies_view) \
    X(MESSAGE_STUDY_SGF, study_sgf, struct study_sgf_view) \
    X(MESSAGE_VARIATION, variation, struct variation_view)
// clang-format on

/* Among the ids of games, for IGS's numbers. Study 7 then tends to be game 507. */
#define FIRST_STUDY_MENTION 4000000000000000500
