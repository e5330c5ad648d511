/* Every published count of chess move paths, to its full depth. */
#include <time.h>

#include "../unit/perft.h"

int main(void)
{
    FILE *file = perft_open();
    if (!file) {
        puts("perft is skipped, since TACHIAI_CORPUS is not set");
        return EXIT_SUCCESS;
    }
    int rows = 0, matched = 0;
    long long all_paths = 0;
    for (struct perft_row row; perft_next(file, &row); rows++) {
        long long paths = perft(&row.position, row.depth);
        if (paths != row.paths)
            printf("%s at depth %d: %lld paths, and not %lld\n", row.name, row.depth, paths, row.paths);
        matched += paths == row.paths;
        all_paths += paths;
    }
    fclose(file);
    printf("perft: %d of %d counts matched; %lld paths in %.0f s of CPU\n", matched, rows, all_paths,
           (double)clock() / CLOCKS_PER_SEC);
    return rows > 0 && matched == rows ? EXIT_SUCCESS : EXIT_FAILURE;
}
