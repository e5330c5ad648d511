/* A tournament in OpenGotha's XML. */
#include "server/gotha/gotha.h"
#include "server/text/encoding.h"
#include "sheets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    ta_tourney *tourney = NULL, *replayed = NULL, *again = NULL;
    struct failure failure;
    struct buffer text = {0}, written = {0}, remarks = {0};
    buffer_add(&text, "", 0);
    REQUIRE(encoding_decode("UTF-8", (const char *)bytes, length, &text));
    if (gotha_read(text.bytes, text.length, &tourney, &remarks, &failure)) {
        /* What was imported has to come back after a restart, and what is written has to be read. */
        REQUIRE(ta_tourney_replay(&replayed, ta_tourney_take_changes(tourney)) == TA_OK);
        if (gotha_write(replayed, "event", true, &written, &remarks, &failure)) {
            REQUIRE(gotha_read(written.bytes, written.length, &again, &remarks, &failure));
            REQUIRE(ta_tourney_player_count(again) == ta_tourney_player_count(tourney));
        }
        require_usable(tourney, length);
    } else {
        REQUIRE(*failure.text && !strpbrk(failure.text, "\033\r\n"));
    }
    ta_tourney_free(again);
    ta_tourney_free(replayed);
    ta_tourney_free(tourney);
    buffer_free(&text);
    buffer_free(&written);
    buffer_free(&remarks);
    return 0;
}
