/* A file of SGF in any encoding: decoded, read game by game, and replayed. */
#include <tachiai/sgf.h>

#include "fuzz.h"
#include "server/text/encoding.h"

static void read_games(const char *text, size_t length)
{
    static ta_sgf_record record;
    for (size_t offset = 0; ta_sgf_find(text, length, offset) < length;) {
        size_t start = offset;
        ta_sgf_error error;
        ta_board board;
        bool is_sound = ta_sgf_read(text, length, &offset, &record, &error) == TA_OK &&
                        ta_sgf_replay(&record, &board, &error) == TA_OK;
        REQUIRE(offset > start && offset <= length);
        REQUIRE(is_sound || (error.offset <= length && *error.message && is_printable_ascii(error.message)));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *text = (const char *)bytes;
    read_games(text, length); /* as a host of the library might, with no NUL after it */

    struct buffer utf8 = {0};
    REQUIRE(encoding_decode(encoding_choose(text, length, NULL).name, text, length, &utf8));
    if (utf8.length != length)
        read_games(utf8.bytes, utf8.length);
    buffer_free(&utf8);
    return 0;
}
