#include "server/script/config.h"

#include <stdio.h>
#include <string.h>

#include "common/util.h"
#include "server/base/assets.h"
#include "server/script/analysis.h"
#include "server/script/bots.h"
#include "server/script/destinations.h"
#include "server/script/keys.h"
#include "server/script/operation.h"
#include "server/script/rulebook.h"

enum { MOST_INSTRUCTIONS = 10000000, MOST_CPU_MS = 1000 };

// clang-format off
#define LISTEN(member) offsetof(struct listen, member)
static const struct key tls_keys[] = {
    {"certificate", KEY_TEXT, LISTEN(tls.certificate), .most = TLS_PATH_SIZE},
    {"key", KEY_TEXT, LISTEN(tls.key), .most = TLS_PATH_SIZE},
    {0},
};
static const struct key proxy_keys[] = {
    {"address", KEY_TEXT, LISTEN(proxy.address), .most = ADDRESS_SIZE},
    {"header", KEY_TEXT, LISTEN(proxy.header), .most = HEADER_NAME_SIZE},
    {"origin", KEY_TEXT, LISTEN(proxy.origin), .most = ORIGIN_SIZE},
    {0},
};
static const struct key listen_keys[] = {
    {"address", KEY_TEXT, LISTEN(address), .most = ADDRESS_SIZE},
    {"igs", KEY_INTEGER, LISTEN(igs_port), 0, UINT16_MAX},
    {"igs_tls", KEY_INTEGER, LISTEN(igs_tls_port), 0, UINT16_MAX},
    {"web", KEY_INTEGER, LISTEN(web_port), 0, UINT16_MAX},
    {"tls", KEY_TABLE, .keys = tls_keys},
    {"proxy", KEY_TABLE, .keys = proxy_keys},
    {0},
};

#define LIMIT(member) offsetof(struct limits, member)
static const struct key limit_keys[] = {
    {"connections", KEY_INTEGER, LIMIT(connections), 1, 1000000},
    {"per_address", KEY_INTEGER, LIMIT(per_address), 1, 1000000},
    {"commands_per_second", KEY_INTEGER, LIMIT(commands_per_second), 1, 1000000},
    {"api_per_minute", KEY_INTEGER, LIMIT(api_per_minute), 1, 1000000},
    {"login_time", KEY_DURATION, LIMIT(login_ms), 1000},
    {0},
};

#define UPSTREAM(member) offsetof(struct upstream_options, member)
static const struct key upstream_keys[] = {
    {"host", KEY_TEXT, UPSTREAM(host), .most = HOST_SIZE},
    {"port", KEY_INTEGER, UPSTREAM(port), 1, UINT16_MAX},
    {"dialect", KEY_TEXT, UPSTREAM(dialect), .most = DIALECT_NAME_SIZE},
    {"name", KEY_TEXT, UPSTREAM(name), .most = ROOM_NAME_SIZE},
    {"patience", KEY_DURATION, UPSTREAM(patience_ms), 1000},
    {"encoding", KEY_TEXT, UPSTREAM(encoding), .most = ENCODING_NAME_SIZE},
    {0},
};
// clang-format on

static int declare_listen(lua_State *lua)
{
    struct listen *listen = &rulebook_loading(lua)->config->listen;
    struct in6_addr parsed;
    keys_read(lua, 1, "listen", listen_keys, listen);
    if (uv_inet_pton(AF_INET, listen->address, &parsed) != 0 &&
        uv_inet_pton(AF_INET6, listen->address, &parsed) != 0)
        return luaL_error(lua,
                          "address of listen must be an IP address: \"127.0.0.1\" for this machine alone, or "
                          "\"0.0.0.0\" for every network");
    if (lua_getfield(lua, 1, "tls") != LUA_TNIL &&
        (*listen->tls.certificate != '/' || *listen->tls.key != '/'))
        return luaL_error(
            lua,
            "tls of listen needs a certificate and a key, each the full path of a file, such as \"/etc/tachiai/key.pem\"");
    if (listen->igs_tls_port != NO_PORT && !*listen->tls.certificate)
        return luaL_error(lua, "igs_tls of listen needs tls = { certificate = ..., key = ... } beside it");
    struct failure failure;
    if (lua_getfield(lua, 1, "proxy") != LUA_TNIL && !proxy_settle(&listen->proxy, &failure))
        return luaL_error(lua, "%s", failure.text);
    return 0;
}

static int declare_limits(lua_State *lua)
{
    keys_read(lua, 1, "limits", limit_keys, &rulebook_loading(lua)->config->limits);
    return 0;
}

static int declare_bot(lua_State *lua)
{
    struct config *config = rulebook_loading(lua)->config;
    bots_read(lua, &config->bots, config->analysis.program.word_count);
    return 0;
}

static int declare_analysis(lua_State *lua)
{
    analysis_read(lua, &rulebook_loading(lua)->config->analysis);
    return 0;
}

