#include "cli/records.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/text/encoding.h"
#include "server/text/text.h"

static bool read_bytes(const struct records *records, FILE *file, struct buffer *bytes,
                       struct failure *failure)
{
    char chunk[16384];
    buffer_add(bytes, "", 0);
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_add(bytes, chunk, length);
        if (bytes->length > (size_t)MAX_RECORDS_MIB << 20)
            return fail(failure, "%s is larger than %d MiB. Split the collection", records->name,
                        MAX_RECORDS_MIB);
    }
    return !ferror(file) || fail(failure, "cannot read %s: %s", records->name, strerror(errno));
}

static bool decode(struct records *records, const struct buffer *bytes, const char *encoding,
                   struct failure *failure)
{
    char declared[ENCODING_NAME_SIZE];
    if (encoding)
        COPY_TEXT(records->encoding.name, encoding);
    else
        records->encoding =
            encoding_choose(bytes->bytes, bytes->length, encoding_declared_in_record(bytes, declared));
    return encoding_decode(records->encoding.name, bytes->bytes, bytes->length, &records->text) ||
           fail(failure,
                "--encoding must be a name that `iconv --list` shows, such as Shift_JIS, GBK or EUC-KR");
}

static void name_for_display(struct records *records, const char *path)
{
    struct buffer name = {0};
    encoding_decode("UTF-8", path, strnlen(path, sizeof records->name / 4 * 3), &name);
    text_clean(name.bytes, name.length);
    COPY_TEXT(records->name, name.bytes);
    /* Cut inside a character, or not UTF-8 by a stricter measure than iconv's. */
    if (!text_clean(records->name, strlen(records->name)))
        COPY_TEXT(records->name, "(a file with an unprintable name)");
    buffer_free(&name);
}

bool records_open(struct records *records, const char *path, const char *encoding, struct failure *failure)
{
    *records = (struct records){0};
    bool is_input = strcmp(path, "-") == 0;
    name_for_display(records, is_input ? "standard input" : path);
    FILE *file = is_input ? stdin : fopen(path, "rb");
    if (!file)
        return fail(failure, "cannot open %s: %s", records->name, strerror(errno));
    struct buffer bytes = {0};
    bool succeeded = read_bytes(records, file, &bytes, failure) && decode(records, &bytes, encoding, failure);
    records->has_gaps = succeeded && encoding_has_gaps(&records->text);
    buffer_free(&bytes);
    if (!is_input)
        fclose(file);
    return succeeded;
}

struct place records_place(struct records *records, size_t offset)
{
    struct place *place = &records->reached;
    if (!place->line || offset < place->offset)
        *place = (struct place){.line = 1, .column = 1};
    for (; place->offset < offset; place->offset++) {
        const char *at = records->text.bytes + place->offset;
        bool ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
        place->line += ends_line;
        place->column = ends_line ? 1 : place->column + ((*at & 0xC0) != 0x80);
    }
    return *place;
}

bool records_fail(struct records *records, const ta_sgf_error *error, struct failure *failure)
{
    struct place place = records_place(records, error->offset);
    return fail(failure, "%s:%d:%d: %s", records->name, place.line, place.column, error->message);
}

bool records_may_show_fault(struct records *records)
{
    if (records->fault_count == MAX_FAULTS_SHOWN)
        fprintf(stderr, "tachiai: %s has more faults, which are not shown\n", records->name);
    return records->fault_count++ < MAX_FAULTS_SHOWN;
}

bool records_go_on(struct records *records, bool was_sound, struct failure *failure)
{
    records->faulty_in_a_row = was_sound ? 0 : records->faulty_in_a_row + 1;
    return records->faulty_in_a_row < MAX_FAULTY_IN_A_ROW ||
           fail(failure, "%s: %d games in a row have a fault, so the rest of the file is not read",
                records->name, MAX_FAULTY_IN_A_ROW);
}

void records_note_encoding(const struct records *records, struct buffer *notes)
{
    if (records->encoding.is_guess)
        buffer_print(notes, "Read as %s, which is a guess; --encoding overrides it.\n",
                     records->encoding.name);
    if (records->has_gaps)
        buffer_print(notes, "Some letters are damaged, or are not %s. Each is shown as \uFFFD.\n",
                     records->encoding.name);
}

void records_tell_encoding(const struct records *records, FILE *stream)
{
    struct buffer notes = {0};
    records_note_encoding(records, &notes);
    fputs(notes.bytes ?: "", stream);
    buffer_free(&notes);
}
