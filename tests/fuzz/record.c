/* What the store keeps of a game or of a tournament, as a damaged disk or another host might hand it back. */
#include <tachiai/tachiai.h>

#include "server/base/memory.h"
#include "sheets.h"

static void restore_game(const char *record)
{
    ta_game *game;
    if (ta_game_restore(&game, record) != TA_OK)
        return;
    char sgf[4096];
    ta_sgf_write(game, &(ta_sgf_info){0}, sgf, sizeof sgf);
    ta_game_delegate(game); /* or it would count by itself, which takes long */
    ta_game_suspend(game, 0);
    ta_game_return(game, TA_BLACK, 0);
    ta_game_return(game, TA_WHITE, 0);
    for (int i = 0; i < 10 && ta_game_deadline(game) != TA_NEVER; i++)
        ta_game_expire(game, ta_game_deadline(game));
    ta_game_free(game);
}

static void replay_tourney(const char *record, size_t length)
{
    ta_tourney *tourney = NULL;
    ta_tourney_replay(&tourney, record); /* the lines before a bad one take effect */
    if (tourney)
        require_usable(tourney, length);
    ta_tourney_free(tourney);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char *record = memcpy(allocate(length + 1), bytes, length);
    restore_game(record);
    replay_tourney(record, length);
    free(record);
    return 0;
}
