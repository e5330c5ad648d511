/* Estimates, and analysis by the operator's engine: what the files of this folder share, and offer the hall.
 */
#pragma once

#include "server/hall/analysis/jobs.h"
#include "server/hall/study/study.h"

/* situation.c */
void situation_of_study(struct situation *situation, const struct study *study, ta_node node);
void situation_of_game(struct situation *situation, const struct game *game);
bool situation_is_of(const struct situation *situation, const struct game *game);

/* Whether it is of a rated or tournament game that is not over. */
bool situation_is_at_stake(const struct hall *hall, const struct situation *situation);

/* A job with an inquiry about the arguments "node" and "moves" in the caller's study, or about "moves" in
 * `game`. NULL after a refusal. */
struct job *inquiry_given(struct call *call, const struct job_kind *kind, const struct game *game);
struct job *inquiry_copy(const struct job *job, const struct job_kind *kind);

/* estimate.c */
bool game_lets_players_estimate(const struct game *game);
void estimates_free(struct hall *hall);

/* orders.c. Each replaces the caller's earlier order of its kind, or refuses. The first takes over the job.
 */
bool order_position(struct call *call, struct job *job);
bool order_line(struct call *call, const struct stored_line *line);
int orders_waiting_in(const struct hall *hall, uint64_t study_id);
void orders_free(struct hall *hall);
