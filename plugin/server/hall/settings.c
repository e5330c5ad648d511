#include "server/hall/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

static bool is_web_address(const char *text)
{
    const char *host = strstr(text, "://");
    return (strncmp(text, "http://", strlen("http://")) == 0 ||
            strncmp(text, "https://", strlen("https://")) == 0) &&
           host[strlen("://")] && strlen(text) < URL_SIZE && !strpbrk(text, " \"<>#?");
}

#define AS_DAYS                                                                                              \
    keep_days_are_valid, WORDS("a number of days from 1 to 3650, or forever"), keeping_follow_setting

// clang-format off
const struct club_setting club_settings[SETTING_COUNT] = {
    [SETTING_REGISTRATION] = {"accounts.registration", "open", registration_is_valid,
                              WORDS("open, approve, invite or closed")},
    [SETTING_SHORTEST_PASSWORD] = {"accounts.shortest_password", "1", shortest_password_is_valid,
                                   WORDS("a number from 1 to 32")},
    [SETTING_WEAKEST_RANK] = {"accounts.weakest_rank", "18k", weakest_rank_is_valid,
                              WORDS("a rank from 18k to 30k"), classes_follow_setting},
    [SETTING_SITE_NAME] = {"site.name", "Tachiai", site_name_is_valid,
                           WORDS("one line of up to 40 characters"), site_follow_setting},
    [SETTING_SITE_URL] = {"site.url", "", is_web_address,
                          WORDS("an address such as https://go.example.org"), site_follow_setting},
    [SETTING_SITE_LOGO] = {"site.logo", "", site_logo_is_valid,
                           WORDS("a PNG, JPEG, GIF, WebP or SVG picture of up to 64 KB"), site_follow_setting,
                           "(a picture)"},
    [SETTING_SITE_WELCOME] = {"site.welcome", "", site_welcome_is_valid,
                              WORDS("a text of up to 2 KB"), site_follow_setting},
    [SETTING_SITE_RULES] = {"site.rules", "", site_rules_are_valid,
                            WORDS("a text of up to 16 KB"), site_follow_setting},
    [SETTING_SITE_EMBED] = {"site.embed", "", site_origins_are_valid,
                            WORDS("addresses without a path, such as https://example.org"), site_follow_setting},
    [SETTING_SITE_CLOSED] = {"site.closed", "off", site_switch_is_valid, WORDS("on or off"), site_follow_setting},
    [SETTING_GAME_CHAT_DAYS] = {"chat.game_days", "365", AS_DAYS},
    [SETTING_PRIVATE_CHAT_DAYS] = {"chat.private_days", "90", AS_DAYS},
    [SETTING_ROOM_CHAT_DAYS] = {"chat.room_days", "14", AS_DAYS},
    [SETTING_REPORT_DAYS] = {"chat.report_days", "365", AS_DAYS},
};
// clang-format on

enum setting_id setting_named(const char *name)
{
    enum setting_id id = 0;
    while (id < SETTING_COUNT && strcasecmp(name, club_settings[id].name) != 0)
        id++;
    return id;
}

void setting_values_free(struct setting_values *values)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        free(values->texts[id]);
    *values = (struct setting_values){0};
}

const char *hall_setting(const struct hall *hall, enum setting_id id)
{
    return hall->stored_settings.texts[id] ?: hall->declared_settings.texts[id] ?: club_settings[id].usual;
}

static void keep(struct hall *hall, enum setting_id id, const char *value)
{
    free(hall->stored_settings.texts[id]);
    hall->stored_settings.texts[id] = value ? must(strdup(value)) : NULL;
}

void hall_restore_setting(struct hall *hall, const char *name, const char *value)
{
    enum setting_id id = setting_named(name);
    if (id < SETTING_COUNT && club_settings[id].accepts(value))
        keep(hall, id, value);
}

