#include "server/script/destinations.h"

#include <stdio.h>

#include "common/util.h"
#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

enum { MOST_RETRIES = 10, USUAL_RETRIES = 5, SMTPS_PORT = 465, SECURITY_NAME_SIZE = 16 };

struct declaration {
    struct destination destination;
    char host[HOST_SIZE], security[SECURITY_NAME_SIZE];
    int port;
};

// clang-format off
#define OWN(member) offsetof(struct declaration, member)
#define COMMON_KEYS \
    {"timeout", KEY_DURATION, OWN(destination.timeout_ms), 1000}, \
    {"retries", KEY_INTEGER, OWN(destination.retries), 0, MOST_RETRIES}, \
    {"ca_file", KEY_TEXT, OWN(destination.ca_file), .most = DESTINATION_TEXT_SIZE}
static const struct key webhook_keys[] = {
    {"url", KEY_TEXT, OWN(destination.url), .most = DESTINATION_TEXT_SIZE},
    {"authorization", KEY_TEXT, OWN(destination.authorization), .most = DESTINATION_TEXT_SIZE},
    COMMON_KEYS,
    {0},
};
static const struct key mail_keys[] = {
    {"host", KEY_TEXT, OWN(host), .most = HOST_SIZE},
    {"port", KEY_INTEGER, OWN(port), 1, UINT16_MAX},
    {"security", KEY_TEXT, OWN(security), .most = SECURITY_NAME_SIZE},
    {"user", KEY_TEXT, OWN(destination.user), .most = MAIL_ADDRESS_SIZE},
    {"password", KEY_TEXT, OWN(destination.password), .most = DESTINATION_TEXT_SIZE},
    {"from", KEY_TEXT, OWN(destination.from), .most = MAIL_ADDRESS_SIZE},
    {"name", KEY_TEXT, OWN(destination.from_name), .most = SENDER_NAME_SIZE},
    COMMON_KEYS,
    {0},
};
// clang-format on

static void add_destination(lua_State *lua, const char *owner, const struct destination *destination)
{
    struct destinations *destinations = &rulebook_loading(lua)->config->destinations;
    int webhook_count = !destination_is_mail(destination);
    for (int i = 0; i < destinations->count; i++) {
        if (strcmp(destinations->at[i].name, destination->name) == 0)
            luaL_error(lua, "%s is declared twice. Keep one", owner);
        webhook_count += !destination_is_mail(&destinations->at[i]);
    }
    if (webhook_count > MAX_WEBHOOKS)
        luaL_error(lua, "there can be at most %d webhooks", MAX_WEBHOOKS);
    if (*destination->ca_file && *destination->ca_file != '/')
        luaL_error(lua, "ca_file of %s must be the full path of a file, such as \"/etc/tachiai/ca.pem\"",
                   owner);
    destinations->at[destinations->count++] = *destination;
}

static int describe_webhook(lua_State *lua)
{
    struct declaration declared = {{.timeout_ms = SECONDS(10), .retries = USUAL_RETRIES}};
    *rulebook_loading(lua)->unfinished = '\0';
    lua_settop(lua, 1);
    COPY_TEXT(declared.destination.name, lua_tostring(lua, lua_upvalueindex(1)));
    const char *owner = lua_pushfstring(lua, "webhook \"%s\"", declared.destination.name);
    keys_read(lua, 1, owner, webhook_keys, &declared);
    if (!destination_url_is_valid(declared.destination.url, "http"))
        return luaL_error(lua, "%s needs a url that begins with https:// or http://, and has no blanks",
                          owner);
    add_destination(lua, owner, &declared.destination);
    return 0;
}

static int declare_webhook(lua_State *lua)
{
    const char *name = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
    if (!is_plain_name(name))
        return luaL_error(lua,
                          "a webhook needs a name of up to %d letters, digits and dashes, as in "
                          "webhook \"results\" { url = ... }",
                          DESTINATION_NAME_SIZE - 1);
    rulebook_await_table(lua, "webhook", name);
    lua_settop(lua, 1);
    lua_pushcclosure(lua, describe_webhook, 1);
    return 1;
}

enum security { SECURITY_STARTTLS, SECURITY_TLS, SECURITY_NONE };

/* Mail holds links that sign people in, so it leaves this machine unencrypted only if the file says so. */
static enum security read_security(lua_State *lua, const struct declaration *declared)
{
    static const struct key names[] = {{"starttls"}, {"tls"}, {"none"}, {0}};
    if (*declared->security)
        return (enum security)(keys_find(lua, "security of mail", "choice", names, declared->security) -
                               names);
    if (declared->port == SMTPS_PORT)
        return SECURITY_TLS;
    bool is_local = strcmp(declared->host, "localhost") == 0 || strcmp(declared->host, "127.0.0.1") == 0 ||
                    strcmp(declared->host, "::1") == 0;
    return is_local ? SECURITY_NONE : SECURITY_STARTTLS;
}

static int declare_mail(lua_State *lua)
{
    static const int usual_ports[] = {
        [SECURITY_STARTTLS] = 587, [SECURITY_TLS] = SMTPS_PORT, [SECURITY_NONE] = 25};
    struct declaration declared = {{.timeout_ms = SECONDS(30), .retries = USUAL_RETRIES}, "localhost"};
    struct destination *mail = &declared.destination;
    keys_read(lua, 1, "mail", mail_keys, &declared);
    enum security security = read_security(lua, &declared);
    mail->requires_starttls = security == SECURITY_STARTTLS;
    bool is_ipv6 = strchr(declared.host, ':');
    snprintf(mail->url, sizeof mail->url, "smtp%s://%s%s%s:%d", security == SECURITY_TLS ? "s" : "",
             is_ipv6 ? "[" : "", declared.host, is_ipv6 ? "]" : "", declared.port ?: usual_ports[security]);
    if (!upstream_host_is_valid(declared.host) || !destination_url_is_valid(mail->url, "smtp"))
        return luaL_error(lua, "host of mail must be a name or an IP address, such as \"smtp.example.org\". "
                               "The port has a key of its own");
    if (!mail_address_is_valid(mail->from))
        return luaL_error(lua, "mail needs the sender's address alone, as in from = \"go@example.org\". The "
                               "sender's name has a key of its own");
    if (!*mail->user != !*mail->password)
        return luaL_error(lua, "mail needs both a user and a password, or neither");
    add_destination(lua, "mail", mail);
    return 0;
}

const luaL_Reg destination_declarations[] = {{"mail", declare_mail}, {"webhook", declare_webhook}, {0}};
