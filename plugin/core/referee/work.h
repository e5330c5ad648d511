/* What a ta_work holds. It is kept out of the public header, so that it can change without changing the ABI.
 */
#pragma once

#include <tachiai/work.h>

struct __attribute__((may_alias)) work {
    ta_work_kind kind;
    struct {
        ta_color whose;
        uint32_t version;
        int max_nodes;
        ta_board board, before_passing[2];
        ta_marks marks;
        bool is_undecided[TA_MAX_POINTS];
    } question;
    struct {
        bool is_given, is_decided, is_wide_open, is_barren, has_looked_again;
        ta_advice advice;
        ta_tally tally;
        bool is_thrown[TA_MAX_POINTS], is_gap[TA_MAX_POINTS];
    } answer;
};

_Static_assert(sizeof(struct work) <= sizeof(ta_work), "the work must fit into what hosts allocate for it");

static inline struct work *work_inside(ta_work *work)
{
    return (struct work *)work;
}

/* think.c: ta_work_run. */
void ta_ref_run_work(struct work *work);
