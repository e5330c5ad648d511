/* What a script sees of the hall: copies, which it may keep or change without harm. None says who is waiting
 * for a game, since in a blind room that is a secret. */
#include <string.h>
#include <strings.h>
#include <time.h>

#include "common/util.h"
#include "server/hall/call.h"
#include "server/script/host.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

/* A kind of table. Reading a field that it never has is an error, or a misspelling would pass for nil. */
struct kind {
    const char *name;
    const struct key *fields;
};

#define FIELDS(...) ((const struct key[]){__VA_ARGS__, {0}})

// clang-format off
static const struct kind player_kind = {"a player", FIELDS(
    {"name"}, {"display_name"}, {"role"}, {"class"}, {"rank"}, {"room"}, {"address"}, {"is_bot"}, {"wins"},
    {"losses"}, {"games"}, {"watching"})};
static const struct kind account_kind = {"an account", FIELDS(
    {"name"}, {"display_name"}, {"role"}, {"class"}, {"rank"}, {"wins"}, {"losses"}, {"rating"}, {"is_online"})};
static const struct kind game_kind = {"a game", FIELDS(
    {"id"}, {"room"}, {"black"}, {"white"}, {"size"}, {"handicap"}, {"komi"}, {"rules"}, {"time"}, {"is_rated"},
    {"is_private"}, {"moves"}, {"result"}, {"reason"}, {"winner"}, {"loser"})};
static const struct kind proposal_kind = {"a proposal", FIELDS(
    {"room"}, {"black"}, {"white"}, {"size"}, {"handicap"}, {"komi"}, {"rules"}, {"time"}, {"is_rated"},
    {"is_private"}, {"is_for_queue"})};
static const struct kind report_kind = {"a report", FIELDS({"id"}, {"reporter"}, {"name"}, {"text"})};
static const struct kind time_kind = {"the local time", FIELDS(
    {"year"}, {"month"}, {"day"}, {"weekday"}, {"hour"}, {"minute"})};
// clang-format on

static int check_field(lua_State *lua)
{
    const struct kind *kind = lua_touserdata(lua, lua_upvalueindex(1));
    keys_find(lua, kind->name, "field", kind->fields, luaL_tolstring(lua, 2, NULL));
    return 0;
}

static void push_table(lua_State *lua, const struct kind *kind)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    if (luaL_newmetatable(lua, kind->name)) {
        lua_pushlightuserdata(lua, (void *)kind);
        lua_pushcclosure(lua, check_field, 1);
        lua_setfield(lua, -2, "__index");
    }
    lua_setmetatable(lua, -2);
}

#define SET(type, name, value) (lua_push##type(lua, value), lua_setfield(lua, -2, name))

static const struct hall *hall_of(lua_State *lua)
{
    return rulebook_serving(lua)->net->hall;
}

static void set_account(lua_State *lua, const struct account *account)
{
    SET(string, "name", account->name);
    SET(string, "display_name", *account->display_name ? account->display_name : account->name);
    SET(string, "role", role_names[account->role]);
    SET(integer, "class", playing_class(account));
    SET(string, "rank", RANK_OF(account).text);
    SET(integer, "wins", account->wins);
    SET(integer, "losses", account->losses);
}

void push_account(lua_State *lua, const struct account *account)
{
    if (!account) {
        lua_pushnil(lua);
        return;
    }
    const struct player *player = player_find(hall_of(lua), account->name);
    push_table(lua, &account_kind);
    set_account(lua, account);
    SET(boolean, "is_online", player && player->session && player->account.identity == account->identity);
    if (account->rating_points != 0)
        SET(number, "rating", account->rating_points);
}

static void push_player_view(lua_State *lua, const struct player_view *player)
{
    push_table(lua, &player_kind);
    set_account(lua, &player->account);
    SET(string, "room", player->room);
    SET(string, "address", player->address);
    SET(boolean, "is_bot", player->is_bot);
    SET(integer, "games", player->game_count);
    SET(integer, "watching", player->watch_count);
}

bool is_player_table(lua_State *lua, int index)
{
    if (!lua_getmetatable(lua, index))
        return false;
    luaL_getmetatable(lua, player_kind.name);
    bool is_player = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    return is_player;
}

void push_player(lua_State *lua, const struct player *player)
{
    if (!player) {
        lua_pushnil(lua);
        return;
    }
    struct player_view view = player_view_of(player, 0); /* scripts are not shown how long one is idle */
    push_player_view(lua, &view);
}

static void set_terms(lua_State *lua, const ta_terms *terms)
{
    char time[TA_TIME_TEXT_SIZE];
    SET(integer, "size", terms->width);
    SET(integer, "handicap", terms->handicap);
    SET(number, "komi", terms->komi);
    SET(string, "rules", ta_rule_set_name(terms->rule_set));
    SET(string, "time", ta_time_format(&terms->time, time));
    SET(boolean, "is_rated", terms->rules.rated);
    SET(boolean, "is_private", terms->rules.is_private != 0);
}

