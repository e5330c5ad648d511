#include "server/upstream/report.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/result.h"
#include "common/util.h"

/* A pattern must fit the start of the line. A blank stands for any number of them, none included, and
 *   %n is a name     %r a rank     %d a number     %w a word     %s the rest     %$ the end.
 * A * after the % leaves out what it read. The first that fits counts. */
// clang-format off
static const struct pattern {
    int code;
    enum report_kind kind;
    const char *form;
} patterns[] = {
    {CODE_NONE, REPORT_NOISE, "%$"},
    {CODE_NONE, REPORT_NOISE, "%n declines your request"}, /* NNGS, before a counter-offer */
    {CODE_PROMPT, REPORT_PROMPT, ""},
    {CODE_BELL, REPORT_NOISE, ""},
    {CODE_ERROR, REPORT_ERROR, ""},
    {CODE_GAMES, REPORT_GAME_ROW, "[ %d] %n [%r] vs. %n [%r] ( %d %d %d %d %d %w) ( %d)"},
    {CODE_GAMES, REPORT_NOISE, ""},
    {CODE_INFO, REPORT_YES, "yes%$"},
    {CODE_INFO, REPORT_DONE, "1 7%$"}, /* NNGS: an empty line and a prompt, run together */
    {CODE_INFO, REPORT_DONE, "%n has typed done."},
    {CODE_INFO, REPORT_ERROR, "You are already observing the maximum"},
    {CODE_INFO, REPORT_ERROR, "Sorry, game %*d is a private game"},
    {CODE_INFO, REPORT_OWN_NAME, "Player: %n%$"},
    {CODE_INFO, REPORT_OWN_RANK, "Rating: %r"},
    {CODE_INFO, REPORT_OWN_RANK, "Rank: %r"},
    {CODE_INFO, REPORT_GAME_ENDED, "{Game %d: %n vs %n %s"},
    {CODE_INFO, REPORT_INVITATION, "Use <match %n %w %d %d %d>"},
    {CODE_INFO, REPORT_DECLINED, "%n declines your request for a match."},
    {CODE_INFO, REPORT_WITHDRAWN, "%n withdraws the match offer."},
    {CODE_INFO, REPORT_KOMI, "Komi is now set to %d"},
    {CODE_INFO, REPORT_KOMI, "Set the komi to %d"},
    {CODE_INFO, REPORT_KOMI, "Komi set to %d in match %d"},
    {CODE_INFO, REPORT_KOMI_OFFER, "%n offers a new komi of %d"},
    {CODE_INFO, REPORT_ADJOURN_OFFER, "Use adjourn to adjourn"},
    {CODE_INFO, REPORT_SCORING, "You can check your score"},
    {CODE_INFO, REPORT_REMOVAL, "Removing @ %w"},
    {CODE_INFO, REPORT_UNOBSERVED, "Removing game %d from observation list"},
    {CODE_INFO, REPORT_RESTORED, "Board is restored"},
    {CODE_INFO, REPORT_SCORE, "(Japanese) White: %d, Black: %d"},
    {CODE_INFO, REPORT_NOISE, "Match ["},
    {CODE_INFO, REPORT_NOISE, "Creating match ["},
    {CODE_INFO, REPORT_NOISE, "%n updates the match request"},
    {CODE_INFO, REPORT_NOISE, "%n has restored your"},
    {CODE_INFO, REPORT_NOISE, "%n has restarted your"},
    {CODE_INFO, REPORT_NOISE, "%n has resigned the game"},
    {CODE_INFO, REPORT_NOISE, "%n has run out of time"},
    {CODE_INFO, REPORT_NOISE, "%n would like to adjourn"},
    {CODE_INFO, REPORT_NOISE, "Game has been adjourned"},
    {CODE_INFO, REPORT_NOISE, "Game %d: %n vs %n : has adjourned"},
    {CODE_INFO, REPORT_NOISE, "Use \"komi"},
    {CODE_INFO, REPORT_NOISE, "Setting your . to"},
    {CODE_KIBITZ, REPORT_KIBITZER, "Kibitz %n [%r]: Game %*n vs %*n [%d]%$"},
    {CODE_KIBITZ, REPORT_KIBITZ, " %s"},
    {CODE_MOVE, REPORT_HEADER, "Game %d %*w: %n (%d %d %d) vs %n (%d %d %d)"},
    {CODE_MOVE, REPORT_HANDICAP, " 0(B): Handicap %d"},
    {CODE_MOVE, REPORT_MOVE, " %d(%w): %w"},
    {CODE_MOVE, REPORT_NOISE, ""},
    {CODE_SAY, REPORT_SAY, "*%n*: %s"},
    {CODE_SAY, REPORT_SAY, "%n %s"},
    {CODE_SCORE, REPORT_NOISE, ""},
    {CODE_SHOUT, REPORT_GAME_BEGAN, "{Match %d:"},
    {CODE_SHOUT, REPORT_GAME_BEGAN, "{Game %d: %n vs %n @ Move"},
    {CODE_SHOUT, REPORT_GAME_ENDED, "{Game %d: %n vs %n %s"},
    {CODE_SHOUT, REPORT_DEPARTURE, "{%n has disconnected}"},
    {CODE_SHOUT, REPORT_ARRIVAL, "{%n [%r]"},
    {CODE_SHOUT, REPORT_SHOUT, "%n -->> %s"},
    {CODE_SHOUT, REPORT_SHOUT, "!%n!: %s"},
    /* This is all that NNGS tells a quiet observer of a count. */
    {CODE_BOARD, REPORT_GAME_ENDED, "{Game %d: %n vs %n %s"},
    {CODE_BOARD, REPORT_BOARD_COLUMN, " %d: %w"},
    {CODE_BOARD, REPORT_BOARD_PLAYER, "%n"},
    {CODE_BOARD, REPORT_NOISE, ""},
    {CODE_TELL, REPORT_UNDO_OFFER, "*SYSTEM*: %n requests undo."},
    {CODE_TELL, REPORT_TELL, "*%n*: %s"},
    {CODE_WHO, REPORT_WHO, ""},
    {CODE_UNDO, REPORT_UNDO, "Undo in game %d:"},
    {CODE_UNDO, REPORT_UNDO, "%n undid the last move"},
    {CODE_TELL_TARGET, REPORT_NOISE, ""},
    {CODE_ADJOURN_ASKED, REPORT_NOISE, ""},
    {CODE_REMOVED, REPORT_REMOVAL, "Game %d %n is removing @ %w"},
    {CODE_SAY_GAME, REPORT_NOISE, ""},
};
// clang-format on

