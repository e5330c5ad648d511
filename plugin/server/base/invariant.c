#include "server/base/invariant.h"

#include <stdlib.h>

#include "server/base/log.h"
#include "server/base/memory.h"

void invariant_fail(const char *invariant)
{
    log_error("internal error, please report it: %s", invariant);
    abort();
}

void invariant_check_status(ta_status status, const char *invariant)
{
    if (status == TA_NO_MEMORY)
        must(NULL);
    if (status != TA_OK)
        invariant_fail(invariant);
}
