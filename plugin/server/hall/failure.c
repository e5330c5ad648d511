/* Jobs that the store could not do, since its data is damaged where they needed it. */
#include <inttypes.h>
#include <stdio.h>

#include "server/hall/inside.h"

struct subject job_subject(const struct job *job)
{
    const struct job_kind *kind = job->kind;
    struct subject subject;
    uint64_t game_id = job->failed_game ?: kind->game_id ? kind->game_id(job) : 0;
    if (game_id)
        snprintf(subject.text, sizeof subject.text, "game %" PRIu64, game_id);
    else
        snprintf(subject.text, sizeof subject.text, kind->about ?: "some data",
                 kind->name ? kind->name(job) : "");
    return subject;
}

void job_tell_unsaved(const struct job *job, struct session *session)
{
    const struct phrase *loss =
        PHRASE("The server could not store %s, because its data is damaged. The last change may be lost. "
               "Please tell whoever runs it.",
               job_subject(job).text);
    /* A program takes the first answer for the last word. */
    session->deliver(session, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "not_stored", .phrase = loss,
                                      .is_urgent = session->is_operator));
}

void job_tell_player(const struct job *job, const struct player *player)
{
    if (player && player->session)
        job_tell_unsaved(job, player->session);
}

void job_tell_admins(struct hall *hall, const struct job *job)
{
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->account.role == ROLE_ADMIN)
            job_tell_player(job, player);
}

void job_fail(struct hall *hall, struct job *job)
{
    struct call call;
    if (!job->resume && job_has(job, JOB_WRITES)) { /* the change was reported as made */
        (job->kind->tell_loss ?: job_tell_admins)(hall, job);
    } else if (job->resume && call_resume(&call, hall, job->session_id)) {
        if (job_has(job, JOB_WRITES))
            refuse(
                &call, "bad_record",
                "The server cannot change %s, because its data or its disk is damaged. Please tell whoever runs it.",
                job_subject(job).text);
        else
            refuse(
                &call, "bad_record",
                "The server cannot read %s, because its data or its disk is damaged. Please tell whoever runs it.",
                job_subject(job).text);
        call_conclude(&call);
    }
}