static const char *const color_names[] = {[TA_BLACK] = "black", [TA_WHITE] = "white"};

static void set_result(lua_State *lua, const ta_result *result)
{
    char text[TA_RESULT_TEXT_SIZE];
    SET(string, "result", ta_result_format(result, text));
    SET(string, "reason", ta_reason_name(result->reason));
    if (result->winner == TA_NONE)
        return;
    EACH_COLOR (color) {
        lua_getfield(lua, -1, color_names[color]);
        lua_setfield(lua, -2, color == result->winner ? "winner" : "loser");
    }
}

void push_game_view(lua_State *lua, const struct seated_game_view *seated)
{
    const struct game_view *game = &seated->game;
    push_table(lua, &game_kind);
    SET(integer, "id", (lua_Integer)game->card->id);
    SET(string, "room", game->card->room);
    SET(integer, "moves", ta_game_move_count(game->referee));
    set_terms(lua, ta_game_terms(game->referee));
    EACH_COLOR (color) {
        push_player_view(lua, &seated->players[color]);
        lua_setfield(lua, -2, color_names[color]);
    }
    if (ta_game_phase(game->referee) == TA_OVER)
        set_result(lua, ta_game_result(game->referee));
}

void push_game(lua_State *lua, const struct game *game)
{
    if (!game) {
        lua_pushnil(lua);
        return;
    }
    struct seated_game_view view = seated_game_view_of(game);
    push_game_view(lua, &view);
}

/* Without its evidence, which may be private talk. */
void push_report(lua_State *lua, const struct conduct_report *report)
{
    push_table(lua, &report_kind);
    SET(integer, "id", (lua_Integer)report->id);
    SET(string, "reporter", report->reporter);
    SET(string, "name", report->name);
    SET(string, "text", report->text);
}

void push_proposal(lua_State *lua, const struct proposal *proposal)
{
    push_table(lua, &proposal_kind);
    SET(string, "room", proposal->room->name);
    SET(boolean, "is_for_queue", proposal->is_for_queue);
    set_terms(lua, &proposal->terms);
    EACH_COLOR (color) {
        push_player(lua, proposal->players[color]);
        lua_setfield(lua, -2, color_names[color]);
    }
}

/* ---- server.* ---- */

static int find_player(lua_State *lua)
{
    const struct player *player = player_find(hall_of(lua), luaL_checkstring(lua, 1));
    push_player(lua, player && player->session ? player : NULL);
    return 1;
}

static int find_game(lua_State *lua)
{
    const struct game *game = hall_game(hall_of(lua), (uint64_t)luaL_checkinteger(lua, 1));
    push_game(lua, game && !game_is_private(game) ? game : NULL);
    return 1;
}

/* The room that the first argument names, or NULL without one. */
static const struct room *read_room(lua_State *lua)
{
    const char *name = luaL_optstring(lua, 1, NULL);
    const struct room *room = name ? hall_room(hall_of(lua), name) : NULL;
    luaL_argcheck(lua, room || !name, 1, "there is no such room");
    return room;
}

static int list_players(lua_State *lua)
{
    const struct room *room = read_room(lua);
    const struct list *players = hall_players(hall_of(lua));
    lua_Integer count = 0;
    lua_newtable(lua);
    LIST_EACH (player, players, const struct player, in_hall) {
        if (player->session && (!room || player->room == room)) {
            lua_pushstring(lua, player->account.name);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int list_games(lua_State *lua)
{
    const struct room *room = read_room(lua);
    const struct list *games = hall_games(hall_of(lua));
    lua_Integer count = 0;
    lua_newtable(lua);
    LIST_EACH (game, games, const struct game, in_hall) {
        if (game->is_listed && !game->slow && !game_is_remote(game) && !game_is_private(game) &&
            (!room || strcasecmp(game->card.room, room->name) == 0)) {
            lua_pushinteger(lua, (lua_Integer)game->card.id);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int read_now(lua_State *lua)
{
    lua_pushinteger(lua, hall_unix_s(hall_of(lua)));
    return 1;
}

static int read_local_time(lua_State *lua)
{
    static const char *const weekdays[] = {"sunday",   "monday", "tuesday", "wednesday",
                                           "thursday", "friday", "saturday"};
    struct tm local;
    localtime_r(&(time_t){hall_unix_s(hall_of(lua))}, &local);
    push_table(lua, &time_kind);
    SET(integer, "year", local.tm_year + 1900);
    SET(integer, "month", local.tm_mon + 1);
    SET(integer, "day", local.tm_mday);
    SET(string, "weekday", weekdays[local.tm_wday]);
    SET(integer, "hour", local.tm_hour);
    SET(integer, "minute", local.tm_min);
    return 1;
}

const luaL_Reg view_functions[] = {
    {"player", find_player},
    {"players", list_players},
    {"game", find_game},
    {"games", list_games},
    {"now", read_now},
    {"local_time", read_local_time},
    {0},
};
