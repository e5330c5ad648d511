#include "server/base/invariant.h"

#include <stdlib.h>

#include "server/base/log.h"

void invariant_fail(const char *invariant)
{
    log_error("internal error, please report it: %s", invariant);
    abort();
}
