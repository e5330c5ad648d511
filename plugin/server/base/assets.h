/* Files compiled into the program: the browser client and the shipped configuration. The table is
 * written by cmake/embed.cmake. */
#pragma once

#include <string.h>

struct asset {
    const char *name; /* "lua/tachiai.lua", or "/index.html" for what is served; NULL ends the table */
    const char *bytes;
    size_t length;

    /* Of what is served. */
    const char *gzipped;
    size_t gzipped_length;
    const char *digest; /* in hexadecimal */
};

extern const struct asset assets[];

static inline const struct asset *asset_find(const char *name)
{
    for (const struct asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset;
    return NULL;
}
