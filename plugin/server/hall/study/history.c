/* Every change of a study's nodes is a list of their images before and after it. The same lists are stored,
 * sent, and put back for an undo. Everybody shares one history, so each step back fits the tree exactly. */
#include <stdlib.h>

#include "server/hall/study/inside.h"

enum {
    MAX_HISTORY_BYTES = 1 << 20, /* but the latest edit is kept, whatever its size */
    MAX_SENT_BYTES = 128 << 10,  /* of one change */
    LAST_NODE = 2000000,         /* the largest number that a command takes */
};

static void put_all(struct study *study, const struct images *images)
{
    for (int i = 0; i < images->count; i++)
        ASSERT_OK(nodes_put(&study->nodes, &images->at[i]));
}

static void publish(struct call *call, struct study *study, const struct images *images, ta_node current)
{
    struct study_line earlier = study->line;
    study->card.current = current;
    line_find(&study->line, study->nodes.tree, current);
    study_store(study, images, NULL);
    size_t sent_bytes = 0;
    for (int i = 0; i < images->count; i++)
        sent_bytes += images->at[i].text ? sizeof images->at[i] + strlen(images->at[i].text) : 2;
    audience_tell(call->hall, &study->audience,
                  MESSAGE(MESSAGE_STUDY_CHANGE,
                          .study_change = {study_view_of(study, NULL), &earlier, images,
                                           sent_bytes > MAX_SENT_BYTES, call->player->account.name}));
}

void study_step_to(struct call *call, ta_node node)
{
    publish(call, player_study(call->player), &(struct images){0}, node);
}

/* ---- Making an edit ---- */

void edit_touch(struct edit *edit, const struct study *study, ta_node node)
{
    images_add(&edit->before, nodes_image(&study->nodes, node));
}

ta_node edit_add_node(struct edit *edit, struct study *study, ta_node parent)
{
    const ta_tree *tree = study->nodes.tree;
    struct node_image image = {study->nodes.highest + 1, parent, .text = (char[]){";"}};
    for (ta_node child = ta_tree_first_child(tree, parent); child; child = ta_tree_next_sibling(tree, child))
        image.rank = nodes_rank(&study->nodes, child) + 1;
    edit_touch(edit, study, image.node);
    ASSERT_OK(nodes_put(&study->nodes, &image));
    return image.node;
}

static void edit_free(struct edit *edit)
{
    images_free(&edit->before);
    images_free(&edit->after);
}

void edit_abandon(struct edit *edit, struct study *study)
{
    put_all(study, &edit->before);
    edit_free(edit);
}

static void remember(struct study *study, const struct edit *edit)
{
    while (study->edit_count > study->done_count)
        edit_free(&study->edits[--study->edit_count]);
    size_t bytes = edit->before.bytes + edit->after.bytes;
    int kept = 0;
    for (; kept < study->edit_count && kept + 1 < MAX_UNDONE_EDITS; kept++) {
        const struct edit *older = &study->edits[study->edit_count - 1 - kept];
        bytes += older->before.bytes + older->after.bytes;
        if (bytes > MAX_HISTORY_BYTES)
            break;
    }
    int dropped = study->edit_count - kept;
    for (int i = 0; i < dropped; i++)
        edit_free(&study->edits[i]);
    memmove(study->edits, study->edits + dropped, kept * sizeof *edit);
    study->edits[kept] = *edit;
    study->edit_count = study->done_count = kept + 1;
}

static bool are_alike(const struct node_image *one, const struct node_image *other)
{
    return one->rank == other->rank && strcmp(one->text ?: "", other->text ?: "") == 0;
}

void edit_commit(struct call *call, struct edit *edit, ta_node current)
{
    struct study *study = player_study(call->player);
    struct phrase excess = {0};
    bool fits = true, has_changed = false;
    for (int i = 0; i < edit->before.count; i++)
        if (ta_tree_has(study->nodes.tree, edit->before.at[i].node))
            nodes_weigh(&study->nodes, edit->before.at[i].node);
    for (int i = 0; i < edit->before.count; i++) {
        struct node_image image = nodes_image(&study->nodes, edit->before.at[i].node);
        images_add(&edit->after, image);
        has_changed |= !are_alike(&image, &edit->before.at[i]);
        fits = fits && (!image.text || nodes_check(&study->nodes, image.node, &excess));
        if (image.node > LAST_NODE) {
            excess =
                phrase_print("This study can take no more moves. Download it, and upload it as a new one.");
            fits = false;
        }
    }
    if (!fits) {
        edit_abandon(edit, study);
        refuse(call, "study_full", "%p", &excess);
    } else if (has_changed) {
        remember(study, edit);
        publish(call, study, &edit->after, current);
    } else {
        edit_free(edit);
        study_step_to(call, current);
    }
}

/* ---- Undo ---- */

void history_free(struct study *study)
{
    for (int i = 0; i < study->edit_count; i++)
        edit_free(&study->edits[i]);
}

void run_study_undo(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL);
    if (study && !study->done_count) {
        refuse(call, "no_edit", "There is no change to undo.");
    } else if (study) {
        const struct edit *edit = &study->edits[--study->done_count];
        put_all(study, &edit->before);
        publish(call, study, &edit->before, edit->from);
    }
}

void run_study_redo(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL);
    if (study && study->done_count == study->edit_count) {
        refuse(call, "no_edit", "There is no change to redo.");
    } else if (study) {
        const struct edit *edit = &study->edits[study->done_count++];
        put_all(study, &edit->after);
        publish(call, study, &edit->after, edit->to);
    }
}
