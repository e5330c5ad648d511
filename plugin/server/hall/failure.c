/* Jobs that the store could not do, since its data is damaged where they needed it. */
#include <inttypes.h>
#include <stdio.h>

#include "server/hall/inside.h"

static struct subject subject_named(const char *what, const char *name)
{
    struct subject subject;
    snprintf(subject.text, sizeof subject.text, "%s%s", what, name);
    return subject;
}

static struct subject subject_numbered(uint64_t game_id)
{
    struct subject subject;
    snprintf(subject.text, sizeof subject.text, "game %" PRIu64, game_id);
    return subject;
}

struct subject job_subject(const struct job *job)
{
    if (job->failed_game)
        return subject_numbered(job->failed_game);
    switch (job->kind) {
    case JOB_APPEND:
        return subject_numbered(job->entry.game);
    case JOB_OPEN_GAME:
    case JOB_CLOSE_GAME:
    case JOB_READ_GAME:
    case JOB_READ_CASE:
    case JOB_APPEAL:
    case JOB_VOTE:
    case JOB_CORRECT_RESULT:
        return job->game.card.id ? subject_numbered(job->game.card.id)
                                 : subject_named("the list of games", "");
    case JOB_READ_EARLIEST_CASE:
    case JOB_LIST_CASES:
        return subject_named("the list of cases", "");
    case JOB_LIST_RESULTS:
    case JOB_TAKE_MISSED:
        return subject_named("the results of ", job->results.name);
    case JOB_LIST_RATINGS:
        return subject_named("the ratings of ", job->history.account.name);
    case JOB_FIND_ACCOUNT:
    case JOB_CREATE_ACCOUNT:
    case JOB_KEEP_ACCOUNT:
    case JOB_SAVE_TOGGLES:
    case JOB_SET_CLASS:
    case JOB_SET_ROLE:
        return subject_named("the account ", job->login.account.name);
    case JOB_SET_PASSWORD:
        return subject_named("the new password of ", job->login.account.name);
    case JOB_FIND_TOKEN:
        return subject_named("a browser's login", "");
    case JOB_SAVE_TOKEN:
    case JOB_FORGET_TOKENS:
        return subject_named("the browser logins of ", job->login.account.name);
    case JOB_READ_PROFILE:
    case JOB_SAVE_PROFILE:
        return subject_named("saved conditions and blocks", "");
    case JOB_SAVE_SANCTION:
    case JOB_LIFT_SANCTION:
        return subject_named("the mute or ban of ", job->sanction.name);
    case JOB_SAVE_STATE:
        return subject_named("the policies' value ", job->state.key);
    case JOB_READ_TOURNEY_LOG:
    case JOB_SAVE_TOURNEY:
    case JOB_DELETE_TOURNEY:
        return subject_named("event ", job->tourney.name);
    case JOB_READ_SCORESHEET:
    case JOB_SAVE_SCORESHEET:
        return subject_named("a scoresheet of event ", job->tourney.name);
    default:
        return subject_named("some data", "");
    }
}

/* ---- Changes that were reported as made ---- */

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

static void tell_player(const struct job *job, const struct player *player)
{
    if (player && player->session)
        job_tell_unsaved(job, player->session);
}

static void tell_both_players(struct hall *hall, const struct job *job, const struct game_card *card)
{
    EACH_COLOR (color)
        tell_player(job, player_find(hall, card->sides[color].name));
}

static bool is_concerned(const struct job *job, const struct tourney *tourney, const struct player *player)
{
    if (job->kind == JOB_SAVE_PROFILE)
        return player->account.identity == job->profile.identity;
    return player->account.role == ROLE_ADMIN || (tourney && tourney_number_of(tourney, player));
}

static void tell_all_concerned(struct hall *hall, const struct job *job)
{
    bool is_of_tourney = job->kind == JOB_SAVE_TOURNEY || job->kind == JOB_SAVE_SCORESHEET;
    struct tourney *tourney = is_of_tourney ? hall_tourney(hall, job->tourney.name) : NULL;
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (is_concerned(job, tourney, player))
            tell_player(job, player);
    /* No later change could be replayed. */
    if (tourney && job->kind == JOB_SAVE_TOURNEY) {
        tourney->is_damaged = true;
        timers_set(&hall->timers, &tourney->timer, TA_NEVER);
    }
}

static void tell_of_loss(struct hall *hall, const struct job *job)
{
    switch (job->kind) {
    case JOB_APPEND: /* if it was the last line, the closing fails too, and tells them */
        if (hall_game(hall, job->entry.game))
            tell_both_players(hall, job, &hall_game(hall, job->entry.game)->card);
        break;
    case JOB_OPEN_GAME:
    case JOB_CLOSE_GAME:
        tell_both_players(hall, job, &job->game.card);
        break;
    case JOB_KEEP_ACCOUNT:
    case JOB_SAVE_TOGGLES:
    case JOB_SAVE_TOKEN:
    case JOB_FORGET_TOKENS:
        tell_player(job, player_find(hall, job->login.account.name));
        break;
    case JOB_SET_PASSWORD:
        if (map_get(&hall->sessions_by_id, job->session_id))
            job_tell_unsaved(job, map_get(&hall->sessions_by_id, job->session_id));
        break;
    default:
        tell_all_concerned(hall, job);
    }
}

/* ---- Commands that wait ---- */

static void answer(struct call *call, const struct job *job)
{
    if (job->kind == JOB_READ_PROFILE) /* the player is in, and can do without */
        notice(call, "Your saved conditions and blocks cannot be read, so they do not apply. Changes to them "
                     "will not be kept. Please tell whoever runs the server.");
    else if (job_writes(job))
        refuse(
            call, "bad_record",
            "The server cannot change %s, because its data or its disk is damaged. Please tell whoever runs it.",
            job_subject(job).text);
    else
        refuse(
            call, "bad_record",
            "The server cannot read %s, because its data or its disk is damaged. Please tell whoever runs it.",
            job_subject(job).text);
    conclude(call);
}

void job_fail(struct hall *hall, struct job *job)
{
    struct call call;
    if (job->kind == JOB_READ_EARLIEST_CASE || job->kind == JOB_LAPSE_CASE) {
        job->game.has_closed = false;
        job->follow_up(hall, job); /* which goes on to the other cases */
    } else if (!job->resume && job_writes(job)) {
        tell_of_loss(hall, job);
    } else if (job->resume && call_resume(&call, hall, job->session_id)) {
        answer(&call, job);
    }
}
