/* Members, their links and their import as JSON. */
#include "common/util.h"
#include "server/hall/people/import.h"
#include "server/json/render.h"

static void write_member(struct buffer *out, const char *key, const struct member *member)
{
    const struct account *account = &member->account;
    open_object(out, key);
    write_string(out, "name", account->name);
    write_string(out, "role", role_names[account->role]);
    write_string(out, "rank", RANK_OF(account).text);
    write_integer(out, "class", account->class_number);
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        write_string(out, detail_names[detail], member->details.texts[detail]);
    write_integer(out, "created_unix_s", member->created_unix_s);
    write_boolean(out, "has_password", member->has_password);
    write_boolean(out, "applicant", account->is_applicant);
    close_object(out);
}

void json_render_member(struct buffer *out, const struct member_view *view)
{
    write_string(out, "type", "member");
    write_member(out, "member", view->member);
}

void json_render_members(struct buffer *out, const struct members_view *view)
{
    const struct member_list *list = view->list;
    write_string(out, "type", "members");
    open_array(out, "members");
    for (int i = 0; i < list->count; i++)
        write_member(out, NULL, &list->rows[i]);
    close_array(out);
    write_integer(out, "total", list->total);
    write_integer(out, "applicants", list->applicant_count);
    write_integer_or_null(out, "next_from",
                          list->from + list->count < list->total ? list->from + list->count : 0);
}

static void write_link_base(struct buffer *out, const struct link_base *base)
{
    write_string(out, "link_base", base->text);
    write_flag(out, "base_is_guess", base->is_guess);
}

void json_render_ticket(struct buffer *out, const struct ticket_view *view)
{
    write_string(out, "type", "link");
    write_string(out, "kind", ticket_names[view->ticket->kind]);
    write_string(out, "name", view->name);
    write_link_base(out, &view->base);
    write_string(out, "code", view->ticket->code);
    write_integer(out, "uses", view->ticket->uses);
    write_integer(out, "expires_unix_s", view->ticket->expires_unix_s);
}

void json_render_registration(struct buffer *out, const struct registration_view *view)
{
    write_string(out, "type", "registration");
    write_string(out, "mode", view->is_bridged ? "upstream" : registration_names[view->mode]);
    write_integer(out, "shortest_password", view->shortest_password);
    write_boolean(out, "mail", view->has_mail);
}

void json_render_userdata(struct buffer *out, const struct userdata_view *view)
{
    write_string(out, "type", "userdata");
    write_string(out, "name", view->name);
    write_string(out, "text", view->text);
    write_integer_or_null(out, "next_from", (int64_t)view->next_from);
}

static void write_imported(struct buffer *out, const struct import_row *row)
{
    open_object(out, NULL);
    write_integer(out, "line", row->line);
    write_string(out, "outcome", import_outcome_names[row->outcome]);
    write_string(out, "name", row->account.name);
    write_string(out, "real_name", row->particulars.details.texts[DETAIL_REAL_NAME]);
    write_string(out, "email", row->particulars.details.texts[DETAIL_EMAIL]);
    write_string(out, "rank", RANK_OF(&row->account).text);
    write_optional_string(out, "code", row->has_ticket ? row->ticket.code : NULL);
    close_object(out);
}

static void write_remark(struct buffer *out, const struct remark *remark)
{
    struct phrase phrase = remark_phrase(remark);
    open_object(out, NULL);
    write_integer_or_null(out, "line", remark->line);
    write_boolean(out, "problem", remark_is_problem(remark));
    write_string(out, "text", phrase.text);
    write_phrase(out, &phrase);
    close_object(out);
}

void json_render_import(struct buffer *out, const struct import_view *view)
{
    const struct import *import = view->import;
    struct phrase summary = import_summary(import);
    write_string(out, "type", "import");
    write_boolean(out, "trial", import->is_trial);
    write_string(out, "text", summary.text);
    write_phrase(out, &summary);
    write_integer(out, "left_out", import_count(import, IMPORT_LEFT_OUT));
    write_link_base(out, &view->base);
    open_array(out, "rows");
    for (int i = 0; i < import->row_count; i++)
        if (import->rows[i].outcome != IMPORT_LEFT_OUT)
            write_imported(out, &import->rows[i]);
    close_array(out);
    open_array(out, "remarks");
    for (int i = 0; i < min_int(import->remark_count, MAX_REMARKS_SHOWN); i++)
        write_remark(out, &import->remarks[i]);
    close_array(out);
    write_integer(out, "remark_total", import->remark_count);
}
