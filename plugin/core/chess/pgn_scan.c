#include "core/chess/pgn_scan.h"

#include <string.h>

#include "common/util.h"
#include "core/fields.h"

/* What word processors and books print, and the ASCII that it stands for. The first is a no-break space and
 * the second a byte-order mark, which joined files have in the middle. */
static const struct {
    const char *printed, *plain;
} typography[] = {
    {"\u00A0", " "}, {"\uFEFF", " "}, {"\u2009", " "}, {"\u202F", " "}, {"\u3000", " "}, {"\u200B", " "},
    {"‐", "-"},      {"‑", "-"},      {"–", "-"},      {"—", "-"},      {"−", "-"},      {"…", "..."},
    {"½", "1/2"},    {"×", "x"},      {"†", "+"},      {"‡", "#"},      {"±", "!"},      {"∓", "!"},
    {"⩲", "!"},      {"⩱", "!"},      {"∞", "!"},      {"“", "\""},     {"”", "\""},     {"♔", "K"},
    {"♕", "Q"},      {"♖", "R"},      {"♗", "B"},      {"♘", "N"},      {"♙", "P"},      {"♚", "K"},
    {"♛", "Q"},      {"♜", "R"},      {"♝", "B"},      {"♞", "N"},      {"♟", "P"},
};

static const struct {
    const char *word;
    ta_chess_result result;
} results[] = {
    {"*", TA_CHESS_NO_RESULT},    {"1-0", TA_CHESS_WHITE_WINS}, {"1:0", TA_CHESS_WHITE_WINS},
    {"0-1", TA_CHESS_BLACK_WINS}, {"0:1", TA_CHESS_BLACK_WINS}, {"1/2-1/2", TA_CHESS_DRAW},
    {"1/2:1/2", TA_CHESS_DRAW},   {"1/2", TA_CHESS_DRAW},       {"0.5-0.5", TA_CHESS_DRAW},
    {"draw", TA_CHESS_DRAW},      {"remi", TA_CHESS_DRAW},
};

/* What scoresheets say beside a move, and the board says better. */
static const char *const remarks[] = {"e.p.",      "e.p",        "ep",     "check", "mate", "checkmate",
                                      "stalemate", "schackmatt", "schack", "matt",  "patt"};

