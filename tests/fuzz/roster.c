/* A list of players from a spreadsheet, in any encoding. */
#include "server/text/roster.h"
#include "sheets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct roster roster;
    struct failure failure;
    if (!roster_read((const char *)bytes, length, NULL, &roster, &failure)) {
        REQUIRE(*failure.text && !strpbrk(failure.text, "\033\r\n"));
        return 0;
    }
    ta_tourney *tourney;
    ta_plan plan = ta_plan_default();
    REQUIRE(roster.count > 0 && ta_tourney_new(&tourney, &plan) == TA_OK);
    for (int i = 0; i < roster.count; i++)
        REQUIRE(ta_tourney_enter(tourney, &roster.entrants[i], (uint32_t)i) == TA_OK);
    require_usable(tourney, length);
    ta_tourney_free(tourney);
    roster_free(&roster);
    return 0;
}
