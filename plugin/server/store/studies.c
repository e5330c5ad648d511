/* Studies. Each node is a row, so an edit writes only the nodes that it has touched. */
#include <stdlib.h>

#include "common/util.h"
#include "server/hall/study/jobs.h"
#include "server/store/personal.h"

#define CARD_COLUMNS                                                                                         \
    "id, owner_identity, owner, title, access, key, all_have_control, game, width, height, node_count, changed, current"
enum { AFTER_CARD = 13 };

#define IS_OF_GUEST "(is_of_guest AND owner_identity NOT IN (SELECT identity FROM accounts))"
#define IS_OPEN_TO(identity)                                                                                 \
    "id IN (SELECT study FROM study_members WHERE identity = " identity " AND NOT is_barred)"

static struct study_card card_in(sqlite3_stmt *row)
{
    struct study_card card = {
        .id = sqlite3_column_int64(row, 0),
        .owner_identity = sqlite3_column_int64(row, 1),
        .access = ACCESS_PRIVATE,
        .all_have_control = sqlite3_column_int(row, 6),
        .game_id = sqlite3_column_int64(row, 7),
        .width = sqlite3_column_int(row, 8),
        .height = sqlite3_column_int(row, 9),
        .node_count = sqlite3_column_int(row, 10),
        .changed_unix_s = sqlite3_column_int64(row, 11),
        .current = sqlite3_column_int(row, 12),
    };
    COPY_TEXT(card.owner, column_text(row, 2));
    COPY_TEXT(card.title, column_text(row, 3));
    COPY_TEXT(card.key, column_text(row, 5));
    for (enum study_access access = 0; access < ACCESS_COUNT; access++)
        if (strcmp(column_text(row, 4), study_access_names[access]) == 0)
            card.access = access;
    return card;
}

/* ---- Reading ---- */

static bool read_card(struct database *database, struct study_card *card, ta_node *highest)
{
    bool is_found = false;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " CARD_COLUMNS ", highest FROM studies WHERE id = ?1 AND realm = " REALM,
              INTEGER(card->id));
    while (database_row(database, query)) {
        *card = card_in(query);
        *highest = sqlite3_column_int(query, AFTER_CARD);
        is_found = true;
    }
    return is_found;
}

static void read_members(struct database *database, uint64_t id, struct study_members *members)
{
    members->count = 0;
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT identity, name, powers, is_barred FROM study_members WHERE study = ?1 ORDER BY rowid LIMIT ?2",
        INTEGER(id), INTEGER(MAX_STUDY_MEMBERS));
    while (database_row(database, query)) {
        struct study_member *member = &members->at[members->count++];
        member->identity = sqlite3_column_int64(query, 0);
        COPY_TEXT(member->name, column_text(query, 1));
        member->powers = sqlite3_column_int(query, 3)
                             ? POWER_BARRED
                             : sqlite3_column_int(query, 2) & (POWER_SEATED | POWER_CONTROL);
    }
}

/* A study with a node missing or broken is not opened, lest it be edited and saved without its rest. */
static bool read_nodes(struct database *database, const struct study_card *card, struct nodes *nodes)
{
    ta_tree *tree;
    struct phrase excess;
    bool is_sound = ta_tree_new(card->width, card->height, &tree) == TA_OK;
    nodes_free(nodes); /* from an attempt that failed */
    if (is_sound)
        *nodes = nodes_of_tree(tree);
    sqlite3_stmt *query =
        QUERY(database, "SELECT node, parent, rank, sgf FROM study_nodes WHERE study = ?1 ORDER BY node",
              INTEGER(card->id));
    while (database_row(database, query)) {
        struct node_image image = {sqlite3_column_int(query, 0), sqlite3_column_int(query, 1),
                                   sqlite3_column_int(query, 2), (char *)column_text(query, 3)};
        is_sound = is_sound && nodes_put(nodes, &image) == TA_OK && nodes_check(nodes, image.node, &excess);
    }
    is_sound = is_sound && ta_tree_node_count(tree) == card->node_count && ta_tree_has(tree, card->current);
    if (!is_sound)
        database_give_up(database, "the nodes of a study do not fit together");
    return is_sound;
}

