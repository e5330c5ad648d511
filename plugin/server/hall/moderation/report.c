/* Reports of conduct. Only in one does a moderator see private talk, and then only the reporter's own. */
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

static void free_reading(struct job *job)
{
    free(report_reading_of(job)->rows);
    free(report_reading_of(job)->lines.rows);
}

#define WITH_READING .data_size = sizeof(struct report_reading), .free = free_reading, .about = "the reports"
const struct job_kind job_list_reports = {AT_STORE, WITH_READING};
const struct job_kind job_read_evidence = {AT_STORE, WITH_READING};
const struct job_kind job_file_report = {AT_STORE, JOB_WRITES, sizeof(struct filing), .about = "the reports"};
const struct job_kind job_resolve_report = {AT_STORE, JOB_WRITES, sizeof(struct resolution),
                                            .about = "the reports"};

/* ---- Making one ---- */

static void report_announce(struct hall *hall, const struct conduct_report *report)
{
    LOG(hall, "report %" PRIu64 " was made", report->id);
    const struct phrase *news = PHRASE("%s has reported %s.\tType evidence %ju to see it.", report->reporter,
                                       report->name, report->id);
    LIST_EACH (player, &hall->players, struct player, in_hall) {
        enum role role = player->account.role;
        if (role == ROLE_ADMIN ||
            (role == ROLE_MODERATOR && strcasecmp(player->account.name, report->name) != 0))
            player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "report", .phrase = news));
    }
    policy_hears(hall, &(struct happening){REPORT_MADE, .report = report});
}

static void announce_filing(struct hall *hall, struct job *job)
{
    if (filing_of(job)->outcome == FILED)
        report_announce(hall, &filing_of(job)->report);
}

static void after_filing(struct call *call, struct job *job)
{
    const struct filing *filing = filing_of(job);
    switch (filing->outcome) {
    case FILED:
    case FILING_REPEATED:
        notice(call, "Your report has gone to the moderators. %s is not told who made it.",
               filing->report.name);
        break;
    case FILING_OF_NOBODY:
        if (filing->report.line_id)
            refuse(call, "bad_argument", "That line is no longer kept, or is not yours to read.");
        else
            refuse(call, "no_player", "Nobody has that name.");
        break;
    case FILING_OF_SELF:
        refuse(call, "bad_argument", "You cannot report yourself.");
        break;
    case FILING_TOO_MANY:
        refuse(call, "too_many", "Too many reports are waiting for a moderator. Please try again later.");
        break;
    }
}

static void file_report(struct call *call, const char *name, uint64_t line_id)
{
    const char *text = call_word(call, "text") ?: "";
    if (!chat_check_length(call, text))
        return;
    const struct player *accused = player_find(call->hall, name);
    struct job *job = job_new(&job_file_report);
    struct filing *filing = filing_of(job);
    filing->report = (struct conduct_report){.unix_s = hall_unix_s(call->hall), .line_id = line_id};
    filing->reporter = speaker_of(call->player);
    filing->is_accused_here = accused;
    COPY_TEXT(filing->report.reporter, call->player->account.name);
    COPY_TEXT(filing->report.name, accused ? accused->account.name : name);
    COPY_TEXT(filing->report.text, text);
    size_t count = 0;
    if (call->player->attendance)
        filing->watched[count++] = call->player->attendance->audience->chat_place;
    LIST_EACH (watch, &call->player->watches, const struct watch, of_player)
        if (*watch->audience->chat_place.text && count < LENGTH(filing->watched))
            filing->watched[count++] = watch->audience->chat_place;
    job->follow_up = announce_filing;
    call_defer(call, job, after_filing);
}

static void run_report(struct call *call)
{
    if (name_is_valid(call_word(call, "name")))
        file_report(call, call_word(call, "name"), 0);
    else
        refuse(call, "no_player", "Nobody has that name.");
}

static void run_reportline(struct call *call)
{
    file_report(call, "", call_argument(call, "line")->id);
}

/* ---- The desk ---- */

