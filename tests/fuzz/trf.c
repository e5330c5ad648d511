/* A tournament in FIDE's TRF, in any encoding. */
#include "sheets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    ta_tourney *tourney, *replayed = NULL;
    struct failure failure;
    if (!sheet_read_trf((const char *)bytes, length, 1, &tourney, &failure)) {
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