static void run_read_study(struct database *database, struct job *job)
{
    struct stored_study *stored = stored_study_of(job);
    ta_node highest = TA_ROOT;
    read_members(database, stored->card.id, &stored->members);
    job->succeeded = read_card(database, &stored->card, &highest) &&
                     study_admits(&stored->card, &stored->members, stored->asker_identity, stored->key) &&
                     read_nodes(database, &stored->card, &stored->nodes);
    stored->nodes.highest = max_int(stored->nodes.highest, highest);
}

static void run_export_study(struct database *database, struct job *job)
{
    struct stored_study *stored = stored_study_of(job);
    job->succeeded = read_card(database, &stored->card, &(ta_node){0}) &&
                     read_nodes(database, &stored->card, &stored->nodes);
    if (job->succeeded) {
        size_t size = ta_tree_write(stored->nodes.tree, NULL, 0) + 1;
        stored->sgf = must(realloc(stored->sgf, size));
        ta_tree_write(stored->nodes.tree, stored->sgf, size);
    }
    nodes_free(&stored->nodes);
}

static void run_list_studies(struct database *database, struct job *job)
{
    struct study_list *list = study_list_of(job);
#define LIST(condition) "SELECT " CARD_COLUMNS " FROM studies WHERE (" condition ") AND realm = " REALM
#define NEWEST_FIRST " ORDER BY changed DESC, id DESC LIMIT ?2"
    sqlite3_stmt *query = *list->owner
                              ? QUERY(database, LIST("owner = ?1 AND access = 'public'") NEWEST_FIRST,
                                      TEXT(list->owner), INTEGER(MAX_LISTED))
                              : QUERY(database, LIST("owner_identity = ?1 OR " IS_OPEN_TO("?1")) NEWEST_FIRST,
                                      INTEGER(list->asker_identity), INTEGER(MAX_LISTED));
    list->count = 0;
    while (database_row(database, query))
        APPEND(list->rows, list->count)->card = card_in(query);
}

/* ---- Writing ---- */

static void write_node(struct database *database, uint64_t id, const struct node_image *image)
{
    if (image->text)
        EXECUTE(database,
                "REPLACE INTO study_nodes (study, node, parent, rank, sgf) VALUES (?1, ?2, ?3, ?4, ?5)",
                INTEGER(id), INTEGER(image->node), INTEGER(image->parent), INTEGER(image->rank),
                TEXT(image->text));
    else
        EXECUTE(database, "DELETE FROM study_nodes WHERE study = ?1 AND node = ?2", INTEGER(id),
                INTEGER(image->node));
}

static void write_members(struct database *database, uint64_t id, const struct study_members *members)
{
    EXECUTE(database, "DELETE FROM study_members WHERE study = ?1", INTEGER(id));
    for (const struct study_member *member = members->at; member < members->at + members->count; member++)
        EXECUTE(
            database,
            "INSERT INTO study_members (study, identity, name, powers, is_barred) VALUES (?1, ?2, ?3, ?4, ?5)",
            INTEGER(id), INTEGER(member->identity), TEXT(member->name),
            INTEGER(member->powers & ~POWER_BARRED), INTEGER((member->powers & POWER_BARRED) != 0));
}

static bool write_card(struct database *database, const struct study_card *card, ta_node highest)
{
    return EXECUTE(
        database,
        "UPDATE studies SET title = ?2, access = ?3, key = ?4, all_have_control = ?5, node_count = ?6,"
        " changed = ?7, current = ?8, highest = ?9 WHERE id = ?1",
        INTEGER(card->id), TEXT(card->title), TEXT(study_access_names[card->access]), TEXT(card->key),
        INTEGER(card->all_have_control), INTEGER(card->node_count), INTEGER(card->changed_unix_s),
        INTEGER(card->current), INTEGER(highest));
}

static void run_change_study(struct database *database, struct job *job)
{
    const struct study_change *change = study_change_of(job);
    job->succeeded = write_card(database, &change->card, change->highest);
    for (int i = 0; job->succeeded && i < change->images.count; i++)
        write_node(database, change->card.id, &change->images.at[i]);
    if (job->succeeded && change->members)
        write_members(database, change->card.id, change->members);
}

/* A trigger deletes what belongs to it. */
static void run_delete_study(struct database *database, struct job *job)
{
    EXECUTE(database, "DELETE FROM studies WHERE id = ?1", INTEGER(stored_study_of(job)->card.id));
}

