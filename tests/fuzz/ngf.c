/* A file of WBaduk's NGF in any encoding: decoded, read game by game, replayed and written as SGF. */
#include "records.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    return fuzz_record(bytes, length);
}