void hall_declare_settings(struct hall *hall, struct setting_values *declared)
{
    setting_values_free(&hall->declared_settings);
    hall->declared_settings = *declared;
    *declared = (struct setting_values){0};
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const char *in_file = hall->declared_settings.texts[id];
        if (in_file && strcmp(in_file, hall_setting(hall, id)) != 0)
            LOG_AT(hall, LEVEL_WARNING,
                   "an admin has set %s, so the file's value does not count. To undo that: unconfigure %s",
                   club_settings[id].name, club_settings[id].name);
        if (club_settings[id].follow_up)
            club_settings[id].follow_up(hall);
    }
}

static void free_stored_setting(struct job *job)
{
    free(stored_setting_of(job)->value);
}

static const char *stored_setting_name(const struct job *job)
{
    return stored_setting_of(job)->name;
}

const struct job_kind job_save_setting = {AT_STORE,
                                          JOB_WRITES | JOB_CONCERNS_OPERATOR,
                                          sizeof(struct stored_setting),
                                          .free = free_stored_setting,
                                          .about = "the setting %s",
                                          .name = stored_setting_name};

static const char *shown_value(const struct hall *hall, enum setting_id id)
{
    const char *value = hall_setting(hall, id);
    return *value && club_settings[id].shown_as ? club_settings[id].shown_as : value;
}

bool setting_check(struct call *call, enum setting_id id, const char *value)
{
    return club_settings[id].accepts(value) ||
           refuse(call, "bad_argument", "%s must be %p.", club_settings[id].name,
                  PHRASE_OF(club_settings[id].expected));
}

void setting_change(struct call *call, enum setting_id id, const char *value)
{
    struct job *job = job_new(&job_save_setting);
    *stored_setting_of(job) =
        (struct stored_setting){club_settings[id].name, value ? must(strdup(value)) : NULL};
    job_submit(call->hall, job);
    keep(call->hall, id, value);
    LOG(call->hall, "by %s: %s is now \"%.80s\"", call_author(call), club_settings[id].name,
        shown_value(call->hall, id));
    if (club_settings[id].follow_up)
        club_settings[id].follow_up(call->hall);
}

/* SETTING_COUNT shows them all. */
static void show(struct call *call, enum setting_id wanted)
{
    struct setting_view rows[SETTING_COUNT];
    int count = 0;
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        if (wanted == id || wanted == SETTING_COUNT)
            rows[count++] = (struct setting_view){club_settings[id].name, shown_value(call->hall, id),
                                                  call->hall->stored_settings.texts[id]};
    reply(call, MESSAGE(MESSAGE_SETTINGS, .settings = {rows, count}));
}

static bool read_setting(struct call *call, enum setting_id *id)
{
    const char *name = call_word(call, "setting");
    *id = name ? setting_named(name) : SETTING_COUNT;
    return *id < SETTING_COUNT || (!name && !call_word(call, "value")) ||
           refuse(call, "bad_argument", "There is no such setting.\tConfigure alone lists them.");
}

static void run_configure(struct call *call)
{
    const char *value = call_word(call, "value");
    enum setting_id id;
    if (!read_setting(call, &id) || (value && !setting_check(call, id, value)))
        return;
    if (value)
        setting_change(call, id, value);
    show(call, id);
}

static void run_unconfigure(struct call *call)
{
    enum setting_id id;
    if (!read_setting(call, &id))
        return;
    setting_change(call, id, NULL);
    show(call, id);
}

// clang-format off
const struct command setting_commands[] = {
    {"configure", NULL, FOR_ADMINS, run_configure,
     "List the club's settings, or change one.\n"
     "The value is stored, and takes the place of the configuration file's.",
     {MAY("setting", WORD), MAY("value", TEXT)}, .since = RELEASE_0_2},
    {"unconfigure", NULL, FOR_ADMINS, run_unconfigure,
     "Forget a setting's stored value, so that the configuration file decides again.",
     {NEED("setting", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