static bool is_one_of(char letter, const char *letters)
{
    return letter && strchr(letters, letter);
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_line_end(char letter)
{
    return letter == '\n' || letter == '\r';
}

/* The next character in ASCII, "_" if it has no such form, and empty at the end. */
struct letter {
    char plain[4];
    size_t size;
};

static struct letter peek(const ta_pgn_scanner *scanner)
{
    const char *at = scanner->text + scanner->offset;
    size_t left = scanner->length - scanner->offset;
    if (left == 0)
        return (struct letter){"", 0};
    if ((*at >= ' ' && *at <= '~') || is_line_end(*at))
        return (struct letter){{*at}, 1};
    if (is_one_of(*at, "\t\v\f\032")) /* DOS ended its files with the last */
        return (struct letter){" ", 1};
    for (size_t i = 0; i < LENGTH(typography); i++) {
        struct letter letter = {.size = strlen(typography[i].printed)};
        if (letter.size <= left && memcmp(at, typography[i].printed, letter.size) == 0) {
            memcpy(letter.plain, typography[i].plain, strlen(typography[i].plain));
            return letter;
        }
    }
    struct letter unknown = {"_", 1};
    while (unknown.size < left && (at[unknown.size] & 0xC0) == 0x80)
        unknown.size++;
    return unknown;
}

static char next(const ta_pgn_scanner *scanner)
{
    return peek(scanner).plain[0];
}

static bool take(ta_pgn_scanner *scanner, const char *letters)
{
    struct letter letter = peek(scanner);
    bool is_there = is_one_of(letter.plain[0], letters);
    scanner->offset += is_there ? letter.size : 0;
    return is_there;
}

static void skip_all(ta_pgn_scanner *scanner, const char *letters)
{
    while (take(scanner, letters))
        continue;
}

static void skip_until(ta_pgn_scanner *scanner, const char *letters)
{
    while (scanner->offset < scanner->length && !is_one_of(scanner->text[scanner->offset], letters))
        scanner->offset++;
}

static void copy_until(ta_pgn_scanner *scanner, const char *letters, ta_pen *pen)
{
    for (struct letter letter; (letter = peek(scanner)).size && !is_one_of(letter.plain[0], letters);) {
        ta_pen_print(pen, "%s", letter.plain);
        scanner->offset += letter.size;
    }
}

static bool starts_line(const ta_pgn_scanner *scanner)
{
    return scanner->offset == 0 || is_line_end(scanner->text[scanner->offset - 1]);
}

/* So that a bracket left open costs one game, and not the rest of the file. */
static bool starts_game(const ta_pgn_scanner *scanner)
{
    static const char start[] = "[Event \"";
    return starts_line(scanner) && scanner->length - scanner->offset >= strlen(start) &&
           memcmp(scanner->text + scanner->offset, start, strlen(start)) == 0;
}

/* Passes over the comment or variation that begins here. Returns what is wrong with it, or NULL. */
static const char *skip_aside(ta_pgn_scanner *scanner)
{
    size_t depth = 0;
    bool is_in_comment = false;
    do {
        char letter = scanner->text[scanner->offset++];
        if (is_in_comment || letter == '{')
            is_in_comment = letter != '}';
        else if (letter == ';')
            skip_until(scanner, "\r\n");
        else
            depth += (size_t)((letter == '(') - (letter == ')'));
    } while ((depth || is_in_comment) && scanner->offset < scanner->length && !starts_game(scanner));
    return is_in_comment ? "a comment has no closing }" : depth ? "a variation has no closing )" : NULL;
}

static void make_small(char *word)
{
    for (; *word; word++)
        *word = (char)(*word >= 'A' && *word <= 'Z' ? *word - 'A' + 'a' : *word);
}

/* A quote ends the value only before the bracket, since many programs escape none. */
static bool closes_tag(ta_pgn_scanner *scanner)
{
    ta_pgn_scanner ahead = *scanner;
    if (!take(&ahead, "\""))
        return false;
    skip_all(&ahead, " ");
    if (!take(&ahead, "]"))
        return false;
    *scanner = ahead;
    return true;
}

static bool scan_tag(ta_pgn_scanner *scanner, ta_pgn_token *token)
{
    skip_all(scanner, " ");
    copy_until(scanner, " \"]\r\n", &(ta_pen){.text = token->word, .size = sizeof token->word});
    make_small(token->word);
    skip_all(scanner, " ");
    if (!take(scanner, "\""))
        return false;
    for (size_t length = 0; !closes_tag(scanner);) {
        if (take(scanner, "\\") && !is_one_of(next(scanner), "\\\""))
            scanner->offset--;
        struct letter letter = peek(scanner);
        if (letter.size == 0 || is_line_end(letter.plain[0]))
            return false;
        if (length + letter.size < sizeof token->value)
            memcpy(token->value + length, scanner->text + scanner->offset, letter.size);
        length += letter.size;
        scanner->offset += letter.size;
    }
    return true;
}

/* Blanks may stand around the dash: 1 - 0. */
static bool scan_result(ta_pgn_scanner *scanner, ta_chess_result *result)
{
    static const char ends[] = " \r\n{}()[];,";
    ta_pgn_scanner ahead = *scanner;
    char word[16] = "";
    ta_pen pen = {.text = word, .size = sizeof word};
    for (struct letter letter; pen.length < sizeof word && (letter = peek(&ahead)).size;) {
        ta_pgn_scanner dash = ahead;
        skip_all(&dash, " ");
        if (take(&dash, "-")) {
            skip_all(&dash, " ");
            ta_pen_print(&pen, "-");
            ahead = dash;
        } else if (is_one_of(letter.plain[0], ends)) {
            break;
        } else {
            ta_pen_print(&pen, "%s", letter.plain);
            ahead.offset += letter.size;
        }
    }
    make_small(word);
    if (pen.length > 1 && pen.length < sizeof word && word[pen.length - 1] == '.')
        word[pen.length - 1] = '\0';
    for (size_t i = 0; i < LENGTH(results); i++)
        if (strcmp(word, results[i].word) == 0) {
            *result = results[i].result;
            *scanner = ahead;
            return true;
        }
    return false;
}

bool ta_pgn_read_result(const char *value, ta_chess_result *result)
{
    ta_pgn_scanner scanner = {value, strlen(value)};
    *result = TA_CHESS_NO_RESULT;
    skip_all(&scanner, " ?");
    scan_result(&scanner, result);
    skip_all(&scanner, " ");
    return scanner.offset == scanner.length;
}

static void scan_word(ta_pgn_scanner *scanner, ta_pgn_token *token)
{
    ta_pen pen = {.text = token->word, .size = sizeof token->word};
    if (is_digit(next(scanner)) && next(scanner) != '0') {
        token->type = PGN_NUMBER;
        for (char digit; is_digit(digit = next(scanner)); take(scanner, "0123456789"))
            ta_pen_print(&pen, "%c", digit);
        skip_all(scanner, ".):");
        return;
    }
    static const char ends[] = " \r\n{}()[];,$*";
    token->type = PGN_WORD;
    copy_until(scanner, ends, &pen);
    /* e8(Q) is a promotion, and no variation. */
    const char *rest = scanner->text + scanner->offset;
    if (scanner->length - scanner->offset >= 3 && rest[0] == '(' && is_one_of(rest[1], "QRBNDTLS") &&
        rest[2] == ')') {
        ta_pen_print(&pen, "=%c", rest[1]);
        scanner->offset += 3;
        copy_until(scanner, ends, &pen);
    }
}

static bool is_remark(const char *word)
{
    if (strcmp(word, "--") == 0) /* a null move */
        return false;
    char bare[TA_CHESS_MOVE_SIZE] = "";
    memcpy(bare, word, strcspn(word, "+#!?"));
    make_small(bare);
    return !word[strspn(word, "+#!?=-/~")] || ta_field_choice(bare, remarks, LENGTH(remarks)) >= 0;
}

static bool skip_blanks(ta_pgn_scanner *scanner)
{
    int line_ends = 0;
    for (char before = 0, letter; is_one_of(letter = next(scanner), " \r\n,."); before = letter) {
        line_ends += letter == '\r' || (letter == '\n' && before != '\r');
        scanner->offset += peek(scanner).size;
    }
    return line_ends > 1;
}

void ta_pgn_scan(ta_pgn_scanner *scanner, ta_pgn_token *token)
{
    for (bool follows_blank_line = false;;) {
        follows_blank_line |= skip_blanks(scanner);
        *token = (ta_pgn_token){.offset = scanner->offset, .follows_blank_line = follows_blank_line};
        char letter = next(scanner);
        if (!letter)
            return;
        if (letter == '%' && starts_line(scanner)) {
            skip_until(scanner, "\r\n");
        } else if (is_one_of(letter, "{(;")) {
            token->fault = skip_aside(scanner);
        } else if (take(scanner, "$")) {
            skip_all(scanner, "0123456789");
        } else if (take(scanner, ")}]")) {
            token->fault = "a bracket is closed that was never opened";
        } else if (take(scanner, "[")) {
            token->type = PGN_TAG;
            if (!scan_tag(scanner, token)) {
                token->fault = "a tag must be written like [White \"Name\"], on one line";
                skip_until(scanner, "\r\n");
            }
        } else if (scan_result(scanner, &token->result) || take(scanner, "*")) {
            token->type = PGN_RESULT;
        } else {
            scan_word(scanner, token);
            token->type = is_remark(token->word) ? PGN_END : token->type;
        }
        if (token->fault && !token->type)
            token->type = PGN_BROKEN;
        if (token->type)
            return;
    }
}
