/* A rule set is a row, and no code asks which one it has. */
#include <tachiai/rule_set.h>

#include <string.h>

#include "common/util.h"

/* The names are stored in records: never change one. */
// clang-format off
static const ta_rule_set_info rows[] = {
    [TA_JAPANESE] =     {"japanese", "Japanese", TA_SIMPLE_KO, TA_NO_POINTS, 6.5, 0.5},
    [TA_KOREAN] =       {"korean", "Korean", TA_SIMPLE_KO, TA_NO_POINTS, 6.5, 0.5},
    [TA_CHINESE] =      {"chinese", "Chinese", TA_POSITIONAL_SUPERKO, TA_N_POINTS, 7.5, 0.5, .counts_area = true},
    [TA_AGA] =          {"aga", "AGA", TA_SITUATIONAL_SUPERKO, TA_N_POINTS_LESS_ONE, 7.5, 0.5, .counts_area = true},
    [TA_NEW_ZEALAND] =  {"nz", "NZ", TA_SITUATIONAL_SUPERKO, TA_NO_POINTS, 7, 0,
                         .allows_suicide = true, .counts_area = true},
    /* Ing's komi is 8, and Black wins a tie. */
    [TA_ING] =          {"ing", "GOE", TA_POSITIONAL_SUPERKO, TA_NO_POINTS, 7.5, 0.5,
                         .allows_suicide = true, .counts_area = true},
    [TA_TROMP_TAYLOR] = {"tromp-taylor", "Tromp-Taylor", TA_POSITIONAL_SUPERKO, TA_NO_POINTS, 7.5, 0.5,
                         .allows_suicide = true, .counts_area = true, .keeps_dead_stones = true},
};

/* What else records call them. The British and French rules count as AGA's do. */
static const struct {
    const char *name;
    ta_rule_set rule_set;
} aliases[] = {
    {"jp", TA_JAPANESE}, {"jpn", TA_JAPANESE}, {"japan", TA_JAPANESE}, {"japanese 1989", TA_JAPANESE},
    {"ko", TA_KOREAN}, {"kr", TA_KOREAN},
    {"cn", TA_CHINESE}, {"zh", TA_CHINESE}, {"chinese-kgs", TA_CHINESE}, {"chinese-ogs", TA_CHINESE},
    {"us", TA_AGA}, {"american", TA_AGA}, {"aga (area)", TA_AGA}, {"aga (territory)", TA_AGA}, {"bga", TA_AGA},
    {"british", TA_AGA}, {"french", TA_AGA},
    {"new zealand", TA_NEW_ZEALAND},
    {"日本", TA_JAPANESE}, {"일본", TA_JAPANESE},
    {"korea", TA_KOREAN}, {"韩国", TA_KOREAN}, {"韓国", TA_KOREAN}, {"韓國", TA_KOREAN}, {"한국", TA_KOREAN},
    {"日韩", TA_JAPANESE}, {"日韓", TA_JAPANESE},
    {"china", TA_CHINESE}, {"中国", TA_CHINESE}, {"中國", TA_CHINESE}, {"중국", TA_CHINESE},
    {"应氏", TA_ING}, {"應氏", TA_ING}, {"応氏", TA_ING}, {"응씨", TA_ING},
};

/* What may follow a name. */
static const char *const endings[] = {"", "rules", "rule", "规则", "規則", "ルール", "규칙", "룰"};
// clang-format on

const ta_rule_set_info *ta_rule_set_about(ta_rule_set rule_set)
{
    return rule_set < LENGTH(rows) ? &rows[rule_set] : NULL;
}

const char *ta_rule_set_name(ta_rule_set rule_set)
{
    return rule_set < LENGTH(rows) ? rows[rule_set].name : "unknown";
}

/* In lower case, or 0 at the end. Blanks and punctuation are passed over. */
static char next_letter(const char **text)
{
    while (**text) {
        char letter = *(*text)++;
        if (letter >= 'A' && letter <= 'Z')
            return (char)(letter - 'A' + 'a');
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter & 0x80)
            return letter;
    }
    return 0;
}

static bool has_same_letters(const char *one, const char *other)
{
    for (char letter; (letter = next_letter(&one)) == next_letter(&other);)
        if (!letter)
            return true;
    return false;
}

static bool is_called(const char *text, const char *name)
{
    for (char letter; (letter = next_letter(&name));)
        if (next_letter(&text) != letter)
            return false;
    for (size_t i = 0; i < LENGTH(endings); i++)
        if (has_same_letters(text, endings[i]))
            return true;
    return false;
}

/* KataGo spells out the traits, as in koPOSITIONALscoreAREAtaxNONEsui1. It ends a game with dead stones on
 * the board, so the nearest row is never one that keeps them. */
static int find_by_traits(const char *text)
{
    if (!strstr(text, "scoreAREA"))
        return strstr(text, "scoreTERRITORY") ? TA_JAPANESE : -1;
    bool is_situational = strstr(text, "koSITUATIONAL");
    if (strstr(text, "sui1"))
        return is_situational ? TA_NEW_ZEALAND : TA_ING;
    return is_situational ? TA_AGA : TA_CHINESE;
}

int ta_rule_set_find(const char *name)
{
    for (int i = 0; i < (int)LENGTH(rows); i++)
        if (is_called(name, rows[i].name) || is_called(name, rows[i].sgf_name))
            return i;
    for (size_t i = 0; i < LENGTH(aliases); i++)
        if (is_called(name, aliases[i].name))
            return (int)aliases[i].rule_set;
    return find_by_traits(name);
}

double ta_rule_set_komi(ta_rule_set rule_set, int handicap)
{
    return handicap ? rows[rule_set].handicap_komi : rows[rule_set].even_komi;
}

int ta_rule_set_compensation(ta_rule_set rule_set, int handicap)
{
    ta_compensation compensation = rows[rule_set].compensation;
    return handicap < 2 || compensation == TA_NO_POINTS ? 0
                                                        : handicap - (compensation == TA_N_POINTS_LESS_ONE);
}

static ta_status play_suicide(const ta_rule_set_info *row, ta_board *board, ta_color who, ta_point point,
                              ta_points *lost)
{
    board->stones[point] = (uint8_t)who;
    ta_board_string(board, point, lost);
    if (lost->count == 1 && row->ko == TA_POSITIONAL_SUPERKO) { /* the board would be as it is */
        board->stones[point] = TA_NONE;
        lost->count = 0;
        return TA_SUICIDE;
    }
    for (int i = 0; i < lost->count; i++)
        board->stones[lost->at[i]] = TA_NONE;
    board->prisoners[ta_opponent(who)] += lost->count;
    board->ko = TA_NO_POINT;
    return TA_OK;
}

ta_status ta_rule_set_play(ta_rule_set rule_set, ta_board *board, ta_color who, ta_point point,
                           ta_points *captured)
{
    const ta_rule_set_info *row = ta_rule_set_about(rule_set);
    if (!row)
        return TA_BAD_RULES;
    ta_points unwanted;
    ta_status status = ta_board_play(board, who, point, captured);
    return status == TA_SUICIDE && row->allows_suicide
               ? play_suicide(row, board, who, point, captured ?: &unwanted)
               : status;
}
