/* How far down the club's classes go. */
#include "server/base/words.h"
#include "server/hall/people/people.h"

/* Of a rank's four classes, the last. */
static int weakest_class_of(const char *rank)
{
    int class_number = ta_rank_parse_extended(rank);
    return (class_number + TA_CLASSES_PER_RANK - 1) / TA_CLASSES_PER_RANK * TA_CLASSES_PER_RANK;
}

bool weakest_rank_is_valid(const char *rank)
{
    return weakest_class_of(rank) >= TA_WEAKEST_CLASS;
}

int hall_weakest_class(const struct hall *hall)
{
    return weakest_class_of(hall_setting(hall, SETTING_WEAKEST_RANK));
}

const struct job_kind job_bound_ratings = {AT_STORE, JOB_WRITES, sizeof(int), .about = "the weakest rank"};

void classes_follow_setting(struct hall *hall)
{
    if (hall->rated_down_to == hall_weakest_class(hall))
        return;
    struct job *job = job_new(&job_bound_ratings);
    *weakest_class_in(job) = hall->rated_down_to = hall_weakest_class(hall);
    job_submit(hall, job);
}

bool call_read_class(struct call *call, const char *word, int *class_number)
{
    int weakest = hall_weakest_class(call->hall);
    int64_t named;
    if (!read_integer(word, &named))
        named = ta_rank_parse_extended(word);
    else if (named > weakest)
        named = TA_NO_CLASS;
    if (named < 1)
        return refuse(call, "bad_argument", "Name a rank from 9d to %s, or a class from 1 to %d.",
                      rank_label_of(weakest, (struct rank_label){0}).text, weakest);
    *class_number = class_within((int)named, weakest);
    if (*class_number != named)
        caution(call, "rank_raised", "The ranks here go down to %s, so a weaker one is taken as that.",
                rank_label_of(weakest, (struct rank_label){0}).text);
    return true;
}
