/* Tygem's GIB: a header of \[KEY=value\] between \HS and \HE, and then a command a line up to \GE. */
#include "common/util.h"
#include "core/record/reading.h"

/* The header says most things up to three times, and each version of Tygem leaves some of them out. */
struct header {
    ta_span all;
    ta_span main, sub, tag; /* lists with commas */
};

static ta_span entry(ta_span header, const char *key)
{
    while (header.length) {
        header = span_from(header, ta_span_find(header, "\\["));
        if (ta_span_skip(&header, "\\[") && ta_span_skip(&header, key) && ta_span_skip(&header, "=")) {
            header.length = ta_span_find(header, "\\]");
            return ta_span_trim((ta_span){header.at, ta_span_find(header, "\\[")});
        }
    }
    return (ta_span){0};
}

static ta_span item(ta_span list, const char *start)
{
    while (list.length) {
        ta_span field = ta_span_field(&list, ',');
        if (ta_span_skip(&field, start))
            return ta_span_trim(field);
    }
    return (ta_span){0};
}

static ta_span either(ta_span first, ta_span second)
{
    return first.length ? first : second;
}

static ta_span fact(const struct header *header, const char *in_main, const char *key, const char *in_tag)
{
    return either(item(header->main, in_main), either(entry(header->all, key), item(header->tag, in_tag)));
}

static void read_player(struct reading *reading, const struct header *header, ta_color color)
{
    static const struct {
        const char *key, *user, *id, *level, *tag_name, *tag_level;
    } keys[] = {{"GAMEBLACKNAME", "BUSERINFO", "BID:", "BLV:", "M:", "N:"},
                {"GAMEWHITENAME", "WUSERINFO", "WID:", "WLV:", "I:", "L:"}};
    enum { FIRST_DAN = 18, LAST_DAN = 26 }; /* level 0 is 18 kyu */
    ta_span name = entry(header->all, keys[color].key), rank = {0},
            user = entry(header->all, keys[color].user);
    for (size_t i = name.length; i-- > 0 && !rank.at && name.at[name.length - 1] == ')';)
        if (name.at[i] == '(') {
            rank = (ta_span){name.at + i + 1, name.length - i - 2};
            name.length = i;
        }
    name = either(name, either(item(header->tag, keys[color].tag_name), item(user, keys[color].id)));
    ta_reading_player(reading, color, name, rank);

    int level =
        ta_span_number(either(item(header->tag, keys[color].tag_level), item(user, keys[color].level)));
    if (!rank.length && level >= 0 && level <= LAST_DAN)
        ta_reading_print(reading, TA_ROOT, color == TA_BLACK ? "BR" : "WR", "%d%c",
                         level < FIRST_DAN ? FIRST_DAN - level : level - FIRST_DAN + 1,
                         level < FIRST_DAN ? 'K' : 'D');
}

static void read_komi(struct reading *reading, const struct header *header)
{
    ta_span text = fact(header, "GONGJE:", "GAMEGONGJE", "G"), rest = text;
    int tenths = ta_span_hundredths(&rest); /* times 100 */
    if (tenths != NO_HUNDREDTHS && !rest.length)
        ta_reading_points(reading, "KM", "", tenths / 10);
    else
        ta_reading_text(reading, TA_ROOT, "KM", text);
    int reverse = ta_span_number(fact(header, "DUM:", "GAMEDUM", "D"));
    if (reverse > 0)
        ta_reading_note(reading, "DUM is %d, which may be a reverse komi. It is not counted.", reverse);
}

static void read_result(struct reading *reading, const struct header *header)
{
    static const char *const forms[] = {"B+", "W+", [3] = "B+R", "W+R", [7] = "B+T", "W+T"};
    enum { NO_RESULT = 255 };
    int code = ta_span_number(either(item(header->main, "GRLT:"), item(header->tag, "W"))),
        tenths = ta_span_number(fact(header, "ZIPSU:", "GAMEZIPSU", "Z"));
    const char *form = code >= 0 && code < (int)LENGTH(forms) ? forms[code] : NULL;
    ta_span words = entry(header->all, "GAMERESULT");
    if (form && code <= 1 && tenths > 0)
        ta_reading_points(reading, "RE", form, tenths * 10);
    else if (form && code > 1)
        ta_reading_text(reading, TA_ROOT, "RE", span_of(form));
    else if (words.length)
        ta_reading_result(reading, TA_ROOT, words);
    else if (code >= 0 && code != NO_RESULT)
        ta_reading_note(reading, "The result has the code %d and nothing to explain it, so it is left out.",
                        code);
}

