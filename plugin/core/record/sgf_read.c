/* What the properties of a record mean, in the dialects that people have. */
#include <tachiai/sgf.h>

#include <string.h>

#include "common/util.h"
#include "core/fields.h"
#include "core/record/sgf_scan.h"

enum { USUAL_SIZE = 19, MAX_KOMI = 999, UNREADABLE = INT32_MIN };

struct reading {
    ta_sgf_record *record;
    ta_sgf_error *error;
    int komi_hundredths; /* as written, or UNREADABLE */
    bool has_km, is_from_fox;
};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool skip_word(const char **text, const char *word)
{
    bool is_there = strncmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

/* -1 if there is no digit. A long number stops growing, at a value that every caller refuses. */
static int read_digits(const char **text)
{
    int number = is_digit(**text) ? 0 : -1;
    for (; is_digit(**text); ++*text)
        number = number > 100000 ? number : number * 10 + (**text - '0');
    return number;
}

/* "6.5", "6,50", "-3" or, in Japanese, "黒6目半". */
static int read_hundredths(const char *text)
{
    if (!*text)
        return 0;
    int sign = skip_word(&text, "-") ? -1 : 1;
    (void)(skip_word(&text, "+") || skip_word(&text, "黒"));
    int whole = read_digits(&text), hundredths = whole < 0 ? 0 : whole * 100;
    bool has_fraction = skip_word(&text, ".") || skip_word(&text, ",");
    if (whole < 0 && !(has_fraction && is_digit(*text)))
        return UNREADABLE;
    for (int worth = 10; has_fraction && is_digit(*text) && (worth || *text == '0'); worth /= 10)
        hundredths += worth * (*text++ - '0');
    if (skip_word(&text, "目") && skip_word(&text, "半"))
        hundredths += 50;
    return *text ? UNREADABLE : sign * hundredths;
}

static void settle_komi(const struct reading *reading)
{
    int hundredths = reading->komi_hundredths;
    if (hundredths != UNREADABLE) {
        if (reading->is_from_fox && hundredths >= 50 * 100) /* Fox writes 650 for 6.5 */
            hundredths /= 100;
        if (hundredths % 50 && hundredths % 25 == 0) /* Chinese komi is in stones, each worth two points */
            hundredths *= 2;
    }
    if (hundredths % 50 || hundredths < -MAX_KOMI * 100 || hundredths > MAX_KOMI * 100)
        reading->record->is_komi_unreadable = true;
    else
        reading->record->komi = hundredths / 100.0;
}

static bool read_size(struct reading *reading, const char *text, size_t offset)
{
    int width = read_digits(&text), height = skip_word(&text, ":") ? read_digits(&text) : width;
    ta_board board;
    if (*text || ta_board_init(&board, width, height) != TA_OK)
        return SGF_FAIL(reading->error, offset, "SZ must be like 19 or 13:9, with each side from %d to %d",
                        TA_MIN_SIZE, TA_MAX_SIZE);
    reading->record->width = width;
    reading->record->height = height;
    return true;
}

static ta_point read_point(const char **text)
{
    const char *letters = *text;
    for (int i = 0; i < 2; i++)
        if (letters[i] < 'a' || letters[i] >= 'a' + TA_MAX_SIZE)
            return TA_NO_POINT;
    *text += 2;
    return ta_point_at(letters[0] - 'a', letters[1] - 'a');
}

static bool add_step(struct reading *reading, ta_sgf_step step)
{
    ta_sgf_record *record = reading->record;
    if (record->step_count == TA_SGF_MAX_STEPS)
        return SGF_FAIL(reading->error, step.offset, "the game has more than %d moves and set-up stones",
                        TA_SGF_MAX_STEPS);
    record->steps[record->step_count++] = step;
    record->move_count += step.is_move;
    return true;
}

static bool read_move(struct reading *reading, ta_color who, const char *text, size_t offset)
{
    ta_point point = TA_PASS;
    if (*text && !skip_word(&text, "pass"))
        point = read_point(&text);
    if (point == TA_NO_POINT || *text)
        return SGF_FAIL(reading->error, offset, "move %d must be two small letters from a to y, or empty",
                        reading->record->move_count + 1);
    reading->record->to_move = ta_opponent(who);
    return add_step(reading, (ta_sgf_step){point, (uint8_t)who, true, offset});
}

static bool read_setup(struct reading *reading, ta_color color, const char *text, size_t offset)
{
    if (!*text)
        return true;
    ta_point first = read_point(&text), last = first;
    if (skip_word(&text, ":"))
        last = read_point(&text);
    if (first < 0 || last < first || ta_point_column(last) < ta_point_column(first) || *text)
        return SGF_FAIL(reading->error, offset,
                        "set-up stones must be a point like dd, or a block like aa:cc");
    for (int row = ta_point_row(first); row <= ta_point_row(last); row++)
        for (int column = ta_point_column(first); column <= ta_point_column(last); column++)
            if (!add_step(reading, (ta_sgf_step){ta_point_at(column, row), (uint8_t)color, false, offset}))
                return false;
    return true;
}

static bool read_value(struct reading *reading, const ta_sgf_value *value)
{
    enum { B, W, AB, AW, AE, PB, PW, RE, SZ, KM, KO, PL, GM, AP };
    static const char *const properties[] = {"B",  "W",  "AB", "AW", "AE", "PB", "PW",
                                             "RE", "SZ", "KM", "KO", "PL", "GM", "AP"};
    ta_sgf_record *record = reading->record;
    char text[TA_SGF_TEXT_SIZE];
    ta_sgf_unescape(value, text);
    int property = ta_field_choice(value->property, properties, LENGTH(properties));
    switch (property) {
    case B:
    case W:
        return read_move(reading, (ta_color)(property - B), text, value->offset);
    case AB:
    case AW:
    case AE:
        return read_setup(reading, (ta_color)(property - AB), text, value->offset);
    case PB:
    case PW:
    case RE:
        memcpy(property == RE ? record->result : record->name[property - PB], text, strlen(text) + 1);
        return true;
    case SZ:
        return read_size(reading, text, value->offset);
    case KM:
    case KO: /* The Nihon Ki-in's komi. The standard KO has no value. */
        if (property == KM || (*text && !reading->has_km && record->move_count == 0))
            reading->komi_hundredths = read_hundredths(text);
        reading->has_km |= property == KM;
        return true;
    case PL:
        record->to_move = *text == 'W' || *text == 'w' || *text == '2' ? TA_WHITE : TA_BLACK;
        return true;
    case GM:
        return !*text || strcmp(text, "1") == 0 ||
               SGF_FAIL(reading->error, value->offset, "this is not a game of Go, which has GM[1]");
    case AP:
        reading->is_from_fox |= strcmp(text, "foxwq") == 0;
        return true;
    default:
        return true;
    }
}

/* Left to the end, because SZ may follow the stones. */
static bool settle_points(ta_sgf_record *record, ta_sgf_error *error)
{
    ta_board board;
    ta_board_init(&board, record->width, record->height);
    ta_point old_pass = ta_point_at(USUAL_SIZE, USUAL_SIZE); /* "tt" */
    for (ta_sgf_step *step = record->steps; step < record->steps + record->step_count; step++) {
        if (step->point == TA_PASS || ta_board_contains(&board, step->point))
            continue;
        if (!step->is_move || step->point != old_pass)
            return SGF_FAIL(error, step->offset, "%c%c is not on a board of %dx%d",
                            'a' + ta_point_column(step->point), 'a' + ta_point_row(step->point), board.width,
                            board.height);
        step->point = TA_PASS;
    }
    return true;
}

ta_status ta_sgf_read(const char *text, size_t length, size_t *offset, ta_sgf_record *record,
                      ta_sgf_error *error)
{
    memset(record, 0, offsetof(ta_sgf_record, steps));
    record->width = record->height = USUAL_SIZE;
    struct reading reading = {.record = record, .error = error};
    ta_sgf_scanner scanner = {text, length, ta_sgf_find(text, length, *offset), error};
    if (scanner.offset == length) {
        (void)SGF_FAIL(error, *offset, "there is no game here; a record in SGF begins with (;");
        *offset = length;
        return TA_BAD_RECORD;
    }
    bool is_sound = true;
    while (ta_sgf_scan(&scanner))
        is_sound = is_sound && read_value(&reading, &scanner.value);
    *offset = scanner.is_broken ? length : scanner.offset;
    settle_komi(&reading);
    return is_sound && !scanner.is_broken && settle_points(record, error) ? TA_OK : TA_BAD_RECORD;
}
