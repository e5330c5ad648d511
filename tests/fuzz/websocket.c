/* The websocket's commands, from four players of one server. The frames around them are libwebsockets' to
 * read. */
#include "fuzz.h"
#include "stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    stage_play(WIRE_JSON, bytes, length);
    return 0;
}
