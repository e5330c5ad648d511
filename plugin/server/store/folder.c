#include "server/store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/base/memory.h"

/* On failure, errno says why. */
static bool make_folders(const char *path)
{
    char *parent = must(strdup(path));
    for (char *slash = strchr(parent + (*parent == '/'), '/'); slash && slash[1];
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent,
              S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH); /* the last mkdir reports any trouble */
        *slash = '/';
    }
    free(parent);
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

/* SQLite syncs the folder's contents, but a power cut could still lose a new folder's name. */
static void sync_parent(const struct folder *folder)
{
    int parent = openat(folder->descriptor, "..", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (parent >= 0) {
        fsync(parent);
        close(parent);
    }
}

bool folder_open(struct folder *folder, const char *path, struct failure *failure)
{
    *folder = (struct folder){.path = path, .descriptor = -1};
    bool is_new = access(path, F_OK) != 0;
    if (make_folders(path))
        folder->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->descriptor < 0 || access(path, W_OK) != 0) {
        folder->error = errno;
        return fail(failure,
                    "cannot write to the data folder %s: %s. Fix that, or choose another with --data", path,
                    strerror(folder->error));
    }
    if (is_new)
        sync_parent(folder);
    snprintf(folder->socket_path, sizeof folder->socket_path, "/proc/self/fd/%d/control.sock",
             folder->descriptor);
    if (flock(folder->descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    folder->error = errno;
    folder->is_in_use = errno == EWOULDBLOCK;
    if (folder->is_in_use)
        return fail(
            failure,
            "the data folder %s is in use by another server. Stop that one, or choose another folder with --data",
            path);
    return fail(failure, "cannot lock the data folder %s: %s. Use a folder on a local disk", path,
                strerror(folder->error));
}

void folder_close(struct folder *folder)
{
    if (folder->descriptor >= 0)
        close(folder->descriptor);
}
