/* LEMON's matching, as the oracle of the tests and the yardstick of the benchmark. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The largest total of a perfect matching. `weights` is count x count, and symmetric. `cpu_ms` gets the time
 * of the matching alone. */
int64_t lemon_best_total(int count, const int64_t *weights, double *cpu_ms);

#ifdef __cplusplus
}
#endif
