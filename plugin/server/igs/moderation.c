/* The moderators' desk. */
#include <inttypes.h>

#include "server/igs/client.h"

static void describe_report(const struct conduct_report *report, struct buffer *text)
{
    buffer_print(text, "Report %" PRIu64 ", %s: %s reports %s. %s\n", report->id,
                 moment_text(report->unix_s).text, report->reporter, report->name, report->text);
    if (report->closed_unix_s)
        buffer_print(text, "    Closed by %s, %s. %s\n", report->closed_by,
                     moment_text(report->closed_unix_s).text, report->note);
}

void igs_render_reports(struct client *client, const struct reports_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, "Open reports: %d. Type evidence and a number to see one.\n", view->open_count);
    for (int i = 0; i < view->count; i++)
        describe_report(&view->rows[i], &text);
    if (view->has_more)
        buffer_print(&text, "For more, type reports %s %" PRIu64 ".\n",
                     view->rows->closed_unix_s ? "closed" : "open", view->rows[view->count - 1].id);
    put_spoken_file(client, CODE_HELP, &text);
}

void igs_render_evidence(struct client *client, const struct evidence_view *view)
{
    struct buffer text = {0};
    describe_report(view->report, &text);
    if (view->report->line_id)
        buffer_print(&text, "It points at line %" PRIu64 ".\n", view->report->line_id);
    describe_chat_lines(view->lines, &text);
    put_spoken_file(client, CODE_HELP, &text);
}

void igs_render_deeds(struct client *client, const struct deeds_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, view->count ? "The moderators' log:\n" : "The log has no such entries.\n");
    for (int i = 0; i < view->count; i++) {
        const struct deed *deed = &view->rows[i];
        buffer_print(&text, "Entry %" PRIu64 ", %s, by %s: %s %s", deed->id, moment_text(deed->unix_s).text,
                     deed->by, deed_names[deed->kind], deed->name);
        if (deed->report_id)
            buffer_print(&text, ", report %" PRIu64, deed->report_id);
        if (deed->until_unix_s)
            buffer_print(&text, ", until %s", moment_text(deed->until_unix_s).text);
        if (deed->undone_unix_s)
            buffer_print(&text, ", undone by %s", deed->undone_by);
        buffer_print(&text, ". %s\n", deed->reason);
    }
    if (view->has_more)
        buffer_print(&text, "For earlier ones, type modlog, a name or *, and %" PRIu64 ".\n",
                     view->rows[view->count - 1].id);
    put_spoken_file(client, CODE_HELP, &text);
}

/* The notices beside it say the same. */
void igs_render_sanctions(struct client *client, const struct sanctions_view *view)
{
    (void)client, (void)view;
}
