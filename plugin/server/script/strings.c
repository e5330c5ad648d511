/* Looking for words without Lua's patterns, which can take years over forty bytes. */
#include <string.h>
#include <utf8proc.h>

#include "server/script/library.h"
#include "server/script/sandbox.h"

enum { MAX_FOLDED_BYTES = 2048 }; /* the time to sort a run of accents grows with its square */

/* It refuses a pattern, so whatever it accepts means what it does in any other Lua. */
static int find(lua_State *lua)
{
    size_t length, wanted_length;
    const char *text = luaL_checklstring(lua, 1, &length),
               *wanted = luaL_checklstring(lua, 2, &wanted_length);
    lua_Integer from = luaL_optinteger(lua, 3, 1);
    if (!lua_toboolean(lua, 4) && strpbrk(wanted, "^$*+?.([%-"))
        return luaL_error(lua, "find has no patterns. To look for just that text, write find(text, 1, true)");
    if (from < 0)
        from += (lua_Integer)length + 1;
    size_t skipped = from < 1 ? 0 : (size_t)from - 1;
    const char *found =
        skipped <= length ? memmem(text + skipped, length - skipped, wanted, wanted_length) : NULL;
    if (!found) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, found - text + 1);
    lua_pushinteger(lua, found - text + (lua_Integer)wanted_length);
    return 2;
}

/* One spelling for upper and lower case, for full and half width, and with or without invisible marks. */
static int fold(lua_State *lua)
{
    const utf8proc_option_t options =
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    size_t length;
    const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)luaL_checklstring(lua, 1, &length);
    if (length > MAX_FOLDED_BYTES)
        return luaL_error(lua, "fold takes at most %d bytes", MAX_FOLDED_BYTES);
    utf8proc_ssize_t count = utf8proc_decompose(text, (utf8proc_ssize_t)length, NULL, 0, options);
    if (count < 0)
        return luaL_error(lua, "fold takes only UTF-8. Save the file in that encoding");
    utf8proc_int32_t *codes = lua_newuserdatauv(lua, (count + 1) * sizeof *codes, 0);
    utf8proc_decompose(text, (utf8proc_ssize_t)length, codes, count, options);
    lua_pushlstring(lua, (const char *)codes, utf8proc_reencode(codes, count, options));
    return 1;
}

/* Where a run of the characters of words ends, or a run of any others. */
static const char *end_of_run(const char *next, const char *end, bool is_word)
{
    while (next < end) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)next, end - next, &code);
        const char *category = size < 0 ? "Cn" : utf8proc_category_string(code);
        bool is_of_word = strchr("LMN", *category) || strcmp(category, "Cf") == 0; /* Cf is invisible */
        if (is_of_word != is_word)
            break;
        next += size < 0 ? 1 : size;
    }
    return next;
}

static int replace_words(lua_State *lua)
{
    size_t length;
    const char *next = luaL_checklstring(lua, 1, &length), *end = next + length;
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    while (next < end) {
        const char *word = end_of_run(next, end, false);
        luaL_addlstring(&result, next, word - next);
        next = end_of_run(word, end, true);
        if (next == word)
            break;
        sandbox_mind_deadline(lua);
        lua_pushvalue(lua, 2);
        lua_pushlstring(lua, word, next - word);
        lua_call(lua, 1, 1);
        if (lua_isstring(lua, -1)) {
            luaL_addvalue(&result);
        } else {
            lua_pop(lua, 1);
            luaL_addlstring(&result, word, next - word);
        }
    }
    luaL_pushresult(&result);
    return 1;
}

const luaL_Reg string_additions[] = {{"find", find}, {"fold", fold}, {"replace_words", replace_words}, {0}};
