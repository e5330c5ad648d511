/* A block also holds for the guests who then come from the blocked person's address. Those who were there
 * already are spared, since they may be the rest of a class. */
#include <strings.h>

#include "server/hall/matching/matching.h"
#include "server/hall/talk/talk.h"

enum { SHUN_S = 30 * 24 * 3600, RENEWAL_S = 24 * 3600 };

const struct job_kind job_trace_speaker = {AT_STORE, .data_size = sizeof(struct trace), .about = "old chat"};

bool profile_shuns(const struct profile *profile, const struct speaker *speaker, int64_t unix_s)
{
    for (int i = 0; speaker->is_guest && i < profile->shun_count; i++) {
        const struct shun *shun = &profile->shuns[i];
        bool is_later = speaker->session_id ? speaker->session_id > shun->last_spared_session
                                            : unix_s > shun->until_unix_s - SHUN_S;
        if (is_later && unix_s < shun->until_unix_s && strcmp(shun->address, speaker->address) == 0 &&
            name_list_has(&profile->blocked, shun->name))
            return true;
    }
    return false;
}

/* One for each blocked name, so there are no more than MAX_BLOCKS. */
static struct shun *shun_for(struct profile *profile, const char *name)
{
    struct shun *spare = NULL;
    for (int i = 0; i < profile->shun_count; i++) {
        if (strcasecmp(profile->shuns[i].name, name) == 0)
            return &profile->shuns[i];
        if (!name_list_has(&profile->blocked, profile->shuns[i].name))
            spare = &profile->shuns[i];
    }
    spare = spare ?: APPEND(profile->shuns, profile->shun_count);
    *spare = (struct shun){0};
    COPY_TEXT(spare->name, name);
    return spare;
}

void shun_note(struct hall *hall, struct player *player, const struct speaker *blocked)
{
    if (!*blocked->address || !player_blocks_name(player, blocked->name))
        return;
    struct shun *shun = shun_for(&player->profile, blocked->name);
    int64_t until_unix_s = hall_unix_s(hall) + SHUN_S;
    if (strcmp(shun->address, blocked->address) != 0)
        shun->last_spared_session = hall->last_session_id;
    else if (shun->until_unix_s > until_unix_s - RENEWAL_S)
        return;
    COPY_TEXT(shun->address, blocked->address);
    shun->until_unix_s = until_unix_s;
    profile_save(hall, player);
}

static void after_trace(struct hall *hall, struct job *job)
{
    const struct trace *trace = trace_of(job);
    struct player *player = player_find(hall, trace->asker.name);
    if (job->succeeded && player && player->account.identity == trace->asker.identity)
        shun_note(hall, player, &trace->speaker);
}

struct job *trace_job(const struct hall *hall, const char *name)
{
    struct job *job = job_new(&job_trace_speaker);
    COPY_TEXT(trace_of(job)->speaker.name, name);
    trace_of(job)->since_unix_s = hall_unix_s(hall) - SHUN_S;
    return job;
}

void shun_begin(struct hall *hall, struct player *player, const char *blocked_name)
{
    const struct player *blocked = player_find(hall, blocked_name);
    if (blocked && *blocked->address) {
        struct speaker speaker = speaker_of(blocked);
        shun_note(hall, player, &speaker);
        return;
    }
    struct job *job = trace_job(hall, blocked_name);
    trace_of(job)->asker = player->account;
    job->follow_up = after_trace;
    job_submit(hall, job);
}

bool player_shuns(const struct hall *hall, const struct player *player, const struct player *other)
{
    struct speaker speaker = speaker_of(other);
    return profile_shuns(&player->profile, &speaker, hall_unix_s(hall));
}

void shuns_follow_change(struct profile *profile, const struct person_change *change)
{
    for (int i = 0; i < profile->shun_count; i++)
        if (strcasecmp(profile->shuns[i].name, change->account.name) == 0)
            COPY_TEXT(profile->shuns[i].name, change->new_name);
}
