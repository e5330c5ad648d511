/* What a club decides about itself. A setting has the value that an admin has stored, or else that of the
 * configuration file, or else its usual one. So a volunteer who cannot reach the file can change it. */
#pragma once

#include "server/hall/job.h"

enum setting_id {
    SETTING_REGISTRATION,
    SETTING_SHORTEST_PASSWORD,
    SETTING_WEAKEST_RANK,
    SETTING_SITE_NAME,
    SETTING_SITE_URL,
    SETTING_SITE_LOGO,
    SETTING_SITE_WELCOME,
    SETTING_SITE_RULES,
    SETTING_SITE_EMBED,
    SETTING_SITE_CLOSED,
    SETTING_GAME_CHAT_DAYS,
    SETTING_PRIVATE_CHAT_DAYS,
    SETTING_ROOM_CHAT_DAYS,
    SETTING_REPORT_DAYS,
    SETTING_COUNT,
};

struct club_setting {
    const char *name; /* "accounts.registration" is accounts { registration = ... } in the file */
    const char *usual;
    bool (*accepts)(const char *value);
    const char *expected;                 /* marked by WORDS; it ends the sentence "... must be" */
    void (*follow_up)(struct hall *hall); /* optional; after each change, and at the start */
    const char *shown_as;                 /* optional; in lists, for a value that is not for reading */
};
extern const struct club_setting club_settings[SETTING_COUNT];

/* SETTING_COUNT if there is none. */
enum setting_id setting_named(const char *name);

/* Allocated, and NULL where there is none. */
struct setting_values {
    char *texts[SETTING_COUNT];
};
void setting_values_free(struct setting_values *values);

/* Never NULL, and good until the hall next changes. */
const char *hall_setting(const struct hall *hall, enum setting_id id);

/* Passes over one that this version does not know or accept. hall_declare_settings must follow. */
void hall_restore_setting(struct hall *hall, const char *name, const char *value);

/* Takes the file's values, in place of earlier ones. It may hand out jobs. */
void hall_declare_settings(struct hall *hall, struct setting_values *declared);

/* Refuses the call unless the setting accepts the value. */
bool setting_check(struct call *call, enum setting_id id, const char *value);

/* Stores a value that the setting accepts. NULL forgets the stored one. */
void setting_change(struct call *call, enum setting_id id, const char *value);

struct stored_setting {
    const char *name;
    char *value; /* freed with the job; NULL forgets it */
};
JOB_DATA(struct stored_setting, stored_setting_of)
extern const struct job_kind job_save_setting;

struct setting_view {
    const char *name, *value;
    bool is_stored; /* and so the file has no say */
};

struct settings_view {
    const struct setting_view *rows;
    int count;
};

#define SETTING_MESSAGES(X) X(MESSAGE_SETTINGS, settings, struct settings_view)
