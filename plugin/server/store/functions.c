/* What our SQL can do with text, beyond SQLite's own functions. */
#include <stdlib.h>

#include "server/base/words.h"
#include "server/store/database.h"
#include "server/text/text.h"

static const char *text_of(sqlite3_value *value)
{
    return (const char *)sqlite3_value_text(value) ?: "";
}

static void replace_word(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    struct buffer text = {0};
    add_with_word_replaced(&text, text_of(arguments[0]), text_of(arguments[1]), text_of(arguments[2]));
    sqlite3_result_text(context, text.bytes, -1, free);
}

static void fold(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    char *sound = must(strdup(text_of(arguments[0])));
    text_force_utf8(sound, strlen(sound)); /* the row may be damaged */
    sqlite3_result_text(context, text_fold(sound), -1, free);
    free(sound);
}

/* Null for a record that cannot be read. */
static void sgf(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    ta_game *referee = NULL;
    ta_sgf_info info = {.name = {[TA_BLACK] = text_of(arguments[1]), [TA_WHITE] = text_of(arguments[2])}};
    if (ta_game_restore(&referee, text_of(arguments[0])) == TA_OK) {
        size_t size = ta_sgf_write(referee, &info, NULL, 0) + 1;
        char *text = allocate(size);
        ta_sgf_write(referee, &info, text, size);
        sqlite3_result_text(context, text, -1, free);
    }
    ta_game_free(referee);
}

int database_define_text_functions(sqlite3 *handle)
{
    enum { PURE = SQLITE_UTF8 | SQLITE_DETERMINISTIC };
    return sqlite3_create_function(handle, "replace_word", 3, PURE, NULL, replace_word, NULL, NULL)
               ?: sqlite3_create_function(handle, "fold", 1, PURE, NULL, fold, NULL, NULL)
               ?: sqlite3_create_function(handle, "sgf", 3, PURE, NULL, sgf, NULL, NULL)
 ?: database_define_packing(handle);
}
