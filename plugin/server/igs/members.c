/* Members, their links and their import, for a terminal. */
#include "server/hall/people/import.h"
#include "server/igs/client.h"

static void put_and_free(struct client *client, struct buffer *text)
{
    put_file(client, CODE_HELP, text->bytes);
    buffer_free(text);
}

static const char *standing_of(const struct member *member)
{
    return member->account.is_applicant ? "applicant" : role_names[member->account.role];
}

void igs_render_member(struct client *client, const struct member_view *view)
{
    const struct member *member = view->member;
    struct buffer text = {0};
    buffer_print(&text, "%s, %s%s\n", member->account.name, standing_of(member),
                 member->has_password ? "" : ", with no password yet");
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        buffer_print(&text, "  %-14s %s\n", detail_names[detail], member->details.texts[detail]);
    put_and_free(client, &text);
}

void igs_render_members(struct client *client, const struct members_view *view)
{
    const struct member_list *list = view->list;
    struct buffer text = {0};
    for (const struct member *member = list->rows; member < list->rows + list->count; member++)
        buffer_print(&text, "%-10s %-9s %3s  %s  %s\n", member->account.name, standing_of(member),
                     RANK_OF(&member->account).text, member->details.texts[DETAIL_REAL_NAME],
                     member->details.texts[DETAIL_EMAIL]);
    buffer_print(&text, "Shown: %d of %d. Waiting to be approved: %d.\n", list->count, list->total,
                 list->applicant_count);
    if (list->from + list->count < list->total)
        buffer_print(&text, "For the next ones, give %d as FROM. See help members.\n",
                     list->from + list->count);
    put_and_free(client, &text);
}

static void add_doubt_about(struct buffer *text, const struct link_base *base)
{
    if (base->is_guess)
        buffer_print(text,
                     "The address in the link is a guess. An admin can set it: configure site.url ADDRESS\n");
}

void igs_render_ticket(struct client *client, const struct ticket_view *view)
{
    const struct ticket *ticket = view->ticket;
    struct buffer text = {0};
    if (view->name)
        buffer_print(&text, "A sign-in link for %s", view->name);
    else
        buffer_print(&text, "An invitation for %d", ticket->uses);
    buffer_print(&text, ", good until %s:\n%s%s\nAt a terminal: %s %s%s\n",
                 phrase_moment(ticket->expires_unix_s).text, view->base.text, ticket->code,
                 view->name ? "redeem" : "signup NAME PASSWORD", ticket->code, view->name ? " PASSWORD" : "");
    add_doubt_about(&text, &view->base);
    put_and_free(client, &text);
}

void igs_render_registration(struct client *client, const struct registration_view *view)
{
    static const char *const rules[REGISTRATION_COUNT] = {
        [REGISTRATION_OPEN] = "Anybody may register.",
        [REGISTRATION_APPROVE] = "Anybody may register, and a moderator then approves.",
        [REGISTRATION_INVITE] = "Registering needs an invitation.",
        [REGISTRATION_CLOSED] = "Only an admin can make an account.",
    };
    if (view->is_bridged)
        put_line(client, CODE_INFO, "The old server has the accounts.");
    else
        put_line(client, CODE_INFO, "%s The shortest password has %d character%s.", rules[view->mode],
                 view->shortest_password, view->shortest_password == 1 ? "" : "s");
}

void igs_render_userdata(struct client *client, const struct userdata_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, "%s\n", view->text);
    if (view->next_from)
        buffer_print(&text, "For the next piece: userdata %s %zu\n", view->name, view->next_from);
    put_and_free(client, &text);
}

void igs_render_import(struct client *client, const struct import_view *view)
{
    const struct import *import = view->import;
    struct buffer text = {0};
    for (const struct import_row *row = import->rows; row < import->rows + import->row_count; row++)
        if (row->outcome != IMPORT_LEFT_OUT)
            buffer_print(&text, "%-10s %-9s %s  %s%s\n", row->account.name,
                         import_outcome_names[row->outcome], row->particulars.details.texts[DETAIL_REAL_NAME],
                         row->has_ticket ? view->base.text : "", row->has_ticket ? row->ticket.code : "");
    for (int i = 0; i < import->remark_count && i < MAX_REMARKS_SHOWN; i++) {
        if (import->remarks[i].line)
            buffer_print(&text, "Line %d: ", import->remarks[i].line);
        buffer_print(&text, "%s\n", remark_phrase(&import->remarks[i]).text);
    }
    buffer_print(&text, "%s\n", import_summary(import).text);
    if (!import->is_trial && !import->is_bridged)
        add_doubt_about(&text, &view->base);
    put_and_free(client, &text);
}
