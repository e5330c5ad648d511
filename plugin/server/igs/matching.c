/* Challenges, conditions and the queue. Clients know the lines of a challenge and a seek; the rest is text
 * for a person. */
#include <stdio.h>
#include <string.h>

#include "server/hall/notation.h"
#include "server/igs/client.h"

/* ---- Challenges ---- */

static const char *const color_words[] = {"Black", "White", "drawn"};
static const char color_letters[] = "BWN";

/* The "Use <...>" line is what opens a client's dialog. `own` is the colour of whoever reads it. */
void put_nmatch_invitation(struct client *client, const char *name, ta_color own, const ta_terms *terms)
{
    struct nmatch_time time = nmatch_time_shown(&terms->time, dialog_of(client));
    struct buffer words = {0};
    buffer_print(&words, "%c %d %d %d %d %d %d %d 0", color_letters[own], terms->handicap, terms->width,
                 time.main_s, time.period_s, time.stones, time.blocks, time.block_s);
    put_text(client, CODE_INFO, "NMatch requested with %s(%s).", name, words.bytes);
    put_text(client, CODE_INFO, "Use <nmatch %s %s> or <decline %s> to respond.", name, words.bytes, name);
    buffer_free(&words);
}

static void put_match_invitation(struct client *client, const char *name, ta_color own, const ta_terms *terms)
{
    struct match_time time = match_time_nearest(&terms->time);
    put_text(client, CODE_INFO, "Match [%dx%d] in %d minutes requested with %s as %s.", terms->width,
             terms->width, time.main_minutes, name, color_words[ta_opponent(own)]);
    put_text(client, CODE_INFO, "Use <match %s %c %d %d %d> or <decline %s> to respond.", name,
             color_letters[own], terms->width, time.main_minutes, time.overtime_minutes, name);
}

/* One cgoban or q5Go tells another the rest in these words. Without them its dialog would show a komi of its
 * own, and cgoban's an even game. q5Go takes them only from the opponent. */
static void put_wishes(struct client *client, const char *name, const ta_terms *terms)
{
    put_line(client, CODE_TELL, "*%s*: CLIENT: <cgoban 1.9.14> match %s wants handicap %d, komi %g%s",
             client->is_q5go ? name : "Tachiai", name, terms->handicap, terms->komi,
             client->is_q5go && !terms->rules.rated ? ", free" : "");
}

static void put_invitation(struct client *client, const struct challenge_view *view)
{
    const ta_terms *terms = view->terms;
    const char *name = view->from;
    ta_color own = view->color == TA_NONE ? TA_NONE : ta_opponent(view->color);
    bool fits_match = match_time_is_exact(&terms->time) && !terms->handicap && own != TA_NONE;
    if (terms->width != terms->height || (!fits_match && !client->is_coded))
        return;
    if (client->is_q5go || (!fits_match && reader_has(client, TOGGLE_NMATCH)))
        put_nmatch_invitation(client, name, own, terms);
    else /* which knows no draw for colours; the board will show how that fell */
        put_match_invitation(client, name, own == TA_NONE ? TA_BLACK : own, terms);
    if (client->is_coded && (client->is_q5go || !reader_has(client, TOGGLE_NMATCH)))
        put_wishes(client, name, terms);
}

static void put_new_challenge(struct client *client, const struct challenge_view *view)
{
    bool is_sender = view->is_own;
    const char *other = is_sender ? view->to : view->from;
    ta_color others = view->color == TA_NONE || !is_sender ? view->color : ta_opponent(view->color);
    struct buffer terms = {0};
    narrate_terms(view->terms, &terms);
    if (others == TA_NONE)
        buffer_print(&terms, "; colours are drawn");
    else
        buffer_print(&terms, "; %s is %s", other, color_words[others]);

    if (!is_sender)
        put_invitation(client, view);
    else if (client->is_coded && !client->is_q5go) /* which would tell the opponent its dialog's komi */
        put_text(client, CODE_INFO, "Requesting match in %d min with %s as %s.",
                 match_time_nearest(&view->terms->time).main_minutes, other, color_words[others]);
    put_text(client, CODE_INFO, is_sender ? "You offer %s a game: %s." : "%s offers you a game: %s.", other,
             terms.bytes);
    if (!is_sender && !client->is_coded)
        put_text(client, CODE_INFO, "To play, type accept %s.%s", other,
                 reader_has(client, TOGGLE_BELL) ? "\a" : "");
    buffer_free(&terms);
}