/* Each of these returns where what it read ends, or NULL if that is not there. */

static const char *read_span(const char *text, size_t length, char *target, size_t size)
{
    if (length == 0 || length >= size)
        return NULL;
    memcpy(target, text, length);
    target[length] = '\0';
    return text + length;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]))
        length++;
    return length;
}

static const char *read_name(const char *text, char name[NAME_SIZE])
{
    return isalpha((unsigned char)*text) ? read_span(text, word_length(text), name, NAME_SIZE) : NULL;
}

/* " 3k*", "12k?" or " NR ". Whatever is no rank of kyu, dan or professional is none. */
static const char *read_rank(const char *text, struct rank_label *rank)
{
    text += strspn(text, " ");
    size_t digits = strspn(text, "0123456789"), length = word_length(text);
    *rank = NO_RANK;
    if (length == digits + 1 && *text != '0' && digits >= 1 && digits <= 2 && strchr("kdp", text[digits])) {
        read_span(text, length, rank->text, sizeof rank->text);
        rank->mark = text[length] == '*' ? '*' : '?';
    }
    text += length;
    return text + strspn(text, "*?+ ");
}

static const char *read_number(const char *text, double *number)
{
    char digits[16];
    size_t length = (*text == '-') + strspn(text + (*text == '-'), "0123456789");
    if (length == 0 || !isdigit((unsigned char)text[length - 1]))
        return NULL;
    if (text[length] == '.' && isdigit((unsigned char)text[length + 1]))
        length += 1 + strspn(text + length + 1, "0123456789");
    text = read_span(text, length, digits, sizeof digits);
    *number = text ? strtod(digits, NULL) + 0.0 : 0;
    return fabs(*number) <= LARGEST_REPORTED_NUMBER ? text : NULL;
}

struct reading {
    struct report *report;
    int names, ranks, words, numbers;
};

static const char *read_field(struct reading *reading, char type, const char *text)
{
    struct report *report = reading->report;
    switch (type) {
    case 'n':
        return read_name(text, report->names[reading->names++]);
    case 'r':
        return read_rank(text, &report->ranks[reading->ranks++]);
    case 'd':
        return read_number(text, &report->numbers[reading->numbers++]);
    case 'w':
        return read_span(text, word_length(text), report->words[reading->words++], REPORT_WORD_SIZE);
    case 's':
        report->text = text;
        return text + strlen(text);
    default:
        return *text ? NULL : text;
    }
}

