/* Telnet and IGS commands, from four players of one server. */
#include "fuzz.h"
#include "stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    stage_play(WIRE_IGS, bytes, length);
    return 0;
}
