/* Putting things to the policies, if there are any. */
#include <stdlib.h>

#include "server/hall/matching/matching.h"

bool policy_permits(const struct hall *hall, const struct question *question, char reason[REASON_SIZE])
{
    const struct policy_port *policy = hall->setup.policy;
    return !policy || policy->permits(policy->context, question, reason);
}

bool refuse_unless_permitted(struct call *call, const struct question *question)
{
    char reason[REASON_SIZE];
    if (policy_permits(call->hall, question, reason))
        return true;
    if (question->player != call->player) /* whose reasons are their own */
        return refuse(call, "policy", "%s cannot play just now.", question->player->account.name);
    return refuse(call, "policy", "%s", reason);
}

bool policy_pairs(const struct hall *hall, struct proposal *proposal, char reason[REASON_SIZE])
{
    const struct policy_port *policy = hall->setup.policy;
    ta_terms *terms = &proposal->terms, decided = *terms;
    if (policy && !policy->pairs(policy->context, proposal, reason))
        return false;
    if (ta_terms_check(terms) != TA_OK)
        *terms = decided;
    EACH_COLOR (color) {
        if (!player_can_see(proposal->players[color], terms))
            *terms = decided;
        terms->rules.free_placement &= !player_needs_fixed_stones(proposal->players[color]);
    }
    proposal->is_drawn &= terms->handicap == 0;
    return true;
}

void policy_hears(const struct hall *hall, const struct happening *happening)
{
    if (hall->setup.policy)
        hall->setup.policy->hears(hall->setup.policy->context, happening);
}

static void free_value(struct job *job)
{
    free(policy_value_of(job)->value);
}

static const char *key_of(const struct job *job)
{
    return policy_value_of(job)->key;
}

const struct job_kind job_save_state = {AT_STORE,
                                        JOB_WRITES,
                                        sizeof(struct policy_value),
                                        .free = free_value,
                                        .about = "the policies' value %s",
                                        .name = key_of};

void account_batch_add(struct account_batch *batch, const char *name)
{
    COPY_TEXT(batch->rows[batch->count].name, name_is_valid(name) ? name : "");
    batch->count++;
}

static void free_words(struct job *job)
{
    for (int i = 0; i < MAX_PARAMETERS; i++)
        free(account_batch_of(job)->words[i]);
}

const struct job_kind job_read_accounts = {AT_STORE, .data_size = sizeof(struct account_batch),
                                           .free = free_words, .about = "the accounts"};
const struct job_kind job_list_accounts = {AT_STORE, .data_size = sizeof(struct account_batch),
                                           .about = "the accounts"};

void policy_hears_of_game(const struct game *game, enum happening_kind kind, const struct player *player)
{
    if (game_is_private(game)) /* or a policy that posts results would publish it */
        return;
    struct seated_game_view view = seated_game_view_of(game);
    policy_hears(game->hall, &(struct happening){kind, player, &view});
}