/* "600-30-3" is the main time, a period and the number of periods. */
static void read_time(struct reading *reading, ta_span text)
{
    int main_s = ta_span_number(ta_span_field(&text, '-')),
        period_s = ta_span_number(ta_span_field(&text, '-')), periods = ta_span_number(text);
    if (main_s >= 0)
        ta_reading_print(reading, TA_ROOT, "TM", "%d", main_s);
    if (period_s > 0 && periods > 0)
        ta_reading_print(reading, TA_ROOT, "OT", "%dx%d byo-yomi", periods, period_s);
}

static void read_header(struct reading *reading, ta_span all)
{
    struct header header = {all, entry(all, "GAMEINFOMAIN"), entry(all, "GAMEINFOSUB"),
                            entry(all, "GAMETAG")};
    ta_span size = item(header.main, "LINE:");
    if (size.length && !ta_span_is(size, "0"))
        ta_reading_size(reading, ta_span_number(size));
    read_komi(reading, &header);
    EACH_COLOR (color)
        read_player(reading, &header, color);
    ta_reading_date(
        reading, either(item(header.sub, "GDATE:"), either(item(header.tag, "C"), entry(all, "GAMEDATE"))));
    ta_reading_text(reading, TA_ROOT, "GN", either(entry(all, "GAMENAME"), item(header.sub, "GNAME:")));
    ta_reading_text(reading, TA_ROOT, "PC", either(entry(all, "GAMEPLACE"), item(header.sub, "GPLC:")));
    ta_reading_text(reading, TA_ROOT, "AN", entry(all, "GAMELECNAME"));
    ta_reading_text(reading, TA_ROOT, "GC", either(entry(all, "GAMECOMMENT"), item(header.sub, "GCMT:")));
    read_time(reading, item(header.main, "GTIME:"));
    read_result(reading, &header);
}

struct play {
    ta_node last;
    ta_color to_move;
};

/* Each is three capitals, a 0 and its own number, and then its arguments. */
static void read_command(struct reading *reading, struct play *play, ta_span line)
{
    if (line.length < 4 || !is_letter(*line.at) || !is_blank(line.at[3]))
        return;
    ta_span name = {line.at, 3}, rest = span_from(line, 3);
    ta_span_digits(&rest);
    ta_span_digits(&rest);
    int first = ta_span_digits(&rest);
    if (ta_span_is(name, "INI") && play->last == TA_ROOT && play->to_move == TA_BLACK) {
        ta_reading_fixed_handicap(reading, first);
        play->to_move = first >= 2 ? TA_WHITE : TA_BLACK;
        rest = ta_span_trim(rest);
        if (ta_span_skip(&rest, "&4"))
            ta_reading_text(reading, TA_ROOT, "C", ta_span_trim(rest));
    } else if (ta_span_is(name, "SKI")) {
        play->last = ta_reading_move(reading, play->last, play->to_move, TA_PASS);
        play->to_move = ta_opponent(play->to_move);
    } else if (ta_span_is(name, "STO")) {
        int column = ta_span_digits(&rest), row = ta_span_digits(&rest);
        if ((first != 1 && first != 2) || row < 0)
            ta_reading_refuse(reading,
                              "a move must be like STO 0 2 1 15 3, with the colour 1 or 2 before the point");
        ta_color who = first == 1 ? TA_BLACK : TA_WHITE;
        play->last = ta_reading_move(reading, play->last, who, ta_reading_point(reading, column, row));
        play->to_move = ta_opponent(who);
    } else if (!ta_span_is(name, "REM")) { /* which follows the last passes, and changes no stone */
        ta_reading_note(reading, "Commands that are not known, such as %.3s, are passed over.", name.at);
    }
}

void ta_read_gib(struct reading *reading)
{
    ta_span header = reading->rest, *rest = &reading->rest;
    bool has_moves = false, has_ended = false;
    while (rest->length && !has_moves)
        has_moves = ta_span_is(ta_span_line(rest), "\\GS");
    header.length -= rest->length;
    if (!has_moves)
        ta_reading_refuse(reading, "this GIB has no \\GS before its moves; the file may have been cut short");
    read_header(reading, header);

    struct play play = {TA_ROOT, TA_BLACK};
    while (rest->length && !has_ended) {
        ta_span line = ta_reading_line(reading, rest);
        has_ended = ta_span_skip(&line, "\\GE");
        if (!has_ended && reading->status == TA_OK)
            read_command(reading, &play, line);
    }
    if (!has_ended)
        ta_reading_note(reading, "The moves end without \\GE, so the file may have been cut short.");
}
