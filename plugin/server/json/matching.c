/* Challenges, conditions and the queue as JSON. */
#include <stdio.h>

#include "server/json/render.h"

void json_render_challenge(struct buffer *out, const struct challenge_view *view)
{
    write_string(out, "type", "challenge");
    write_integer(out, "number", view->number);
    write_news(out, view->news);
    write_string(out, "from", view->from);
    write_string(out, "to", view->to);
    write_string(out, "color", color_name(view->color));
    write_terms(out, "terms", view->terms);
    write_integer(out, "left_ms", view->left_ms);
}

void write_posting(struct buffer *out, const char *key, const struct posting_view *view)
{
    open_object(out, key);
    write_integer(out, "number", view->number);
    open_object(out, "host");
    write_string(out, "name", view->host->name);
    write_display_name(out, view->host->display_name);
    write_string(out, "rank", RANK_OF(view->host).text);
    close_object(out);
    write_boolean(out, "own", view->is_own);
    write_string(out, "room", view->room);
    write_string(out, "color", color_name(view->color));
    write_terms(out, "terms", view->terms);
    if (view->key)
        write_string(out, "key", view->key);
    close_object(out);
}

void json_render_posting(struct buffer *out, const struct posting_view *view)
{
    write_string(out, "type", "posting");
    write_news(out, view->news);
    write_posting(out, "posting", view);
}

void json_render_postings(struct buffer *out, const struct postings_view *view)
{
    write_string(out, "type", "postings");
    open_array(out, "postings");
    for (int i = 0; i < view->count; i++)
        write_posting(out, NULL, &view->rows[i]);
    close_array(out);
}

/* In the words that `prefer` takes back. */
static void write_value(struct buffer *out, const ta_conditions *conditions, ta_setting setting)
{
    char text[TA_SETTING_TEXT_SIZE], size[12];
    if (!ta_setting_about(setting)->is_per_board) {
        write_string(out, "value", ta_setting_format(conditions, setting, TA_19X19, text));
        return;
    }
    open_object(out, "value");
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++) {
        snprintf(size, sizeof size, "%d", ta_board_kind_size(board));
        write_string(out, size, ta_setting_format(conditions, setting, board, text));
    }
    close_object(out);
}

static void write_setting(struct buffer *out, const char *key, const ta_conditions *conditions,
                          ta_setting setting)
{
    const ta_setting_info *about = ta_setting_about(setting);
    open_object(out, key);
    write_string(out, "name", about->name);
    write_value(out, conditions, setting);
    write_string(out, "usage", about->usage);
    write_string(out, "help", about->help);
    write_integer(out, "least", about->least);
    write_integer(out, "greatest", about->greatest);
    close_object(out);
}

/* Clients of 0.1 know each row of "settings", so a later setting is a member of its own. */
void json_render_conditions(struct buffer *out, const struct conditions_view *view)
{
    write_string(out, "type", "conditions");
    write_string(out, "room", view->room);
    open_array(out, "settings");
    for (ta_setting setting = 0; setting <= TA_SETTING_BYOYOMI; setting++)
        write_setting(out, NULL, view->saved, setting);
    close_array(out);
    write_setting(out, "rules", view->saved, TA_SETTING_RULES);
}

void json_render_preview(struct buffer *out, const struct preview_view *view)
{
    write_string(out, "type", "terms");
    write_integer(out, "class", view->class_number);
    write_string(out, "color", color_name(view->color));
    write_terms(out, "terms", view->terms);
}

void json_render_presets(struct buffer *out, const struct presets_view *view)
{
    write_string(out, "type", "presets");
    open_array(out, "presets");
    for (int i = 0; i < view->count; i++)
        write_time(out, NULL, &view->rows[i]);
    close_array(out);
}

static void write_pairing(struct buffer *out, const struct pairing_view *pairing)
{
    open_object(out, "pairing");
    open_object(out, "opponent");
    write_string(out, "name", pairing->opponent->name);
    write_string(out, "rank", RANK_OF(pairing->opponent).text);
    close_object(out);
    write_string(out, "color", color_name(pairing->color));
    write_terms(out, "terms", &pairing->match->terms);
    if (pairing->may_adjust) {
        open_object(out, "adjust");
        write_time(out, "shortest", &pairing->match->shortest);
        write_time(out, "longest", &pairing->match->longest);
        close_object(out);
    } else {
        write_null(out, "adjust");
    }
    close_object(out);
}

void json_render_queue(struct buffer *out, const struct queue_view *view)
{
    static const char *const names[] = {
        [QUEUE_WAITING] = "waiting",     [QUEUE_CALLED] = "called",     [QUEUE_ADJUSTED] = "adjusted",
        [QUEUE_CONFIRMED] = "confirmed", [QUEUE_RETURNED] = "returned", [QUEUE_MATCHED] = "matched",
        [QUEUE_PLAYING] = "playing",     [QUEUE_LAPSED] = "lapsed",     [QUEUE_LEFT] = "left",
    };
    write_string(out, "type", "queue");
    write_string(out, "news", names[view->news]);
    write_string(out, "room", view->room->name);
    write_integer(out, "left_ms", view->left_ms);
    if (view->pairing)
        write_pairing(out, view->pairing);
    else
        write_null(out, "pairing");
}

void json_render_obstacles(struct buffer *out, const struct obstacles_view *view)
{
    write_string(out, "type", "obstacles");
    open_array(out, "players");
    for (const struct obstacle_row *row = view->rows; row < view->rows + view->count; row++) {
        open_object(out, NULL);
        write_string(out, "name", row->player->name);
        write_string(out, "rank", RANK_OF(row->player).text);
        write_string(out, "setting", ta_setting_about(row->setting)->name);
        write_phrase(out, &row->phrase);
        write_boolean(out, "may_widen", row->may_widen);
        close_object(out);
    }
    close_array(out);
}

void json_render_blocks(struct buffer *out, const struct name_list *view)
{
    write_string(out, "type", "blocks");
    open_array(out, "names");
    for (int i = 0; i < view->count; i++)
        write_string(out, NULL, view->rows[i].text);
    close_array(out);
}

void json_render_odds(struct buffer *out, const struct odds_view *view)
{
    write_string(out, "type", "odds");
    write_string(out, "name", view->name);
    open_array(out, "games");
    for (const struct odds_row *row = view->rows; row < view->rows + view->count; row++) {
        open_object(out, NULL);
        write_integer(out, "size", row->size);
        write_integer(out, "handicap", row->handicap);
        write_real(out, "komi", row->komi);
        write_string(out, "color", color_name(row->color));
        write_real(out, "chance", row->chance);
        close_object(out);
    }
    close_array(out);
}
