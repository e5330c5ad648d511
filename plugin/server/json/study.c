/* Studies as JSON. */
#include "common/util.h"
#include "server/json/render.h"

static void write_card(struct buffer *out, const struct study_card *card)
{
    write_integer(out, "id", (int64_t)card->id);
    write_string(out, "title", card->title);
    write_string(out, "owner", card->owner);
    write_string(out, "access", study_access_names[card->access]);
    write_integer_or_null(out, "game", (int64_t)card->game_id);
    write_integer(out, "width", card->width);
    write_integer(out, "height", card->height);
    write_integer(out, "node_count", card->node_count);
    write_integer(out, "changed_unix_s", card->changed_unix_s);
}

static void write_card_object(struct buffer *out, const struct study_card *card)
{
    open_object(out, "study");
    write_card(out, card);
    close_object(out);
}

static void write_powers(struct buffer *out, unsigned powers)
{
    static const char *const names[] = {"black", "white", "control", "barred", "owner"};
    open_array(out, "powers");
    for (size_t i = 0; i < LENGTH(names); i++)
        if (powers & 1U << i)
            write_string(out, NULL, names[i]);
    close_array(out);
}

static void write_line_end(struct buffer *out, const struct study_line *line)
{
    write_grid(out, "stones", &line->board, line->board.stones);
    write_string(out, "turn", color_name(line->turn));
    write_integer(out, "move_number", line->move_number);
}

static void write_state(struct buffer *out, const struct study_view *study)
{
    write_integer(out, "current", study->card->current);
    write_boolean(out, "can_undo", study->can_undo);
    write_boolean(out, "can_redo", study->can_redo);
}

/* Whom the owner has only invited, or barred, is the owner's business. */
static void write_members(struct buffer *out, const struct study_view *study)
{
    open_array(out, "members");
    for (int i = 0; i < study->members->count; i++) {
        const struct study_member *member = &study->members->at[i];
        if (!(study->powers & POWER_OWNER) && !(member->powers & (POWER_SEATED | POWER_CONTROL)))
            continue;
        open_object(out, NULL);
        write_string(out, "name", member->name);
        write_powers(out, member->powers);
        close_object(out);
    }
    close_array(out);
}

void json_render_study(struct buffer *out, const struct study_board_view *view)
{
    static const char *const showings[] = {"opened", "refreshed", "moves", "settings"};
    const struct study_view *study = &view->study;
    write_string(out, "type", "study");
    write_string(out, "showing", showings[view->showing]);
    write_card_object(out, study->card);
    write_string(out, "key", *study->card->key ? study->card->key : NULL);
    write_boolean(out, "all_have_control", study->card->all_have_control);
    write_powers(out, study->powers);
    write_members(out, study);
    write_state(out, study);
    write_line_end(out, study->line);
}

static void write_node(struct buffer *out, const struct nodes *nodes, ta_node node)
{
    const char *name, *value;
    open_object(out, NULL);
    write_integer(out, "id", node);
    write_integer_or_null(out, "parent", ta_tree_parent(nodes->tree, node));
    write_integer(out, "rank", nodes_rank(nodes, node));
    open_object(out, "sgf");
    for (int i = 0; (name = ta_tree_property(nodes->tree, node, i)); i++) {
        open_array(out, name);
        for (int k = 0; (value = ta_tree_value(nodes->tree, node, name, k)); k++)
            write_string(out, NULL, value);
        close_array(out);
    }
    close_object(out);
    close_object(out);
}

void json_render_study_nodes(struct buffer *out, const struct study_nodes_view *view)
{
    write_string(out, "type", "study_nodes");
    write_integer(out, "study", (int64_t)view->study.card->id);
    write_integer(out, "from", view->from);
    write_integer_or_null(out, "next", view->has_more ? view->to : 0);
    open_array(out, "nodes");
    for (ta_node node = view->from; node < view->to; node++)
        if (ta_tree_has(view->study.nodes->tree, node))
            write_node(out, view->study.nodes, node);
    close_array(out);
}

void json_render_study_change(struct buffer *out, const struct study_change_view *view)
{
    int count = view->is_too_large ? 0 : view->images->count;
    write_string(out, "type", "study_change");
    write_integer(out, "study", (int64_t)view->study.card->id);
    write_string(out, "by", view->by);
    write_state(out, &view->study);
    write_flag(out, "reload", view->is_too_large);
    open_array(out, "nodes");
    for (int i = 0; i < count; i++)
        if (view->images->at[i].text)
            write_node(out, view->study.nodes, view->images->at[i].node);
    close_array(out);
    /* What an edit deletes is one branch, and its top comes first. */
    bool deletes = count && !view->images->at->text;
    write_integer_or_null(out, "deleted", deletes ? view->images->at->node : 0);
}

void json_render_study_presence(struct buffer *out, const struct study_presence_view *view)
{
    write_string(out, "type", "study_presence");
    write_integer(out, "study", (int64_t)view->id);
    write_string(out, "name", view->account->name);
    write_boolean(out, "here", view->is_here);
}

void json_render_study_people(struct buffer *out, const struct study_people_view *view)
{
    write_string(out, "type", "study_people");
    write_integer(out, "study", (int64_t)view->study.card->id);
    open_array(out, "names");
    for (int i = 0; i < view->study.audience_count; i++)
        write_string(out, NULL, view->rows[i]->name);
    close_array(out);
}

void json_render_study_exit(struct buffer *out, const struct study_exit_view *view)
{
    static const char *const reasons[] = {"asked", "sent_out", "deleted", "playing", "changed"};
    write_string(out, "type", "study_exit");
    write_integer(out, "study", (int64_t)view->id);
    write_string(out, "reason", reasons[view->exit]);
}

void json_render_study_invitation(struct buffer *out, const struct study_invitation_view *view)
{
    write_string(out, "type", "study_invitation");
    write_card_object(out, view->card);
    write_string(out, "from", view->from);
}

void json_render_studies(struct buffer *out, const struct studies_view *view)
{
    write_string(out, "type", "studies");
    open_array(out, "studies");
    for (int i = 0; i < view->count; i++) {
        open_object(out, NULL);
        write_card(out, &view->rows[i].card);
        write_integer(out, "people", view->rows[i].audience_count);
        close_object(out);
    }
    close_array(out);
}

void json_render_study_sgf(struct buffer *out, const struct study_sgf_view *view)
{
    write_string(out, "type", "study_sgf");
    write_integer(out, "study", (int64_t)view->id);
    write_integer(out, "version", (int64_t)view->version);
    write_string(out, "sgf", view->text);
    write_integer_or_null(out, "next", view->next_piece);
}

void json_render_variation(struct buffer *out, const struct variation_view *view)
{
    write_string(out, "type", "variation");
    write_line_end(out, view->line);
}