static struct job *reading_job(const struct call *call, const struct job_kind *kind, uint64_t from)
{
    struct job *job = job_new(kind);
    COPY_TEXT(report_reading_of(job)->barred, call_barred_name(call));
    report_reading_of(job)->from = from;
    return job;
}

static void after_list(struct call *call, struct job *job)
{
    const struct report_reading *list = report_reading_of(job);
    reply(call,
          MESSAGE(MESSAGE_REPORTS, .reports = {list->rows, list->count, list->open_count, list->has_more}));
}

static void run_reports(struct call *call)
{
    const char *which = call_word(call, "which") ?: "open";
    bool wants_closed = strcasecmp(which, "closed") == 0;
    if (!wants_closed && strcasecmp(which, "open") != 0) {
        refuse(call, "bad_argument", "Name open or closed.");
        return;
    }
    struct job *job = reading_job(call, &job_list_reports, call_argument(call, "after")->id);
    report_reading_of(job)->wants_closed = wants_closed;
    call_defer(call, job, after_list);
}

static void after_evidence(struct call *call, struct job *job)
{
    const struct report_reading *reading = report_reading_of(job);
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_EVIDENCE, .evidence = {reading->rows, reading->lines}));
    else
        refuse(call, "no_report", "There is no such report.");
}

static void run_evidence(struct call *call)
{
    call_defer(call, reading_job(call, &job_read_evidence, call_argument(call, "report")->id),
               after_evidence);
}

static void tell_reporter(struct hall *hall, struct job *job)
{
    const struct resolution *resolution = resolution_of(job);
    const struct player *reporter = player_find(hall, resolution->reporter.name);
    if (job->succeeded && reporter && reporter->account.identity == resolution->reporter.identity)
        player_tell(reporter, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "report_resolved",
                                      .phrase = PHRASE("A moderator has dealt with your report about %s.",
                                                       resolution->deed.name)));
}

static void after_resolution(struct call *call, struct job *job)
{
    if (job->succeeded)
        report_done(call, "Report %ju is closed.", resolution_of(job)->deed.report_id);
    else
        refuse(call, "no_report", "There is no such report, or it is closed already.");
}

static void run_resolve(struct call *call)
{
    const char *note = call_word(call, "note") ?: "";
    if (!call_check_reason(call, note))
        return;
    struct job *job = job_new(&job_resolve_report);
    struct resolution *resolution = resolution_of(job);
    resolution->deed = (struct deed){DEED_RESOLVE, .report_id = call_argument(call, "report")->id};
    deed_sign(call, &resolution->deed);
    COPY_TEXT(resolution->deed.reason, note);
    COPY_TEXT(resolution->barred, call_barred_name(call));
    job->follow_up = tell_reporter;
    call_defer(call, job, after_resolution);
}

// clang-format off
const struct command report_commands[] = {
    {"report", NULL, FOR_PLAYERS, run_report,
     "Report somebody to the moderators, and say why.\n"
     "They get your private conversation with that person, and what the person has lately said in public.",
     {NEED("name", WORD), MAY("text", TEXT)}, COMMAND_WORKS_IN_CHAT, .since = RELEASE_0_2},
    {"reportline", NULL, FOR_PLAYERS, run_reportline,
     "Report a line of chat by its number in chatlog. The moderators also get the lines around it.",
     {NEED("line", SERIAL), MAY("text", TEXT)}, .since = RELEASE_0_2},
    {"reports", NULL, FOR_MODERATORS, run_reports,
     "List the open reports, the earliest first, or the closed ones, the latest first.\n"
     "WHICH is open or closed. AFTER is the number of the last one that you have seen.",
     {MAY("which", WORD), MAY("after", SERIAL)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"evidence", NULL, FOR_MODERATORS, run_evidence,
     "Show a report, with the chat that it carries.",
     {NEED("report", SERIAL)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"resolve", NULL, FOR_MODERATORS, run_resolve,
     "Close a report. The note is for other moderators.",
     {NEED("report", SERIAL), MAY("note", TEXT)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