static int declare_upstream(lua_State *lua)
{
    struct upstream_options *upstream = &rulebook_loading(lua)->config->upstream;
    *upstream = (struct upstream_options){"127.0.0.1", 9696, "nngs", "upstream", SECONDS(10), "UTF-8"};
    keys_read(lua, 1, "upstream", upstream_keys, upstream);
    if (!upstream_host_is_valid(upstream->host))
        return luaL_error(
            lua,
            "host of upstream must be a name or an IP address, such as \"127.0.0.1\". The port has a key of its own");
    if (!dialect_is_known(upstream->dialect))
        return luaL_error(lua, "dialect of upstream must be \"nngs\", or \"igs\" for any other server");
    if (!encoding_extends_ascii(upstream->encoding))
        return luaL_error(lua,
                          "encoding of upstream must be one that iconv knows and that leaves ASCII as it is, "
                          "such as \"Shift_JIS\", \"EUC-KR\" or \"ISO-8859-1\"");
    if (strcasecmp(upstream->encoding, "UTF-8") == 0)
        *upstream->encoding = '\0';
    if (!is_plain_name(upstream->name) || strcmp(upstream->name, LOCAL_REALM) == 0)
        return luaL_error(lua, "name of upstream must be letters, digits and dashes, start with a letter, "
                               "and not be \"" LOCAL_REALM "\"");
    return 0;
}

/* Notepad calls it "Unicode", and Lua would only complain of a strange symbol. */
static bool is_utf16(const char *path)
{
    FILE *file = fopen(path, "rb");
    int first = file ? fgetc(file) : EOF;
    if (file)
        fclose(file);
    return first == 0xFF || first == 0xFE;
}

static void compile(lua_State *lua, const char *path)
{
    const struct asset *shipped = asset_find("lua/tachiai.lua");
    int status = path ? luaL_loadfilex(lua, path, "t")
                      : luaL_loadbufferx(lua, shipped->bytes, shipped->length, "@tachiai.lua", "t");
    if (status == LUA_ERRSYNTAX && path && is_utf16(path))
        luaL_error(lua, "%s is in UTF-16. Save it as UTF-8", path);
    if (status == LUA_ERRSYNTAX && strstr(lua_tostring(lua, -1), "near '<\\"))
        luaL_error(lua, "%s. Look for a curly quote, a wide or unbreakable blank, or text without quotes",
                   lua_tostring(lua, -1));
    if (status != LUA_OK)
        lua_error(lua);
}

static void run_file(lua_State *lua, void *path)
{
    static const luaL_Reg declarations[] = {{"accounts", declare_accounts},
                                            {"site", declare_site},
                                            {"chat", declare_chat},
                                            {"listen", declare_listen},
                                            {"limits", declare_limits},
                                            {"logging", declare_logging},
                                            {"storage", declare_storage},
                                            {"metrics", declare_metrics},
                                            {"upstream", declare_upstream},
                                            {"bot", declare_bot},
                                            {"analysis", declare_analysis},
                                            {"event", declare_event},
                                            {0}};
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, declarations, 0);
    luaL_setfuncs(lua, destination_declarations, 0);
    compile(lua, path);
    lua_call(lua, 0, 0);

    const struct rulebook *rulebook = rulebook_of(lua);
    if (rulebook->config->room_count == 0)
        add_room(rulebook->config, "free");
    rulebook_check_finished(lua);
    scopes_check(lua);
    /* Only a file that leaves no function behind can have had them, since a function might keep one. */
    if (rulebook->sandbox.has_met_long_string &&
        rulebook->policy_count + rulebook->command_count + rulebook->interval_count)
        luaL_error(lua, "%s makes a string of more than %d KiB", path, MAX_STRING_BYTES >> 10);
}

bool config_load(struct config *config, const char *path, struct failure *failure)
{
    *config = (struct config){
        .listen = {.address = "127.0.0.1", .igs_port = 6969, .web_port = 8080, .igs_tls_port = NO_PORT},
        .limits = {.connections = 19000,
                   .per_address = 256,
                   .commands_per_second = 50,
                   .api_per_minute = 300,
                   .login_ms = MINUTES(2)},
        .log_level = LEVEL_INFO,
        .path = path,
        .rulebook = rulebook_new(config),
    };
    struct sandbox *sandbox = &config->rulebook->sandbox;
    struct sandbox_task task = {run_file, (void *)path, path ? path : "tachiai.lua",
                                .most_cpu_ms = MOST_CPU_MS, .most_instructions = MOST_INSTRUCTIONS};
    sandbox->allows_long_strings = true;
    bool is_good = sandbox_run(sandbox, &task, failure);
    sandbox->allows_long_strings = false;
    config->rulebook->config = NULL;
    if (!is_good)
        config_free(config);
    return is_good;
}

void config_free(struct config *config)
{
    setting_values_free(&config->settings);
    rulebook_free(config->rulebook);
    config->rulebook = NULL;
}

bool config_listens_alike(const struct config *one, const struct config *other)
{
    return keys_agree(listen_keys, &one->listen, &other->listen);
}

bool config_bridges_alike(const struct config *one, const struct config *other)
{
    return keys_agree(upstream_keys, &one->upstream, &other->upstream);
}
