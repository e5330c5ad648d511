/* tachiai init: a configuration for a club, to be edited. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/subcommands.h"
#include "server/base/assets.h"

bool cli_init(const struct invocation *invocation, struct failure *failure)
{
    const struct asset *club = asset_find("lua/club.lua");
    const char *path = invocation->argument ?: "club.lua";
    bool is_printed = strcmp(path, "-") == 0;
    FILE *file = is_printed ? stdout : fopen(path, "wx");
    if (!file && errno == EEXIST)
        return fail(failure, "%s exists already, and is left as it is. Name another file", path);
    if (!file)
        return fail(failure, "cannot make %s: %s", path, strerror(errno));
    bool is_written = fwrite(club->bytes, club->length, 1, file) == 1;
    if (fclose(file) != 0 || !is_written) {
        fail(failure, "cannot write %s: %s", path, strerror(errno));
        if (!is_printed)
            remove(path);
        return false;
    }
    if (!is_printed)
        printf("Wrote %s. Its comments say what to change. Then:\n\n"
               "  tachiai check %s\n"
               "  tachiai user add YOURNAME --role admin --config %s\n"
               "  tachiai serve --config %s\n",
               path, path, path, path);
    return true;
}
