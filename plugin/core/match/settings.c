/* The settings, their defaults and their limits. */
#include "core/match/settings.h"

#include <string.h>

#define ONE_OF(name, words, help, last) {name, words " [absolute|preferred]", help, false, 0, last}, CHOICE
#define ON_BOARD(member) offsetof(ta_board_conditions, member)
#define WISHED(name, help, least, greatest)                                                                  \
    {name, "[19x19|13x13|9x9] LEAST WISH GREATEST", help, true, least, greatest}, WISH

// clang-format off
static const struct setting settings[SETTINGS] = {
    [TA_SETTING_BOARD] = {
        ONE_OF("board", "19|13|9", "The size of the board.", TA_9X9),
        offsetof(ta_conditions, board), {[TA_19X19] = "19", [TA_13X13] = "13", [TA_9X9] = "9"}},
    [TA_SETTING_TIME] = {
        ONE_OF("time", "nhk|main", "NHK time, or main time and byo-yomi.", TA_MAIN_TIME),
        offsetof(ta_conditions, time), {[TA_NHK_TIME] = "nhk", [TA_MAIN_TIME] = "main"}},
    [TA_SETTING_HANDICAP] = {
        ONE_OF("handicap", "table|even", "Stones and komi by the table, or always even.", TA_ALWAYS_EVEN),
        offsetof(ta_conditions, handicap), {[TA_BY_TABLE] = "table", [TA_ALWAYS_EVEN] = "even"}},
    [TA_SETTING_PLACEMENT] = {
        ONE_OF("placement", "fixed|free", "Handicap stones on star points, or where Black likes.",
               TA_FREE_STONES),
        offsetof(ta_conditions, placement), {[TA_FIXED_STONES] = "fixed", [TA_FREE_STONES] = "free"}},
    [TA_SETTING_GAP] = {
        {"gap", "GAMES", "Games against others before you meet the same opponent again.", false, 0, TA_MAX_GAP},
        NUMBER, offsetof(ta_conditions, gap)},
    [TA_SETTING_CLASSES] = {
        {"classes", "[19x19|13x13|9x9] LEAST GREATEST",
         "How many classes stronger or weaker an opponent may be. Four make a rank.",
         true, 0, TA_WEAKEST_CLASS - 1},
        RANGE, ON_BOARD(classes)},
    [TA_SETTING_STONES] = {
        WISHED("stones", "The most handicap stones. Komi settles the rest.", 0, TA_MAX_HANDICAP),
        ON_BOARD(stones)},
    [TA_SETTING_MOVE] = {
        WISHED("move", "In NHK time, the seconds for each move.", 1, 3600), ON_BOARD(move_s)},
    [TA_SETTING_BLOCK] = {
        WISHED("block", "In NHK time, the seconds in a reserve block.", 1, 3600), ON_BOARD(block_s)},
    [TA_SETTING_BLOCKS] = {
        WISHED("blocks", "In NHK time, the number of reserve blocks.", 0, TA_MAX_TIME_COUNT), ON_BOARD(blocks)},
    [TA_SETTING_MAIN] = {
        WISHED("main", "The minutes of main time.", 0, 1440), ON_BOARD(main_min)},
    [TA_SETTING_BYOYOMI] = {
        WISHED("byoyomi", "After main time, the seconds for each move.", 1, 3600), ON_BOARD(byoyomi_s)},
    [TA_SETTING_RULES] = {
        ONE_OF("rules", "room|japanese|korean|chinese|aga|nz|ing|tromp-taylor", "The rules of Go.", MOST_VALUES - 1),
        offsetof(ta_conditions, rules), {"room", "japanese", "korean", "chinese", "aga", "nz", "ing", "tromp-taylor"}},
};
// clang-format on

const struct setting *ta_setting_row(ta_setting setting)
{
    return &settings[setting];
}

const ta_setting_info *ta_setting_about(ta_setting setting)
{
    return (size_t)setting < SETTINGS ? &settings[setting].info : NULL;
}

ta_conditions ta_conditions_default(void)
{
    static const int main_min[TA_BOARD_KINDS] = {[TA_19X19] = 20, [TA_13X13] = 10, [TA_9X9] = 5};
    ta_conditions conditions = {
        .board = {TA_19X19},
        .time = {TA_NHK_TIME},
        .handicap = {TA_BY_TABLE},
        .placement = {TA_FIXED_STONES},
    };
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++)
        conditions.on[board] = (ta_board_conditions){
            .classes = {0, 36},
            .stones = {0, 9, 9},
            .move_s = {10, 30, 60},
            .block_s = {10, 60, 120},
            .blocks = {0, 10, 20},
            .main_min = {0, main_min[board], 60},
            .byoyomi_s = {10, 30, 60},
        };
    return conditions;
}

static size_t offset_of(ta_setting setting, ta_board_kind board)
{
    const struct setting *row = &settings[setting];
    return row->offset +
           (row->info.is_per_board ? offsetof(ta_conditions, on) + board * sizeof(ta_board_conditions) : 0);
}

struct value ta_setting_get(const ta_conditions *conditions, ta_setting setting, ta_board_kind board)
{
    const void *member = (const char *)conditions + offset_of(setting, board);
    const ta_choice *choice = member;
    struct value value = {0};
    if (settings[setting].form == CHOICE)
        value = (struct value){{choice->value, choice->is_absolute}};
    else
        memcpy(value.n, member, settings[setting].form * sizeof(int));
    return value;
}

void ta_setting_put(ta_conditions *conditions, ta_setting setting, ta_board_kind board, struct value value)
{
    void *member = (char *)conditions + offset_of(setting, board);
    if (settings[setting].form == CHOICE)
        *(ta_choice *)member = (ta_choice){value.n[0], value.n[1]};
    else
        memcpy(member, value.n, settings[setting].form * sizeof(int));
}

bool ta_setting_allows(ta_setting setting, struct value value)
{
    const struct setting *row = &settings[setting];
    int count = row->form == CHOICE ? 1 : (int)row->form;
    for (int i = 0; i < count; i++)
        if (value.n[i] < (i ? value.n[i - 1] : row->info.least) || value.n[i] > row->info.greatest)
            return false;
    return true;
}

ta_status ta_conditions_check(const ta_conditions *conditions)
{
    for (ta_setting setting = 0; ta_setting_about(setting); setting++)
        for (ta_board_kind board = 0; board < boards_of(setting); board++)
            if (!ta_setting_allows(setting, ta_setting_get(conditions, setting, board)))
                return TA_BAD_CONDITIONS;
    return TA_OK;
}
