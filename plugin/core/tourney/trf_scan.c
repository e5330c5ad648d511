/* The lines and columns of a TRF file. Columns count from 1, as in FIDE's description. */
#include "core/tourney/trf.h"

enum { FIRST_ROUND_COLUMN = 92, ROUND_COLUMNS = 10, POINT_COLUMN = 83 };

struct line {
    const char *text;
    size_t length;
    int number;
    /* Programs differ on whether a column is a byte or a letter. This many bytes, all in the name, are no
     * column of their own. */
    size_t extra_bytes;
};

static bool is_trail_byte(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Copies the bytes from `start` to `end`, trimmed, and as many whole letters as fit. */
static char *copy_bytes(const struct line *line, size_t start, size_t end, char *text, size_t size)
{
    end = end < line->length ? end : line->length;
    while (start < end && (unsigned char)line->text[start] <= ' ')
        start++;
    if (start < end && end - start >= size)
        end = start + size - 1;
    while (start < end && ((unsigned char)line->text[end - 1] <= ' ' ||
                           (end < line->length && is_trail_byte(line->text[end]))))
        end--;
    size_t length = 0;
    for (; start < end; start++) {
        unsigned char byte = (unsigned char)line->text[start];
        text[length++] = (char)(byte < ' ' || byte == 0x7F ? ' ' : byte);
    }
    text[length] = '\0';
    return text;
}

#define COPY_COLUMNS(line, first, last, array)                                                               \
    copy_bytes(line, offset_of(line, first), offset_of(line, (last) + 1), array, sizeof(array))

/* A name, of a player or a team, is the only field that begins before column 16 and may not be ASCII. */
static size_t offset_of(const struct line *line, int column)
{
    return (size_t)column - 1 + (column > 15 ? line->extra_bytes : 0);
}

static char byte_at(const struct line *line, int column)
{
    return (char)(offset_of(line, column) < line->length ? line->text[offset_of(line, column)] : ' ');
}

/* Blank is 0. */
static bool number_at(const struct line *line, int first, int last, int *number)
{
    char text[16];
    int64_t value = 0;
    bool is_negative = *COPY_COLUMNS(line, first, last, text) == '-';
    bool is_number = !*text || ta_field_numbers(text + is_negative, &value, 1, 99999) == 1;
    *number = (int)(is_negative ? -value : value);
    return is_number;
}

/* Letters, unless the digit or point that belongs in `column` shows that it is bytes. */
static void align(struct line *line, int column, const char *expected)
{
    for (size_t i = 0; i < line->length; i++)
        line->extra_bytes += is_trail_byte(line->text[i]);
    struct line by_bytes = {line->text, line->length};
    if (!strchr(expected, byte_at(line, column)) && strchr(expected, byte_at(&by_bytes, column)))
        line->extra_bytes = 0;
}

/* ---- Players ---- */

static int year_in(const char *date)
{
    for (size_t digits; *date; date += digits ?: 1) {
        digits = strspn(date, "0123456789");
        int year = 0;
        for (size_t i = 0; digits == 4 && i < 4; i++)
            year = year * 10 + date[i] - '0';
        if (is_within(year, 1900, 2200))
            return year;
    }
    return 0;
}

static ta_status scan_entry(ta_trf *trf, const struct line *line, int round, ta_trf_entry *entry)
{
    int column = FIRST_ROUND_COLUMN + (round - 1) * ROUND_COLUMNS, opponent;
    char color = byte_at(line, column + 5), result = byte_at(line, column + 7);
    color = (char)(is_ascii_letter(color) ? color | 0x20 : color);
    result = (char)(is_ascii_letter(result) ? result & ~0x20 : result);
    bool has_gaps = byte_at(line, column - 1) == ' ' && byte_at(line, column + 4) == ' ' &&
                    byte_at(line, column + 6) == ' ';
    if (!has_gaps || !number_at(line, column, column + 3, &opponent) || opponent < 0 || !color || !result ||
        !strchr("wb- ", color) || !strchr("1=0WDL+-UFHZ ", result))
        return TRF_FAULT(trf, line->number,
                         "Round %d, from column %d, should read like \"  12 w 1\" or \"0000 - U\".", round,
                         column);
    *entry = (ta_trf_entry){(int16_t)opponent, (char)(strchr("wb", color) ? color : 0),
                            (char)(result == ' ' ? 0 : result)};
    if (opponent && round > trf->round_count)
        trf->round_count = round;
    return TA_OK;
}

static ta_status scan_entrant(ta_trf *trf, const struct line *line, ta_trf_player *player)
{
    ta_entrant *entrant = &player->entrant;
    char birth[16];
    COPY_COLUMNS(line, 10, 10, entrant->sex);
    COPY_COLUMNS(line, 11, 13, entrant->title);
    COPY_COLUMNS(line, 54, 56, entrant->country);
    if (strcmp(COPY_COLUMNS(line, 58, 68, entrant->id), "0") == 0)
        *entrant->id = '\0';
    entrant->birth_year = year_in(COPY_COLUMNS(line, 70, 79, birth));
    if (!*COPY_COLUMNS(line, 15, 47, entrant->name))
        return TRF_FAULT(trf, line->number, "The name, in columns 15 to 47, is missing.");
    if (!number_at(line, 49, 52, &entrant->rating) || !ta_entrant_is_valid(entrant))
        return TRF_FAULT(trf, line->number, "Columns 49 to 52 should hold a rating of at most 3200.");
    if (!number_at(line, 86, 89, &player->rank))
        return TRF_FAULT(trf, line->number,
                         "Columns 86 to 89 should hold the rank. Have the columns shifted?");
    return TA_OK;
}

static ta_status scan_player(ta_trf *trf, struct line *line)
{
    int number;
    align(line, POINT_COLUMN, ".,");
    if (!number_at(line, 5, 8, &number) || number < 1)
        return TRF_FAULT(trf, line->number, "Columns 5 to 8 should hold a start number.");
    if (trf_player(trf, number))
        return TRF_FAULT(trf, line->number, "Start number %d is on line %d too.", number,
                         trf_player(trf, number)->line);
    ta_trf_player *players = ta_grown(trf->players, trf->player_count, sizeof *players);
    if (!players)
        return TA_NO_MEMORY;
    trf->players = players;
    ta_trf_player *player = &players[trf->player_count++];
    *player = (ta_trf_player){.line = line->number};
    trf->slots[number] = (int16_t)trf->player_count;

    ta_status status = scan_entrant(trf, line, player);
    for (int round = 1;
         status == TA_OK && offset_of(line, FIRST_ROUND_COLUMN + (round - 1) * ROUND_COLUMNS) < line->length;
         round++) {
        if (round > TA_MAX_ROUNDS)
            return TRF_FAULT(trf, line->number, "There are more than %d rounds.", TA_MAX_ROUNDS);
        status = scan_entry(trf, line, round, &player->entries[round - 1]);
    }
    return status;
}

/* ---- Lines that name players ---- */

/* The start numbers from `offset` on are a team's, or without one those of the absent. */
static ta_status scan_list(ta_trf *trf, const struct line *line, size_t offset, const char *team)
{
    for (size_t end = offset; offset < line->length; offset = ++end) {
        while (end < line->length && line->text[end] != ' ')
            end++;
        char word[16];
        int64_t number = 0;
        if (!*copy_bytes(line, offset, end, word, sizeof word))
            continue;
        if (ta_field_numbers(word, &number, 1, TA_TRF_MAX_PLAYERS) != 1 ||
            (number && !trf_player(trf, (int)number)))
            return TRF_FAULT(trf, line->number, "Column %zu should hold the start number of a player.",
                             offset + 1);
        ta_trf_player *player = trf_player(trf, (int)number);
        if (player && team)
            memcpy(player->entrant.team, team, strlen(team) + 1);
        else if (player)
            player->is_away_next = true;
    }
    return TA_OK;
}

static ta_status scan_team(ta_trf *trf, struct line *line)
{
    char team[TA_LABEL_SIZE];
    align(line, 40, "0123456789");
    return scan_list(trf, line, offset_of(line, 37), COPY_COLUMNS(line, 5, 36, team));
}

/* ---- The header ---- */

static bool mentions(const char *text, const char *word)
{
    for (; *text; text++) {
        size_t i = 0;
        while (word[i] && (text[i] | 0x20) == word[i])
            i++;
        if (!word[i])
            return true;
    }
    return false;
}

/* It may cut a needless ".0" off the text. */
static bool read_points(char *text, double *points)
{
    char *point = strchr(text, '.');
    if (point && !point[strspn(point, ".0")])
        *point = '\0';
    return ta_field_points(text, points);
}

/* "WW=1.0 BD=0.5 PAB=1.0": the same games would give another table here. */
static bool is_usual_scoring(const char *text)
{
    for (ta_field field; ta_field_next(&text, &field);) {
        const char *last = field.key + strlen(field.key) - (*field.key != '\0');
        bool is_whole = *last == 'W' || strcmp(field.key, "FPB") == 0 || strcmp(field.key, "PAB") == 0;
        bool is_half = *last == 'D' || strcmp(field.key, "HPB") == 0;
        double points;
        if (!read_points(field.value, &points) || points != (is_whole ? 1 : is_half ? 0.5 : 0))
            return false;
    }
    return true;
}

static bool has_code(const struct line *line, const char *code)
{
    return line->length >= 3 && memcmp(line->text, code, 3) == 0;
}

/* Whether it has one of these, each followed by a blank. */
static bool has_any_code(const struct line *line, const char *codes)
{
    while (*codes && !has_code(line, codes))
        codes += 4;
    return *codes;
}

/* W and D are for a win and a draw, and P, U and F for byes that are worth as much as a win. */
static bool are_usual_points(char letter, const char *number)
{
    size_t length = strcspn(number, " ");
    char digits[16] = "";
    double points;
    return length < sizeof digits && read_points(memcpy(digits, number, length), &points) &&
           points == (strchr("WPUF", letter)  ? 1
                      : strchr("DHX", letter) ? 0.5
                                              : 0);
}

/* TRF26's " W 1.0    D 0.5". */
static bool is_usual_scoring_26(const char *text)
{
    while (*text) {
        const char *number = text + 1 + strspn(text + 1, " ");
        if (!are_usual_points(*text, number))
            return false;
        text = number + strcspn(number, " ");
        text += strspn(text, " ");
    }
    return true;
}

/* Other points or teams would give another table from the same games, so such a file is not read at all. */
static ta_status check_kind(ta_trf *trf, const struct line *line, const char *text)
{
    if ((has_code(line, "XXS") && !is_usual_scoring(text)) ||
        (has_code(line, "162") && !is_usual_scoring_26(text)) ||
        (has_any_code(line, "BBW BBD BBL BBZ BBF BBU ") &&
         !are_usual_points((char)(line->text[2] == 'F' ? 'L' : line->text[2]), text)))
        return TRF_FAULT(trf, line->number,
                         "%.3s asks for other points than 1, a half and 0, which are all that can be kept.",
                         line->text);
    if (has_any_code(line, "300 310 320 330 352 362 801 802 ") ||
        (has_any_code(line, "092 192 ") && mentions(text, "team") && !mentions(text, "individual")))
        return TRF_FAULT(trf, line->number,
                         "%.3s shows that this is a team event. Only events of single players can be read.",
                         line->text);
    return TA_OK;
}

/* TRF26's "240 H 003 0026 0047": the kind of absence, its round, and who has asked for it. */
static ta_status scan_absences(ta_trf *trf, const struct line *line)
{
    char kind = (char)(byte_at(line, 5) & ~0x20);
    int round;
    if (!kind || !strchr("FHZ", kind) || !number_at(line, 6, 9, &round) ||
        !is_within(round, 1, TA_MAX_ROUNDS))
        return TRF_FAULT(trf, line->number, "240 should give F, H or Z, a round, and start numbers.");
    for (int column = 10, number; offset_of(line, column) < line->length; column += 5) {
        if (!number_at(line, column, column + 4, &number) || !is_within(number, 0, TA_TRF_MAX_PLAYERS) ||
            (number && !trf_player(trf, number)))
            return TRF_FAULT(trf, line->number, "Column %d should hold the start number of a player.",
                             column + 1);
        ta_trf_entry *entry = number ? &trf_player(trf, number)->entries[round - 1] : NULL;
        if (entry && entry->opponent)
            return TRF_FAULT(trf, line->number,
                             "Number %d is absent from round %d here, but has a game in it.", number, round);
        if (entry && !entry->result)
            entry->result = kind;
    }
    return TA_OK;
}

/* Counts, and the name of the pairing program, say nothing that is lost. */
static void note_if_dropped(ta_trf *trf, const struct line *line)
{
    char code[5] = " ";
    bool has_meaning = has_any_code(
        line,
        "012 022 032 042 052 062 072 082 092 102 112 122 142 162 182 XXR XXS XXC BBW BBD BBL BBZ BBF BBU ");
    if (has_meaning || line->length < 5 || line->text[3] != ' ' ||
        strlen(trf->dropped) + 5 > sizeof trf->dropped)
        return;
    for (int i = 0; i < 3; i++)
        if (!is_ascii_letter(code[i + 1] = line->text[i]) && !is_ascii_digit(line->text[i]))
            return;
    size_t at = 0;
    while (trf->dropped[at] && memcmp(trf->dropped + at, code, 4) != 0)
        at += 4;
    memcpy(trf->dropped + at, code, 4);
}

static ta_status scan_fact(ta_trf *trf, const struct line *line)
{
    ta_plan *plan = &trf->plan;
    const struct {
        const char *code;
        char *text;
        size_t size;
    } facts[] = {
        {"012", plan->title, sizeof plan->title},       {"022", plan->place, sizeof plan->place},
        {"032", plan->country, sizeof plan->country},   {"042", plan->first_day, sizeof plan->first_day},
        {"052", plan->last_day, sizeof plan->last_day}, {"102", plan->arbiter, sizeof plan->arbiter},
        {"112", plan->deputies, sizeof plan->deputies}, {"122", plan->time_note, sizeof plan->time_note},
    };
    char text[2 * TA_LABEL_SIZE];
    copy_bytes(line, 3, line->length, text, sizeof text);
    for (size_t i = 0; *text && i < LENGTH(facts); i++) {
        size_t length = strlen(facts[i].text);
        if (!has_code(line, facts[i].code) || length + 4 > facts[i].size)
            continue;
        if (length) /* each deputy may have a line */
            memcpy(facts[i].text + (length += 2) - 2, ", ", 3);
        copy_bytes(line, 3, line->length, facts[i].text + length, facts[i].size - length);
    }
    if (has_any_code(line, "092 192 ") && (mentions(text, "robin") || mentions(text, "berger")))
        plan->system = mentions(text, "double") ? TA_DOUBLE_BERGER : TA_BERGER;
    else
        note_if_dropped(trf, line);
    if (has_any_code(line, "XXR 142 ") && strcmp(text, "0") != 0 &&
        ta_plan_set(plan, "rounds", text) != TA_OK)
        return TRF_FAULT(trf, line->number, "%.3s should give a number of rounds from 1 to %d.", line->text,
                         TA_MAX_ROUNDS);
    return check_kind(trf, line, text);
}

/* Takes the line that begins at `*at`, without its trailing blanks. */
static struct line next_line(const char *text, size_t length, size_t *at, int number)
{
    struct line line = {text + *at, .number = number};
    while (*at < length && text[*at] != '\r' && text[*at] != '\n')
        ++*at;
    line.length = (size_t)(text + *at - line.text);
    while (line.length && (unsigned char)line.text[line.length - 1] <= ' ')
        line.length--;
    *at += *at + 1 < length && text[*at] == '\r' && text[*at + 1] == '\n' ? 2 : 1;
    return line;
}

ta_status ta_trf_scan(ta_trf *trf, const char *text, size_t length)
{
    trf->plan = ta_plan_default();
    trf->plan.sport = TA_CHESS;
    trf->plan.keeps_order = true;
    trf->plan.rounds = 0;
    size_t start = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    ta_status status = TA_OK;
    /* The players first, since other lines may name them from above. */
    for (int pass = 0; pass < 2; pass++) {
        size_t at = start;
        for (int number = 1; status == TA_OK && at < length; number++) {
            struct line line = next_line(text, length, &at, number);
            if (pass == 0)
                status = has_code(&line, "001") ? scan_player(trf, &line) : TA_OK;
            else if (has_code(&line, "013"))
                status = scan_team(trf, &line);
            else if (has_code(&line, "240"))
                status = scan_absences(trf, &line);
            else if (!has_code(&line, "001"))
                status = has_code(&line, "XXZ") ? scan_list(trf, &line, 3, NULL) : scan_fact(trf, &line);
        }
    }
    respell_date(trf->plan.first_day, '/', '-');
    respell_date(trf->plan.last_day, '/', '-');
    if (ta_time_parse(trf->plan.time_note, &trf->plan.time) == TA_OK)
        *trf->plan.time_note = '\0';
    return status;
}