static bool fits(struct report *report, const char *form, const char *text)
{
    *report = (struct report){.code = report->code, .line = report->line, .text = ""};
    struct reading reading = {report};
    for (; *form && text; form++) {
        if (*form == ' ') {
            text += strspn(text, " ");
        } else if (*form != '%') {
            text = *text == *form ? text + 1 : NULL;
        } else if (*++form == '*') {
            text = read_field(&(struct reading){&(struct report){0}}, *++form, text);
        } else {
            text = read_field(&reading, *form, text);
        }
    }
    return text;
}

void report_read(struct report *report, const char *line)
{
    size_t digits = strspn(line, "0123456789");
    bool is_coded = digits >= 1 && digits <= 3 && (line[digits] == ' ' || line[digits] == '\0');
    *report = (struct report){.line = line};
    if (is_coded) {
        report->code = (int)strtol(line, NULL, 10);
        report->line = line + digits + (line[digits] == ' ');
    }
    bool is_kibitz = report->code == CODE_KIBITZ; /* which on NNGS is somebody's bare words */
    if (is_coded && !is_kibitz && strcmp(report->line, "File") == 0) {
        report->kind = REPORT_FILE_EDGE;
        return;
    }
    for (const struct pattern *pattern = patterns; pattern < patterns + LENGTH(patterns); pattern++) {
        if (pattern->code == report->code && fits(report, pattern->form, report->line)) {
            report->kind = pattern->kind;
            return;
        }
    }
    *report = (struct report){REPORT_TEXT, report->code, report->line, .text = ""};
}

bool report_names_game(const struct report *report, const struct game *game)
{
    return strcasecmp(game_name(game, TA_WHITE), report->names[0]) == 0 &&
           strcasecmp(game_name(game, TA_BLACK), report->names[1]) == 0;
}

struct account report_account(const struct report *report, int index)
{
    struct account account = {
        .role = ROLE_MEMBER, .rank = report->ranks[index], .toggles = TOGGLE_OPEN | TOGGLE_SHOUT};
    COPY_TEXT(account.name, report->names[index]);
    if (!*account.rank.text)
        account.rank = NO_RANK;
    account.class_number = ta_rank_parse(account.rank.text);
    if (account.class_number == TA_NO_CLASS && account.rank.mark != ' ') /* beyond one end of our scale */
        account.class_number = strchr(account.rank.text, 'k') ? TA_WEAKEST_CLASS : 1;
    return account;
}

/* "  Q! --    5 nick        0s     NR  ": flags, two game numbers, the name, idle time and rank. */
static bool read_who_half(const char *half, struct who_entry *entry)
{
    enum { FLAGS_WIDTH = 3 };
    static const char units[] = "smhd";
    static const ta_ms units_ms[] = {SECONDS(1), MINUTES(1), HOURS(1), DAYS(1)};
    struct report fields = {0};
    if (strnlen(half, FLAGS_WIDTH) < FLAGS_WIDTH ||
        !fits(&fields, "%n %d%w %r", half + FLAGS_WIDTH + strspn(half + FLAGS_WIDTH, " -0123456789")))
        return false;
    const char *unit = strchr(units, *fields.words[0]);
    entry->idle_ms = unit ? max_int64(0, report_integer(&fields, 0)) * units_ms[unit - units] : 0;
    entry->account = report_account(&fields, 0);
    if (memchr(half, 'X', FLAGS_WIDTH))
        entry->account.toggles &= ~TOGGLE_OPEN;
    if (memchr(half, '!', FLAGS_WIDTH))
        entry->account.toggles |= TOGGLE_LOOKING;
    return true;
}

int report_read_who(const struct report *report, struct who_entry entries[2])
{
    const char *bar = strstr(report->line, "| ");
    int count = read_who_half(report->line, entries);
    return count + (bar && read_who_half(bar + strlen("| "), entries + count));
}

bool report_read_result(const struct report *report, ta_result *result)
{
    struct report fields = {0};
    const char *scores = strstr(report->text, " W ");
    if (scores && fits(&fields, " W %d B %d", scores)) {
        double white = round(2 * fields.numbers[0]) / 2, black = round(2 * fields.numbers[1]) / 2;
        *result = result_by_count(black, white);
        return true;
    }
    if (!fits(&fields, ": %w %w", report->text) ||
        (strcmp(fields.words[0], "Black") != 0 && strcmp(fields.words[0], "White") != 0))
        return false;
    *result = (ta_result){*fields.words[0] == 'B' ? TA_WHITE : TA_BLACK,
                          strcmp(fields.words[1], "forfeits") == 0 ? TA_BY_TIME : TA_BY_RESIGNATION};
    return true;
}