static bool has_room_for(struct database *database, const struct stored_study *stored)
{
    EXECUTE(database, "DELETE FROM studies WHERE " IS_OF_GUEST " AND changed < ?1",
            INTEGER(stored->card.changed_unix_s - DAYS(GUEST_STUDY_DAYS) / 1000));
    int64_t own_count =
        database_number(database, QUERY(database, "SELECT count(*) FROM studies WHERE owner_identity = ?1",
                                        INTEGER(stored->card.owner_identity)));
    if (!stored->is_of_guest)
        return own_count < MAX_OWN_STUDIES;
    return own_count < MAX_STUDIES_OF_GUEST &&
           database_number(database, QUERY(database, "SELECT count(*) FROM studies WHERE " IS_OF_GUEST)) <
               MAX_STUDIES_OF_GUESTS;
}

static void run_create_study(struct database *database, struct job *job)
{
    struct stored_study *stored = stored_study_of(job);
    struct study_card *card = &stored->card;
    card->id = database_number(
        database,
        QUERY(database,
              "SELECT id FROM studies WHERE is_shared_review AND game = ?1 AND " IS_OPEN_TO("?2") " LIMIT 1",
              INTEGER(card->game_id), INTEGER(card->owner_identity)));
    stored->was_there = card->id;
    job->is_refused = !stored->was_there && !has_room_for(database, stored);
    if (stored->was_there || job->is_refused)
        return;
    /* No number is given twice, so an old link never leads to somebody else's study. */
    card->id =
        database_number(database, QUERY(database, "UPDATE study_numbers SET last = last + 1 RETURNING last"));
    EXECUTE(
        database,
        "INSERT INTO studies (id, realm, owner_identity, owner, is_of_guest, game, is_shared_review, width, height)"
        " VALUES (?1, " REALM ", ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
        INTEGER(card->id), INTEGER(card->owner_identity), TEXT(card->owner), INTEGER(stored->is_of_guest),
        INTEGER(card->game_id), INTEGER(stored->is_shared_review), INTEGER(card->width),
        INTEGER(card->height));
    write_card(database, card, stored->nodes.highest);
    write_members(database, card->id, &stored->members);
    for (ta_node node = TA_ROOT; node; node = ta_tree_walk(stored->nodes.tree, node, TA_ROOT)) {
        struct node_image image = nodes_image(&stored->nodes, node);
        write_node(database, card->id, &image);
        free(image.text);
    }
}

/* A study of a game has its players' names in its title and its root, whoever owns it. */
#define OF_OWN_GAMES "game IN " OWN_GAMES
#define RENAME_IN_TITLES                                                                                     \
    "UPDATE studies SET title = replace_word(title, :name, :new_name) WHERE " OF_OWN_GAMES ";"
#define RENAME_IN_ROOTS                                                                                      \
    "UPDATE study_nodes SET sgf = replace(replace(sgf, 'PB[' || :name || ']', 'PB[' || :new_name || ']'),"   \
    " 'PW[' || :name || ']', 'PW[' || :new_name || ']')"                                                     \
    " WHERE node = 1 AND study IN (SELECT id FROM studies WHERE " OF_OWN_GAMES ")"

const struct holding study_holdings[] = {
    {"study_nodes",
     "SELECT study, node, parent, rank, sgf FROM study_nodes JOIN studies ON id = study"
     " WHERE owner_identity = :identity ORDER BY study, node",
     RENAME_IN_ROOTS, RENAME_IN_ROOTS},
    {"study_members", "SELECT study, is_barred FROM study_members WHERE identity = :identity",
     "UPDATE study_members SET name = :new_name WHERE identity = :identity",
     "DELETE FROM study_members WHERE identity = :identity"},
    {"studies",
     "SELECT id, title, access, width, height, " AS_MOMENT("changed") " AS changed FROM studies"
                                                                      " WHERE owner_identity = :identity",
     RENAME_IN_TITLES "UPDATE studies SET owner = :new_name WHERE owner_identity = :identity",
     RENAME_IN_TITLES "DELETE FROM studies WHERE owner_identity = :identity"},
    {"study_numbers"},
    {0},
};

const struct job_runner study_runners[] = {
    {&job_create_study, run_create_study},
    {&job_read_study, run_read_study},
    {&job_export_study, run_export_study},
    {&job_delete_study, run_delete_study},
    {&job_change_study, run_change_study},
    {&job_list_studies, run_list_studies},
    {0},
};
