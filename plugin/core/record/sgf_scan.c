#include "core/record/sgf_scan.h"

#include <string.h>

#include "core/fields.h"

static bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool is_capital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static bool is_letter(char byte)
{
    return is_capital(byte) || (byte >= 'a' && byte <= 'z');
}

static size_t skip(bool (*is_skipped)(char), const char *text, size_t length, size_t offset)
{
    while (offset < length && is_skipped(text[offset]))
        offset++;
    return offset;
}

size_t ta_sgf_find(const char *text, size_t length, size_t offset)
{
    for (; offset < length; offset++) {
        if (text[offset] != '(')
            continue;
        size_t first = skip(is_blank, text, length, offset + 1);
        if (first < length && text[first] == ';')
            return offset;
        /* The Nihon Ki-in leaves out the root's semicolon. */
        size_t after_name = skip(is_letter, text, length, first);
        if (after_name < length && is_capital(text[first]) && text[after_name] == '[')
            return offset;
    }
    return length;
}

static bool scan_property(ta_sgf_scanner *scanner)
{
    size_t start = scanner->offset, end = skip(is_letter, scanner->text, scanner->length, start), count = 0;
    char *property = scanner->value.property;
    memset(property, 0, sizeof scanner->value.property);
    for (size_t i = start; i < end; i++)
        if (is_capital(scanner->text[i]) && ++count < sizeof scanner->value.property)
            property[count - 1] = scanner->text[i];
    if (count >= sizeof scanner->value.property)
        *property = '\0';

    scanner->offset = skip(is_blank, scanner->text, scanner->length, end);
    scanner->has_property = true;
    if (scanner->offset < scanner->length && scanner->text[scanner->offset] != '[')
        return SGF_FAIL(scanner->error, start, "a property needs a value in [ ] after its name");
    /* Passing over it would lose moves without a word. */
    return count > 0 || SGF_FAIL(scanner->error, start, "the name of a property must be in capitals");
}

static bool scan_value(ta_sgf_scanner *scanner)
{
    size_t start = scanner->offset, end = start + 1;
    if (!scanner->has_property)
        return SGF_FAIL(scanner->error, start, "this value has no property name before it");
    while (end < scanner->length && scanner->text[end] != ']')
        end += scanner->text[end] == '\\' ? 2 : 1;
    if (end >= scanner->length)
        return SGF_FAIL(scanner->error, start, "this [ is never closed; the file may have been cut short");
    scanner->value.bytes = scanner->text + start + 1;
    scanner->value.length = end - start - 1;
    scanner->value.offset = start;
    scanner->offset = end + 1;
    return true;
}

static bool scan_punctuation(ta_sgf_scanner *scanner)
{
    size_t at = scanner->offset++;
    char byte = scanner->text[at];
    scanner->has_property = false;
    if (byte == '(')
        return ++scanner->depth <= TA_SGF_MAX_DEPTH ||
               SGF_FAIL(scanner->error, at, "variations are nested more than %d deep", TA_SGF_MAX_DEPTH);
    if (byte == ')') {
        scanner->depth--;
        scanner->has_left_main_line = true; /* the first variation to end is the main one */
        return true;
    }
    return byte == ';' || SGF_FAIL(scanner->error, at, "expected a property, a semicolon or a parenthesis");
}

bool ta_sgf_scan(ta_sgf_scanner *scanner)
{
    do {
        scanner->offset = skip(is_blank, scanner->text, scanner->length, scanner->offset);
        if (scanner->offset == scanner->length) {
            scanner->is_broken = true;
            return SGF_FAIL(scanner->error, scanner->length,
                            "the game ends without its ); the file may have been cut short");
        }
        char byte = scanner->text[scanner->offset];
        scanner->is_broken = !(byte == '['       ? scan_value(scanner)
                               : is_letter(byte) ? scan_property(scanner)
                                                 : scan_punctuation(scanner));
        if (byte == '[' && !scanner->is_broken && !scanner->has_left_main_line)
            return true;
    } while (!scanner->is_broken && scanner->depth > 0);
    return false;
}

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

char *ta_sgf_unescape(const ta_sgf_value *value, char text[TA_SGF_TEXT_SIZE])
{
    size_t length = 0;
    for (size_t i = 0; i < value->length; i++) {
        bool is_escaped = value->bytes[i] == '\\';
        char byte = value->bytes[i += is_escaped];
        if (is_escaped && (byte == '\n' || byte == '\r')) { /* a soft line break */
            i += byte == '\r' && value->bytes[i + 1] == '\n';
            continue;
        }
        if (is_blank(byte) || !byte)
            byte = ' ';
        if (length == TA_SGF_TEXT_SIZE - 1) {
            while (length > 0 && continues_character(byte))
                byte = text[--length];
            break;
        }
        if (length > 0 || byte != ' ')
            text[length++] = byte;
    }
    while (length > 0 && text[length - 1] == ' ')
        length--;
    text[length] = '\0';
    return text;
}