/* Either of the first two sentences closes a client's dialog. */
void igs_render_challenge(struct client *client, const struct challenge_view *view)
{
    bool is_sender = view->is_own;
    const char *other = is_sender ? view->to : view->from;
    enum news news = view->news;
    if (terms_are_slow(view->terms))
        put_slow_challenge(client, view);
    else if (news == NEWS_BEGAN)
        put_new_challenge(client, view);
    else if (is_sender && (news == NEWS_DECLINED || (news == NEWS_LAPSED && client->is_coded)))
        put_text(client, CODE_INFO, "%s declines your request for a match.", other);
    else if (!is_sender && (news == NEWS_WITHDRAWN || (news == NEWS_LAPSED && client->is_coded)))
        put_text(client, CODE_INFO, "%s withdraws the match offer.", other);
    else if (news == NEWS_DECLINED || news == NEWS_WITHDRAWN)
        put_text(client, CODE_INFO,
                 is_sender ? "You withdraw your offer to %s." : "You decline the match offer from %s.",
                 other);
    if (news == NEWS_LAPSED)
        put_text(client, CODE_INFO, "The offer between you and %s was not answered in time.", other);
}

/* ---- Conditions ---- */

static bool is_alike_on_all_boards(const ta_conditions *conditions, ta_setting setting)
{
    char first[TA_SETTING_TEXT_SIZE], other[TA_SETTING_TEXT_SIZE];
    ta_setting_format(conditions, setting, TA_19X19, first);
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++)
        if (strcmp(ta_setting_format(conditions, setting, board, other), first) != 0)
            return false;
    return true;
}

