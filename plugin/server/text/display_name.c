#include "server/text/display_name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/util.h"
#include "server/base/buffer.h"
#include "server/base/memory.h"
#include "server/text/text.h"

/* Folded, with one blank before and after each word. Characters without width part nothing. */
static struct buffer words_of(const char *name)
{
    char *folded = text_fold_accents(name);
    struct buffer words = {0};
    buffer_add(&words, " ", 1);
    for (const char *next = folded; *next;) {
        const char *start = next;
        utf8proc_category_t category = utf8proc_category(text_next(&next));
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
            buffer_add(&words, start, (size_t)(next - start));
        else if (category != UTF8PROC_CATEGORY_CF && words.bytes[words.length - 1] != ' ')
            buffer_add(&words, " ", 1);
    }
    if (words.bytes[words.length - 1] != ' ')
        buffer_add(&words, " ", 1);
    free(folded);
    return words;
}

bool display_name_has_brackets(const char *name)
{
    char *folded = text_fold_accents(name);
    bool has = strpbrk(folded, "()");
    free(folded);
    return has;
}

bool display_name_claims_office(const char *name)
{
    /* Blanks around those that count only as whole words. */
    static const char *const offices[] = {" admin ", " administrator ", " moderator ",  " moderatorin ",
                                          " staff ", " panel ",         " tachiai ",    " system ",
                                          "管理者",  "管理人",          "モデレーター", "管理员",
                                          "版主",    "관리자",          "운영자"};
    struct buffer words = words_of(name);
    bool does = false;
    for (size_t i = 0; i < LENGTH(offices); i++) {
        char *office = text_fold_accents(offices[i]);
        does |= strstr(words.bytes, office) != NULL;
        free(office);
    }
    buffer_free(&words);
    return does;
}

bool display_name_only_word(const char *name, char *word, size_t size)
{
    struct buffer words = words_of(name);
    size_t length = strcspn(words.bytes + 1, " ");
    bool is_alone = length + 2 == words.length && length < size;
    if (is_alone)
        copy_text(word, length + 1, words.bytes + 1);
    buffer_free(&words);
    return is_alone;
}
