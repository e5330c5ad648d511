/* Who may make an account, and with what password. */
#include <string.h>

#include "server/base/words.h"
#include "server/hall/people/people.h"

enum { LONGEST_SHORTEST_PASSWORD = 32 }; /* characters, which fit MAX_PASSWORD_BYTES in any script */

const char *const registration_names[REGISTRATION_COUNT] = {"open", "approve", "invite", "closed"};

static enum registration registration_named(const char *name)
{
    enum registration mode = 0;
    while (mode < REGISTRATION_COUNT && strcmp(name, registration_names[mode]) != 0)
        mode++;
    return mode;
}

bool registration_is_valid(const char *name)
{
    return registration_named(name) < REGISTRATION_COUNT;
}

bool shortest_password_is_valid(const char *word)
{
    int64_t length;
    return read_integer(word, &length) && length >= 1 && length <= LONGEST_SHORTEST_PASSWORD;
}