void igs_render_conditions(struct client *client, const struct conditions_view *view)
{
    const ta_conditions *conditions = view->saved;
    struct buffer text = {0};
    char value[TA_SETTING_TEXT_SIZE];
    buffer_print(&text, "In room %s you prefer:\n", view->room);
    const ta_setting_info *about;
    for (ta_setting setting = 0; (about = ta_setting_about(setting)); setting++) {
        if (view->changed >= 0 && view->changed != (int)setting)
            continue;
        bool is_alike = is_alike_on_all_boards(conditions, setting);
        buffer_print(&text, "  %-10s %-16s %s\n", about->name,
                     is_alike ? ta_setting_format(conditions, setting, TA_19X19, value) : "", about->help);
        for (ta_board_kind board = 0; !is_alike && board < TA_BOARD_KINDS; board++)
            buffer_print(&text, "     %2dx%-4d %s\n", ta_board_kind_size(board), ta_board_kind_size(board),
                         ta_setting_format(conditions, setting, board, value));
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

static void narrate_offer(ta_color own, const ta_terms *terms, struct buffer *text)
{
    narrate_terms(terms, text);
    buffer_print(text, own == TA_NONE    ? "; colours are drawn"
                       : own == TA_BLACK ? "; you are Black"
                                         : "; you are White");
}

static void put_posting(struct client *client, const struct posting_view *view)
{
    struct buffer terms = {0};
    narrate_offer(view->is_own || view->color == TA_NONE ? view->color : ta_opponent(view->color),
                  view->terms, &terms);
    if (!view->is_own)
        put_text(client, CODE_INFO, "%s [%s] offers a game in room %s: %s. To play, type take %s.",
                 view->host->name, RANK_OF(view->host).text, view->room, terms.bytes,
                 view->key ?: view->host->name);
    else if (view->key)
        put_text(client, CODE_INFO, "You offer a game to whoever opens %s#seat=%s or types take %s: %s.",
                 view->site_url, view->key, view->key, terms.bytes);
    else
        put_text(client, CODE_INFO, "You offer anybody a game: %s.", terms.bytes);
    buffer_free(&terms);
}

/* Only its host hears of its end. If it was taken, the board says so. */
void igs_render_posting(struct client *client, const struct posting_view *view)
{
    if (view->news == NEWS_BEGAN)
        put_posting(client, view);
    else if (view->news != NEWS_ENDED)
        put_text(client, CODE_INFO, "Your open challenge has ended.");
}

void igs_render_postings(struct client *client, const struct postings_view *view)
{
    if (!view->count)
        put_text(client, CODE_INFO, "There are no open challenges.");
    for (int i = 0; i < view->count; i++)
        put_posting(client, &view->rows[i]);
}

void igs_render_preview(struct client *client, const struct preview_view *view)
{
    struct buffer text = {0};
    char rank[TA_RANK_TEXT_SIZE];
    buffer_print(&text, "Against %s (class %d): ", ta_rank_format_extended(view->class_number, rank),
                 view->class_number);
    narrate_offer(view->color, view->terms, &text);
    put_text(client, CODE_INFO, "%s.", text.bytes);
    buffer_free(&text);
}

void igs_render_odds(struct client *client, const struct odds_view *view)
{
    for (const struct odds_row *row = view->rows; row < view->rows + view->count; row++) {
        struct buffer game = {0};
        if (row->color == TA_NONE)
            buffer_print(&game, "an even game");
        else
            buffer_print(&game, "you are %s", color_words[row->color]);
        if (row->handicap)
            buffer_print(&game, ", %d stones", row->handicap);
        put_text(client, CODE_INFO, "Against %s on %dx%d: %s, komi %g. Your chance of winning is %.0f%%.",
                 view->name, row->size, row->size, game.bytes, row->komi, 100 * row->chance);
        buffer_free(&game);
    }
}

/* ---- The queue ---- */

static void put_seek_time(struct client *client, const char *preface, const ta_time_control *control,
                          const char *rest)
{
    struct nmatch_time time = nmatch_time_nearest(control);
    put_line(client, CODE_SEEK, "%s %d %d %d %d %d%s", preface, time.main_s, time.period_s, time.stones,
             time.blocks, time.block_s, rest);
}

void igs_render_presets(struct client *client, const struct presets_view *view)
{
    put_line(client, CODE_SEEK, "CONFIG_LIST_START %d", view->count);
    for (int i = 0; i < view->count; i++) {
        char preface[32];
        snprintf(preface, sizeof preface, "CONFIG_LIST %d", i);
        put_seek_time(client, preface, &view->rows[i], "");
    }
    put_line(client, CODE_SEEK, "CONFIG_LIST_END");
}

static void put_seek_news(struct client *client, const struct queue_view *view)
{
    const ta_seek *seek = view->seek;
    enum queue_news news = view->news;
    char rest[48];
    snprintf(rest, sizeof rest, " %d %d %d %d", seek->size, seek->weaker_stones, seek->stronger_stones,
             view->room->terms.rules.rated);
    if (news == QUEUE_WAITING)
        put_seek_time(client, "ENTRY", &seek->time, rest);
    else if (news == QUEUE_MATCHED)
        put_line(client, CODE_SEEK, "OPPONENT_FOUND %s", view->pairing->opponent->name);
    else if (news >= QUEUE_PLAYING)
        put_line(client, CODE_SEEK, "ENTRY_CANCEL");
}

static void put_call(struct client *client, const struct queue_view *view)
{
    const struct pairing_view *pairing = view->pairing;
    struct buffer text = {0};
    if (!pairing) {
        buffer_print(&text, "A game is found for you");
    } else {
        const struct account *opponent = pairing->opponent;
        buffer_print(&text,
                     view->news == QUEUE_ADJUSTED ? "%s (%s) has adjusted the time: "
                                                  : "A game is found against %s (%s): ",
                     opponent->name, RANK_OF(opponent).text);
        narrate_offer(pairing->color, &pairing->match->terms, &text);
    }
    ring_bell(client); /* whatever the toggle says, since one who waits is not looking */
    put_text(client, CODE_INFO, "%s.", text.bytes);
    put_line(client, CODE_INFO, "Within %s, type confirm or cancel.", DURATION(view->left_ms));
    char shortest[TA_TIME_TEXT_SIZE], longest[TA_TIME_TEXT_SIZE];
    if (pairing && pairing->may_adjust)
        put_line(client, CODE_INFO, "Or type adjust and a time from %s to %s.",
                 ta_time_format(&pairing->match->shortest, shortest),
                 ta_time_format(&pairing->match->longest, longest));
    buffer_free(&text);
}

void igs_render_queue(struct client *client, const struct queue_view *view)
{
    enum queue_news news = view->news;
    static const char *const sentences[QUEUE_LEFT + 1] = {
        [QUEUE_WAITING] = "You are waiting for a game, and can watch others meanwhile. To stop, type cancel.",
        [QUEUE_CONFIRMED] = "You have confirmed the game.",
        [QUEUE_RETURNED] = "That game was not confirmed. You keep your place in the queue.",
        [QUEUE_LAPSED] = "You did not confirm in time, and have left the queue.",
        [QUEUE_LEFT] = "You have left the queue.",
    };
    if (view->seek)
        put_seek_news(client, view);
    else if (news == QUEUE_CALLED || news == QUEUE_ADJUSTED)
        put_call(client, view);
    else if (sentences[news])
        put_line(client, CODE_INFO, "%s", sentences[news]);
    if (view->bot)
        put_line(client, CODE_INFO, "To play a bot at once, type challenge %s.", view->bot);
}

void igs_render_obstacles(struct client *client, const struct obstacles_view *view)
{
    for (const struct obstacle_row *row = view->rows; row < view->rows + view->count; row++) {
        const char *name = row->player->name;
        put_text(client, CODE_INFO, "%s (%s) is waiting. %s", name, RANK_OF(row->player).text,
                 row->phrase.text);
        put_text(client, CODE_INFO,
                 row->may_widen ? "To give way, type widen %s." : "It is for %s to give way.", name);
    }
    if (!view->count)
        put_line(client, CODE_INFO, "No conditions keep you from anybody who is waiting.");
}

/* ---- Blocks ---- */

void igs_render_blocks(struct client *client, const struct name_list *view)
{
    struct buffer text = {0};
    buffer_print(&text, view->count ? "You block" : "You block nobody");
    for (int i = 0; i < view->count; i++)
        buffer_print(&text, "%s %s", i ? "," : "", view->rows[i].text);
    buffer_print(&text, ".");
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
