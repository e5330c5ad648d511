#include "server/hall/site.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "server/hall/outsider.h"
#include "server/hall/people/people.h"
#include "server/hall/tourney/tourney.h"

bool site_name_is_valid(const char *value)
{
    return *value && strlen(value) <= MAX_SITE_NAME_BYTES && !strchr(value, '\n');
}

bool site_welcome_is_valid(const char *value)
{
    return strlen(value) <= MAX_WELCOME_BYTES;
}

bool site_rules_are_valid(const char *value)
{
    return strlen(value) <= MAX_HOUSE_RULES_BYTES;
}

bool site_switch_is_valid(const char *value)
{
    return read_switch(value, &(bool){false});
}

static size_t length_if_begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? strlen(start) : 0;
}

/* They go into a Content-Security-Policy as they are. */
bool site_origins_are_valid(const char *value)
{
    while (*value) {
        size_t scheme_length = length_if_begins(value, "https://") ?: length_if_begins(value, "http://");
        const char *host = value + scheme_length + length_if_begins(value + scheme_length, "*."), *end = host;
        while (isalnum((unsigned char)*end) || (*end && strchr(".-:", *end)))
            end++;
        if (!scheme_length || end == host)
            return false;
        end += *end == '/';
        if (*end && *end != ' ')
            return false;
        value = end + strspn(end, " ");
    }
    return true;
}

/* ---- The logo ---- */

static const char hex_digits[] = "0123456789abcdef";

void logo_encode(const struct buffer *picture, struct buffer *value)
{
    buffer_add(value, "", 0);
    for (size_t i = 0; i < picture->length; i++) {
        uint8_t byte = (uint8_t)picture->bytes[i];
        buffer_add(value, (char[]){hex_digits[byte >> 4], hex_digits[byte & 15]}, 2);
    }
}

static const char *extension_of(const struct buffer *picture)
{
    static const struct {
        size_t offset;
        const char *signature, *extension;
    } kinds[] = {
        {0, "\x89PNG", ".png"}, {0, "\xFF\xD8\xFF", ".jpg"}, {0, "GIF8", ".gif"}, {8, "WEBP", ".webp"}};
    for (size_t i = 0; i < LENGTH(kinds); i++)
        if (picture->length > kinds[i].offset &&
            length_if_begins(picture->bytes + kinds[i].offset, kinds[i].signature))
            return kinds[i].extension;
    return strstr(picture->bytes, "<svg") ? ".svg" : NULL;
}

const char *logo_decode(const char *value, struct buffer *picture)
{
    size_t length = strspn(value, hex_digits);
    if (value[length] || length % 2 || length / 2 > MAX_LOGO_BYTES)
        return NULL;
    buffer_add(picture, "", 0);
    for (; *value; value += 2)
        buffer_add(picture, &(uint8_t){(uint8_t)strtoul((char[]){value[0], value[1], '\0'}, NULL, 16)}, 1);
    return extension_of(picture);
}

bool site_logo_is_valid(const char *value)
{
    struct buffer picture = {0};
    bool is_picture = logo_decode(value, &picture);
    buffer_free(&picture);
    return is_picture;
}

/* ---- Reading and changing ---- */

void site_follow_setting(struct hall *hall)
{
    hall->site_version++;
}

uint64_t site_version(const struct hall *hall)
{
    return hall->site_version;
}

bool site_is_closed(const struct hall *hall)
{
    bool is_closed;
    read_switch(hall_setting(hall, SETTING_SITE_CLOSED), &is_closed);
    return is_closed;
}

static void run_site(struct call *call)
{
    const struct hall *hall = call->hall;
    reply(call, MESSAGE(MESSAGE_SITE,
                        .site = {
                            .name = hall_setting(hall, SETTING_SITE_NAME),
                            .welcome = hall_setting(hall, SETTING_SITE_WELCOME),
                            .rules = hall_setting(hall, SETTING_SITE_RULES),
                            .url = hall_setting(hall, SETTING_SITE_URL),
                            .logo_version = *hall_setting(hall, SETTING_SITE_LOGO) ? hall->site_version : 0,
                            .is_closed = !hall_admits_outsiders(hall),
                        }));
}

static void load(struct call *call, enum setting_id id, struct buffer *file)
{
    struct buffer logo = {0};
    if (id == SETTING_SITE_LOGO && file->length <= MAX_LOGO_BYTES)
        logo_encode(file, &logo);
    const char *value = id == SETTING_SITE_LOGO ? logo.bytes : file->bytes;
    if (id != SETTING_SITE_LOGO && !call->hall->setup.ports.clean_lines(file->bytes, file->length))
        refuse(call, "bad_file", "The text must be in UTF-8.");
    else if (setting_check(call, id, value ?: ""))
        setting_change(call, id, value);
    buffer_free(&logo);
}

static void run_site_load(struct call *call)
{
    const char *part = call_word(call, "part");
    enum setting_id id = strcasecmp(part, "logo") == 0      ? SETTING_SITE_LOGO
                         : strcasecmp(part, "welcome") == 0 ? SETTING_SITE_WELCOME
                         : strcasecmp(part, "rules") == 0   ? SETTING_SITE_RULES
                                                            : SETTING_COUNT;
    if (id == SETTING_COUNT) {
        refuse(call, "bad_argument", "The part must be logo, welcome or rules.");
    } else if (!call->session->upload.length) {
        refuse(call, "no_file", "Send the file with upload first.");
    } else {
        load(call, id, &call->session->upload);
        upload_drop(call->session);
    }
}

// clang-format off
const struct command site_commands[] = {
    {"site", NULL, FOR_ANYONE, run_site,
     "Show the club's name, its welcome and its house rules.",
     NOTHING, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"site load", NULL, FOR_ADMINS, run_site_load,
     "Take the file that upload has sent as the logo, the welcome or the rules.\n"
     "For one line of text, configure site.welcome TEXT does as well.",
     {NEED("part", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
