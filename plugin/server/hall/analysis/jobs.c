#include "server/hall/analysis/jobs.h"

#include <stdlib.h>

#include "common/util.h"

static uint64_t stir(uint64_t key, int64_t value)
{
    key = (key ^ (uint64_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 29;
}

/* The keys are stored: never change how they are made. */
uint64_t situation_key(const struct situation *situation)
{
    const ta_board *board = &situation->line.board;
    bool bars_ko = board->ko != TA_NO_POINT && board->ko_barred == situation->line.turn;
    const int64_t terms[] = {board->width,
                             board->height,
                             situation->rule_set,
                             (int64_t)(2 * situation->komi),
                             situation->line.turn,
                             bars_ko ? board->ko : TA_NO_POINT,
                             board->prisoners[TA_BLACK] - board->prisoners[TA_WHITE]};
    uint64_t key = 1;
    for (size_t i = 0; i < LENGTH(terms); i++)
        key = stir(key, terms[i]);
    EACH_POINT (point, board)
        key = stir(key, board->stones[point]);
    return key;
}

static void free_inquiry(struct job *job)
{
    free((char *)inquiry_of(job)->spot.moves);
}

static void estimate(struct job *job)
{
    struct inquiry *inquiry = inquiry_of(job);
    const struct situation *situation = &inquiry->situation;
    const ta_estimate_options options = {situation->komi, situation->line.turn, situation->rule_set};
    job->succeeded = ta_estimate_board(&situation->line.board, &options, &inquiry->estimate) == TA_OK;
}

/* It can be worked out again. */
static void bear_loss(struct hall *hall, const struct job *job)
{
    (void)hall, (void)job;
}

#define WITH_INQUIRY .data_size = sizeof(struct inquiry), .free = free_inquiry, .about = "an analysis"
const struct job_kind job_estimate = {AT_ADVISER, WITH_INQUIRY, .run = estimate};
const struct job_kind job_evaluate = {AT_ANALYST, WITH_INQUIRY};
const struct job_kind job_read_evaluation = {AT_STORE, WITH_INQUIRY};
const struct job_kind job_save_evaluation = {AT_STORE, JOB_WRITES, WITH_INQUIRY, .tell_loss = bear_loss};

static void free_line(struct job *job)
{
    free(stored_line_of(job)->rows);
}

const struct job_kind job_read_line = {AT_STORE, .data_size = sizeof(struct stored_line), .free = free_line,
                                       .about = "an analysis"};
