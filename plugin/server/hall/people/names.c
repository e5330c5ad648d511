#include "server/hall/people/names.h"

#include <ctype.h>
#include <strings.h>

#include "common/util.h"
#include "server/hall/limits.h"

bool name_is_valid(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]))
        length++;
    return isalpha((unsigned char)*name) && name[length] == '\0' && length < NAME_SIZE;
}

bool name_is_reserved(const char *name)
{
    /* The referee's own voice, what qGo takes for the server's, the words that `decline` knows, and
     * what people type at a prompt without meaning a name. */
    static const char *const reserved[] = {"Tachiai", "SYSTEM", "adjourn", "undo",
                                           "komi",    "help",   "quit",    "exit"};
    for (size_t i = 0; i < LENGTH(reserved); i++)
        if (strcasecmp(name, reserved[i]) == 0)
            return true;
    return false;
}

/* Ten letters and digits, whatever their case, fit in 64 bits exactly. */
uint64_t name_key(const char *name)
{
    uint64_t key = 0;
    for (; *name; name++)
        key = key * 64 + (uint64_t)(toupper((unsigned char)*name) - '0' + 1);
    return key;
}
