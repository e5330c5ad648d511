#include "core/record/result_words.h"

#include <stdlib.h>

#include "common/util.h"
#include "core/fields.h"

/* Each list ends in NULL. They are English, Japanese, Chinese and Korean, and a little Thai. */
static const char *const black_words[] = {"black", "黒", "黑", "흑", "ดำ", NULL};
static const char *const white_words[] = {"white", "白", "백", "ขาว", NULL};
static const char *const winning[] = {"+", "win", "won", "勝", "胜", "승", "ชนะ", NULL};
static const char *const losing[] = {"lose", "lost", "resign", "forfeit", "負",   "负",
                                     "敗",   "败",   "패",     "投了",    "认输", NULL};
static const char *const on_time[] = {"time", "時間", "时间", "超時", "超时", "시간", NULL};
static const char *const resigned[] = {"resign", "中押", "中盤", "中盘", "불계", "投了", "认输", NULL};
static const char *const forfeited[] = {"forfeit", "反則", "不戦", "弃权", "棄權", "반칙", "기권", NULL};
static const char *const both_lost[] = {"both los", "両負", "双负", "양패", NULL};
static const char *const no_result[] = {"void",   "no result", "unfinished", "suspended",
                                        "無勝負", "无胜负",    "打ち掛け",   NULL};
static const char *const drawn[] = {"draw", "jigo", "持碁", "ジゴ", "和棋", "무승부", NULL};
static const char *const halves[] = {"半", "반", NULL};

/* Where the earliest of the words is, or the text's length. */
static size_t first_of(ta_span text, const char *const *words)
{
    size_t first = text.length;
    for (; *words; words++) {
        size_t at = ta_span_find(text, *words);
        first = at < first ? at : first;
    }
    return first;
}

static bool says(ta_span text, const char *const *words)
{
    return first_of(text, words) < text.length;
}

char *ta_hundredths_format(int hundredths, char text[POINTS_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = POINTS_TEXT_SIZE};
    int fraction = abs(hundredths) % 100;
    ta_pen_print(&pen, "%s%d", hundredths < 0 ? "-" : "", abs(hundredths) / 100);
    if (fraction)
        ta_pen_print(&pen, ".%0*d", fraction % 10 ? 2 : 1, fraction % 10 ? fraction : fraction / 10);
    return text;
}

bool ta_result_is_standard(const char *text)
{
    static const char *const alone[] = {"0", "Draw", "Void", "?"};
    static const char *const reasons[] = {"", "R", "Resign", "T", "Time", "F", "Forfeit"};
    if ((*text != 'B' && *text != 'W') || text[1] != '+')
        return ta_field_choice(text, alone, LENGTH(alone)) >= 0;
    if (!is_digit(text[2]))
        return ta_field_choice(text + 2, reasons, LENGTH(reasons)) >= 0;
    const char *rest = text + 2 + strspn(text + 2, "0123456789");
    if (*rest == '.' && is_digit(rest[1]))
        rest += 1 + strspn(rest + 1, "0123456789");
    return !*rest;
}

/* The colour that is named first. `text` is left at that word. */
static ta_color read_subject(ta_span *text)
{
    bool has_initial = text->length >= 2 && !is_letter(text->at[1]);
    if (has_initial && ta_span_skip(text, "B"))
        return TA_BLACK;
    if (has_initial && ta_span_skip(text, "W"))
        return TA_WHITE;
    size_t black = first_of(*text, black_words), white = first_of(*text, white_words);
    *text = span_from(*text, black < white ? black : white);
    return black == white ? TA_NONE : black < white ? TA_BLACK : TA_WHITE;
}

static ta_span from_first_number(ta_span text)
{
    while (text.length && !is_digit(*text.at) &&
           !(*text.at == '.' && text.length > 1 && is_digit(text.at[1])))
        text = span_from(text, 1);
    return text;
}

/* In hundredths of a stone, from 2.5子, 3/4子, 1又3/4子, 1子半 or 半子; or 0 if it is not clear. */
static int read_stones(ta_span text)
{
    enum { MOST_STONES = 100 }; /* more is the winner's whole count, as in 黑185子胜 */
    ta_span rest = from_first_number(text);
    if (span_has(text, "目") || ta_span_find(text, "又") < text.length - rest.length)
        return 0;
    if (!rest.length)
        return span_has(text, "半子") ? 50 : 0;
    int whole = ta_span_hundredths(&rest), part = 0;
    if (whole < 0 || whole > MOST_STONES * 100)
        return 0;
    ta_span_skip(&rest, "又");
    int above = ta_span_digits(&rest);
    if (ta_span_skip(&rest, "/")) {
        if (above < 0) {
            above = whole / 100;
            whole = 0;
        }
        int below = ta_span_digits(&rest);
        if ((below != 2 && below != 4) || above >= below)
            return 0;
        part = 100 * above / below;
    } else if (above >= 0) {
        return 0;
    }
    rest = ta_span_trim(rest);
    return ta_span_skip(&rest, "子") ? whole + part + (ta_span_skip(&rest, "半") ? 50 : 0) : 0;
}

/* In hundredths of a point, or 0 if it is not clear. 子 is a stone of two points, except in WBaduk's sums. */
static int read_margin(ta_span text, bool has_sums)
{
    int half = says(text, halves) ? 50 : 0;
    if (span_has(text, "子") && !has_sums)
        return 2 * read_stones(text);
    if (span_has(text, "/"))
        return 0;
    text = from_first_number(text);
    int number = ta_span_hundredths(&text);
    text = ta_span_trim(text);
    if (ta_span_skip(&text, "move") || ta_span_skip(&text, "手") || ta_span_skip(&text, "수"))
        return 0;
    return max_int(number, 0) + half;
}

static const char *read_reason(ta_span text)
{
    if (says(text, on_time) || ta_span_is(text, "+T"))
        return "T";
    if (says(text, resigned) || ta_span_is(text, "+R") || ta_span_is(text, "+Res"))
        return "R";
    return says(text, forfeited) || ta_span_is(text, "+F") ? "F" : NULL;
}

enum wording ta_result_read_words(ta_span words, char form[RESULT_FORM_SIZE])
{
    ta_pen pen = {.text = form, .size = RESULT_FORM_SIZE};
    ta_span text = ta_span_trim((ta_span){words.at, ta_span_find(words, ">>")}); /* WBaduk adds both sums */
    bool is_lost_by_both = says(text, both_lost), is_void = is_lost_by_both || says(text, no_result);
    if (is_void || (says(text, drawn) && !span_has(text, "withdraw")) || ta_span_is(text, "0")) {
        ta_pen_print(&pen, is_void ? "Void" : "0");
        return is_lost_by_both ? WORDING_BOTH_LOST : WORDING_UNDERSTOOD;
    }

    ta_color subject = read_subject(&text);
    const char *reason = read_reason(text);
    int margin = reason ? 0 : read_margin(text, span_has(words, ">>"));
    size_t win = first_of(text, winning), loss = first_of(text, losing);
    /* Without a verb, a margin or a resignation is the winner's, but a fallen flag could be either's. */
    if (subject == TA_NONE || (win == loss && !margin && !says(text, resigned))) {
        ta_pen_print(&pen, "?");
        return WORDING_UNCLEAR;
    }
    char points[POINTS_TEXT_SIZE];
    ta_color winner = loss < win ? ta_opponent(subject) : subject;
    ta_pen_print(&pen, "%c+%s", "BW"[winner], reason ?: margin ? ta_hundredths_format(margin, points) : "");
    return reason || margin ? WORDING_UNDERSTOOD : WORDING_UNCLEAR;
}
