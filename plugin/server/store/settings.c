/* The settings that admins have changed. */
#include "server/hall/settings.h"
#include "server/store/damage.h"
#include "server/store/personal.h"

static void save_setting(struct database *database, struct job *job)
{
    const struct stored_setting *setting = stored_setting_of(job);
    if (setting->value)
        EXECUTE(database, "REPLACE INTO settings (name, value) VALUES (?1, ?2)", TEXT(setting->name),
                TEXT(setting->value));
    else
        EXECUTE(database, "DELETE FROM settings WHERE name = ?1", TEXT(setting->name));
}

const struct job_runner setting_runners[] = {{&job_save_setting, save_setting}, {0}};

static void read_setting(void *hall, sqlite3_stmt *row)
{
    hall_restore_setting(hall, column_text(row, 1), column_text(row, 2));
}

void store_read_settings(struct database *database, struct hall *hall)
{
    scan_table(database, &(struct scan){"settings", "name, value", read_setting, .context = hall});
}

const struct holding setting_holdings[] = {{"settings"}, {0}};
