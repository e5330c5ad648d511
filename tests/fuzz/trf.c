/* A tournament in FIDE's TRF, in any encoding. */
#include "server/text/encoding.h"
#include "sheets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    ta_tourney *tourney, *replayed = NULL;
    struct failure failure;
    struct buffer text = {0};
    const char *file = (const char *)bytes;
    REQUIRE(encoding_decode(encoding_choose(file, length, "CP1252").name, file, length, &text));
    bool is_read = sheet_read_trf(text.bytes, text.length, 1, &tourney, &failure);
    buffer_free(&text);
    if (!is_read) {
        REQUIRE(*failure.text && !strpbrk(failure.text, "\033\r\n"));
        return 0;
    }
    /* What was imported has to come back after a restart. */
    REQUIRE(ta_tourney_replay(&replayed, ta_tourney_take_changes(tourney)) == TA_OK);
    REQUIRE(ta_tourney_player_count(replayed) == ta_tourney_player_count(tourney));
    REQUIRE(ta_tourney_paired_rounds(replayed) == ta_tourney_paired_rounds(tourney));
    require_usable(tourney, length);
    ta_tourney_free(replayed);
    ta_tourney_free(tourney);
    return 0;
}
