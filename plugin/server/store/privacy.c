/* Who may write to whom. */
#include "server/hall/talk/jobs.h"
#include "server/store/personal.h"

/* A digit for each circle, and one for the mark of a child. */
int64_t store_pack_privacy(struct privacy privacy)
{
    int64_t packed = privacy.is_child;
    for (int sphere = 0; sphere < SPHERE_COUNT; sphere++)
        packed = packed * CIRCLE_COUNT + privacy.circles[sphere];
    return packed;
}

struct privacy store_unpack_privacy(int64_t packed)
{
    struct privacy privacy;
    uint64_t digits = (uint64_t)packed;
    for (int sphere = SPHERE_COUNT - 1; sphere >= 0; sphere--, digits /= CIRCLE_COUNT)
        privacy.circles[sphere] = digits % CIRCLE_COUNT;
    privacy.is_child = digits;
    return privacy;
}

void store_read_privacy(struct database *database, struct account *account)
{
    account->privacy = (struct privacy){0};
    sqlite3_stmt *query =
        QUERY(database, "SELECT private, game, public, is_child FROM privacy WHERE identity = ?1",
              INTEGER(account->identity));
    while (database_row(database, query)) {
        for (int sphere = 0; sphere < SPHERE_COUNT; sphere++)
            account->privacy.circles[sphere] =
                (uint8_t)column_choice(query, sphere, circle_names, CIRCLE_COUNT);
        account->privacy.is_child = sqlite3_column_int(query, SPHERE_COUNT);
    }
}

void store_save_privacy(struct database *database, const struct account *account)
{
    const uint8_t *circles = account->privacy.circles;
    if (!store_pack_privacy(account->privacy))
        EXECUTE(database, "DELETE FROM privacy WHERE identity = ?1", INTEGER(account->identity));
    else
        EXECUTE(
            database,
            "REPLACE INTO privacy (identity, private, game, public, is_child) VALUES (?1, ?2, ?3, ?4, ?5)",
            INTEGER(account->identity), TEXT(circle_names[circles[SPHERE_PRIVATE]]),
            TEXT(circle_names[circles[SPHERE_GAME]]), TEXT(circle_names[circles[SPHERE_PUBLIC]]),
            INTEGER(account->privacy.is_child));
}

void store_read_shuns(struct database *database, uint64_t identity, struct profile *profile)
{
    sqlite3_stmt *query =
        QUERY(database, "SELECT name, address, until FROM shuns WHERE identity = ?1", INTEGER(identity));
    while (database_row(database, query)) {
        struct shun *shun = APPEND(profile->shuns, profile->shun_count);
        COPY_TEXT(shun->name, column_text(query, 0));
        COPY_TEXT(shun->address, column_text(query, 1));
        shun->until_unix_s = sqlite3_column_int64(query, 2);
    }
}

/* After the profile, since one ends with its block. */
void store_save_shuns(struct database *database, uint64_t identity, const struct profile *profile)
{
    EXECUTE(database, "DELETE FROM shuns WHERE identity = ?1", INTEGER(identity));
    for (int i = 0; i < profile->shun_count; i++) {
        const struct shun *shun = &profile->shuns[i];
        EXECUTE(database,
                "INSERT INTO shuns (identity, name, address, until) SELECT ?1, ?2, ?3, ?4 FROM profiles "
                "WHERE identity = ?1 AND char(10) || blocked LIKE '%' || char(10) || ?2 || char(10) || '%'",
                INTEGER(identity), TEXT(shun->name), TEXT(shun->address), INTEGER(shun->until_unix_s));
    }
}

static void save_privacy(struct database *database, struct job *job)
{
    store_save_privacy(database, privacy_owner_of(job));
}

const struct job_runner privacy_runners[] = {{&job_save_privacy, save_privacy}, {0}};

/* Who has blocked a person is not theirs to know, and the address of somebody whom they block is not either.
 */
const struct holding privacy_holdings[] = {
    {"privacy", "SELECT private, game, public, is_child FROM privacy WHERE identity = :identity",
     .erase = "DELETE FROM privacy WHERE identity = :identity"},
    {"shuns", .rename = "UPDATE shuns SET name = :new_name WHERE name = :name",
     .erase = "DELETE FROM shuns WHERE identity = :identity OR name = :name"},
    {0},
};
