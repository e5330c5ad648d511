/* In place of libFuzzer: runs a target once on each file that is named, and speaks TAP. */
#include "fuzz.h"

int main(int count, char **paths)
{
    printf("1..%d\n", count - 1);
    for (int i = 1; i < count; i++) {
        static uint8_t bytes[1 << 16];
        FILE *file = fopen(paths[i], "rb");
        REQUIRE(file);
        size_t length = fread(bytes, 1, sizeof bytes, file);
        REQUIRE(length > 0 && feof(file) && fclose(file) == 0);
        uint8_t *input = malloc(length); /* no larger, so that ASan sees an overrun */
        REQUIRE(input);
        LLVMFuzzerTestOneInput(memcpy(input, bytes, length), length);
        free(input);
        printf("ok %d - %s\n", i, paths[i]);
        fflush(stdout);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
