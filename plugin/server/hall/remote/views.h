/* What the server upstream said, and the hall has no type for. */
#pragma once

#include "server/hall/view.h"

struct relayed_view {
    const char *text;
    int code;     /* as IGS numbers its lines; 0 for none */
    bool is_file; /* several lines */
};

// clang-format off
#define REMOTE_MESSAGES(X) \
    X(MESSAGE_RELAYED, relayed, struct relayed_view)
// clang-format on
