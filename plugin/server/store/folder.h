/* The data folder, which one process at a time may have. */
#pragma once

#include "server/base/log.h"

struct folder {
    const char *path;
    int descriptor;       /* holds the lock */
    int error;            /* the errno of a failure */
    bool is_in_use;       /* by another process */
    char socket_path[48]; /* short whatever `path` is, as a Unix socket's must be */
};

/* Makes the folder if need be, and locks it. If it fails because the folder is in use, the descriptor
 * and the socket's path are still good. Close it in either case. */
bool folder_open(struct folder *folder, const char *path, struct failure *failure);
void folder_close(struct folder *folder);
