/* The moderators' desk as JSON. */
#include "server/json/render.h"

static void write_report(struct buffer *out, const char *key, const struct conduct_report *report)
{
    open_object(out, key);
    write_integer(out, "id", (int64_t)report->id);
    write_integer(out, "unix_s", report->unix_s);
    write_string(out, "reporter", report->reporter);
    write_string(out, "name", report->name);
    write_integer_or_null(out, "line", (int64_t)report->line_id);
    write_string(out, "text", report->text);
    if (report->closed_unix_s) {
        open_object(out, "closed");
        write_integer(out, "unix_s", report->closed_unix_s);
        write_string(out, "by", report->closed_by);
        write_string(out, "note", report->note);
        close_object(out);
    }
    close_object(out);
}

void json_render_reports(struct buffer *out, const struct reports_view *view)
{
    write_string(out, "type", "reports");
    open_array(out, "reports");
    for (int i = 0; i < view->count; i++)
        write_report(out, NULL, &view->rows[i]);
    close_array(out);
    write_integer(out, "open", view->open_count);
    write_boolean(out, "more", view->has_more);
}

void json_render_evidence(struct buffer *out, const struct evidence_view *view)
{
    write_string(out, "type", "evidence");
    write_report(out, "report", view->report);
    write_chat_lines(out, view->lines, 0);
}

void json_render_deeds(struct buffer *out, const struct deeds_view *view)
{
    write_string(out, "type", "modlog");
    open_array(out, "entries");
    for (int i = 0; i < view->count; i++) {
        const struct deed *deed = &view->rows[i];
        open_object(out, NULL);
        write_integer(out, "id", (int64_t)deed->id);
        write_integer(out, "unix_s", deed->unix_s);
        write_string(out, "by", deed->by);
        write_string(out, "action", deed_names[deed->kind]);
        write_string(out, "name", deed->name);
        write_string(out, "reason", deed->reason);
        write_integer_or_null(out, "until_unix_s", deed->until_unix_s);
        write_integer_or_null(out, "report", (int64_t)deed->report_id);
        write_optional_string(out, "undone_by", deed->undone_unix_s ? deed->undone_by : NULL);
        write_boolean(out, "revocable", deed_can_be_undone(deed));
        close_object(out);
    }
    close_array(out);
    write_boolean(out, "more", view->has_more);
}

void json_render_sanctions(struct buffer *out, const struct sanctions_view *view)
{
    write_string(out, "type", "sanctions");
    open_array(out, "sanctions");
    for (int i = 0; i < view->count; i++) {
        const struct sanction *sanction = &view->rows[i];
        open_object(out, NULL);
        write_string(out, "kind", sanction_names[sanction->kind]);
        write_string(out, "name", sanction->name);
        write_integer_or_null(out, "until_unix_s", sanction->until_unix_s);
        write_string(out, "reason", sanction->reason);
        close_object(out);
    }
    close_array(out);
}
