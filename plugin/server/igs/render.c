/* From the hall's messages to lines. */
#include <inttypes.h>
#include <string.h>

#include "server/clerk/clerk.h"
#include "server/hall/notation.h"
#include "server/igs/client.h"

static const char *const color_words[] = {"Black", "White", "drawn"};
static const char color_letters[] = "BWN";

static void put_toggle(struct client *client, const char *name, bool is_on)
{
    bool was_coded = client->is_coded;
    if (!was_coded && player_has(player_of(client), TOGGLE_CLIENT))
        put_bytes(client, "\r\n"); /* or the client would read the last "#> " as the start of the next line */
    client->is_coded = player_has(player_of(client), TOGGLE_CLIENT);
    put_line(client, CODE_INFO, "Set %s to be %s.", name, is_on ? "True" : "False");
    if (client->is_coded && !was_coded &&
        (player_of(client)->game || !list_is_empty(&player_of(client)->watches)))
        put_line(client, CODE_PROMPT, "5"); /* cgoban is not logged in until it sees this */
}

static void put_chat(struct client *client, const struct message *message)
{
    const struct account *from = &message->chat.from->account;
    bool is_own = message->chat.from == player_of(client);
    if (message->chat.channel == CHANNEL_SHOUT) {
        put_text(client, CODE_SHOUT, "!%s!: %s", from->name, message->text);
    } else if (is_own && message->chat.to != player_of(client)) {
        return; /* clients and terminals show what their user typed */
    } else if (message->chat.channel == CHANNEL_KIBITZ) {
        put_kibitz(client, message->game, from->name, RANK_OF(from), message->text);
    } else if (message->chat.channel == CHANNEL_SAY) {
        if (client->is_coded)
            put_line(client, CODE_SAY_GAME, "Say in game %d", game_number(client, message->game));
        put_text(client, CODE_SAY, "*%s*: %s", from->name, message->text);
    } else {
        put_text(client, CODE_TELL, "*%s*: %s", from->name, message->text);
    }
}

/* The "Use <...>" line is what opens a client's dialog. `own` is the colour of whoever reads it. */
void put_nmatch_invitation(struct client *client, const char *name, ta_color own, const ta_terms *terms)
{
    struct nmatch_time time = nmatch_time_nearest(&terms->time);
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
    /* One cgoban tells another the rest in these words. Without them its dialog and its board would show
     * an even game with komi 5.5, whatever the terms. */
    if (client->is_coded && !player_has(player_of(client), TOGGLE_NMATCH))
        put_line(client, CODE_TELL, "*Tachiai*: CLIENT: <cgoban 1.9.14> match %s wants handicap %d, komi %g",
                 name, terms->handicap, terms->komi);
}

static void put_invitation(struct client *client, const struct challenge *challenge)
{
    const ta_terms *terms = &challenge->terms;
    const char *name = challenge->from->account.name;
    ta_color own = challenge->color == TA_NONE ? TA_NONE : ta_opponent(challenge->color);
    bool fits_match = match_time_is_exact(&terms->time) && !terms->handicap && own != TA_NONE;
    if (terms->width != terms->height)
        return;
    if (!fits_match && (player_has(player_of(client), TOGGLE_NMATCH) || !client->is_coded))
        put_nmatch_invitation(client, name, own, terms);
    else /* which knows no draw for colours; the board will show how that fell */
        put_match_invitation(client, name, own == TA_NONE ? TA_BLACK : own, terms);
}

static void put_new_challenge(struct client *client, const struct challenge *challenge)
{
    bool is_sender = challenge->from == player_of(client);
    const char *other = (is_sender ? challenge->to : challenge->from)->account.name;
    ta_color others =
        challenge->color == TA_NONE || !is_sender ? challenge->color : ta_opponent(challenge->color);
    struct buffer terms = {0};
    narrate_terms(&challenge->terms, &terms);
    if (others == TA_NONE)
        buffer_print(&terms, "; colours are drawn");
    else
        buffer_print(&terms, "; %s is %s", other, color_words[others]);

    if (!is_sender)
        put_invitation(client, challenge);
    else if (client->is_coded)
        put_text(client, CODE_INFO, "Requesting match in %d min with %s as %s.",
                 match_time_nearest(&challenge->terms.time).main_minutes, other, color_words[others]);
    put_text(client, CODE_INFO, is_sender ? "You offer %s a game: %s." : "%s offers you a game: %s.", other,
             terms.bytes);
    if (!is_sender && !client->is_coded)
        put_text(client, CODE_INFO, "To play, type accept %s.%s", other,
                 player_has(player_of(client), TOGGLE_BELL) ? "\a" : "");
    buffer_free(&terms);
}

/* Either of the first two sentences closes a client's dialog. */
static void put_challenge(struct client *client, const struct challenge *challenge, enum news news)
{
    bool is_sender = challenge->from == player_of(client);
    const char *other = (is_sender ? challenge->to : challenge->from)->account.name;
    if (news == NEWS_BEGAN)
        put_new_challenge(client, challenge);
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

static void put_player_news(struct client *client, const struct account *account, enum news news)
{
    if (news == NEWS_BEGAN)
        put_line(client, CODE_SHOUT, "{%s [%s] has connected.}", account->name,
                 rank_column(RANK_OF(account)).text);
    else if (news == NEWS_ENDED)
        put_line(client, CODE_SHOUT, "{%s has disconnected}", account->name);
}

static void put_result(struct client *client, const char *preface, const struct game_card *card,
                       const ta_result *result)
{
    struct buffer text = {0};
    narrate_result(card, result, &text);
    narrate_recourse(card, result, card_color_of(card, &player_of(client)->account), &text);
    put_text(client, CODE_INFO, "%s %s", preface, text.bytes);
    buffer_free(&text);
}

static void put_missed_result(struct client *client, const struct outcome *outcome)
{
    char preface[96] = "Your last game ended while you were away.";
    if (outcome->is_ruled || outcome->result.reason == TA_BY_RULING)
        snprintf(preface, sizeof preface, "There is a ruling on record %" PRIu64 ", %s against %s.",
                 outcome->card.id, outcome->card.sides[TA_BLACK].name, outcome->card.sides[TA_WHITE].name);
    put_result(client, preface, &outcome->card, &outcome->result);
    if (outcome->is_ruled)
        put_text(client, CODE_INFO, "Ruled by %s: %s", outcome->ruled_by, outcome->reason);
}

static void put_load_request(struct client *client, const struct game *game, enum news news)
{
    const char *asker = game_name(game, game->load_request.by),
               *asked = game_name(game, ta_opponent(game->load_request.by));
    ta_ms left_ms = game->load_request.lapses_at - hall_now(hall_of(client));
    if (news != NEWS_BEGAN)
        put_text(client, CODE_INFO, "%s does not want to take up your adjourned game now.",
                 news == NEWS_WITHDRAWN ? asker : asked);
    else if (game_color_of(game, player_of(client)) == game->load_request.by)
        put_text(
            client, CODE_INFO,
            "You have asked %s to take up your adjourned game. It goes on if they load it too within %s.",
            asked, DURATION(left_ms));
    else
        put_text(
            client, CODE_INFO,
            "%s asks to take up your adjourned game. Within %s, type load %s-%s to agree, or decline %s.",
            asker, DURATION(left_ms), game_name(game, TA_WHITE), game_name(game, TA_BLACK), asker);
}

static void put_advice(struct client *client, const struct game *game)
{
    struct buffer text = {0};
    narrate_advice(ta_game_board(game->referee), ta_game_advice(game->referee), &text);
    if (client->is_coded && board_find(client, game))
        put_kibitz(client, game, "Tachiai", NO_RANK, text.bytes);
    else
        put_text(client, CODE_INFO, "%s", text.bytes);
    buffer_free(&text);
}

static void put_event(struct client *client, const struct game *game, const ta_event *event)
{
    if (board_find(client, game))
        (client->is_coded ? coded_event : terminal_event)(client, game, event);
    else if (event->kind == TA_EVENT_END) /* of an adjourned game, above all */
        put_result(client, "A game has ended.", &game->card, &event->result);
}

/* These can hold an admin's or a policy's words, which a client must not take for news of a board. */
static void put_words(struct client *client, const char *text)
{
    put_relayed(client, &(struct message){.text = text, .relayed = {CODE_INFO, strchr(text, '\n') != NULL}});
}

static void put_refusal(struct client *client, const char *text)
{
    if (client->is_seeking && client->is_coded) /* which releases qGo's button */
        put_text(client, CODE_SEEK, "ERROR %s", text);
    else
        put_text(client, CODE_ERROR, "%s", text);
    coded_after_refusal(client, text);
}

static void put_tourney(struct client *client, const struct message *message)
{
    struct buffer text = {0};
    clerk_describe(hall_of(client), player_of(client), message, &text);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

static void put_unwatched(struct client *client, const struct game *game)
{
    put_line(client, CODE_INFO, "Removing game %d from observation list.", game_number(client, game));
    board_close(client, game);
}

// NOLINTNEXTLINE(readability-function-size): one flat case for each kind of message
void render(struct client *client, const struct message *message)
{
    const struct game *game = message->game;
    switch (message->kind) {
    case MESSAGE_REFUSAL:
        put_refusal(client, message->phrase->text);
        break;
    case MESSAGE_NOTICE:
    case MESSAGE_ANNOUNCEMENT:
    case MESSAGE_GOODBYE:
        put_words(client, message->phrase->text);
        break;
    case MESSAGE_HELP:
        put_help(client, message->command);
        break;
    case MESSAGE_TOGGLE:
        put_toggle(client, message->toggle.name, message->toggle.is_on);
        break;
    case MESSAGE_ROOMS:
        put_rooms(client);
        break;
    case MESSAGE_PLAYERS:
        (message->is_detailed ? put_userlist : put_who)(client);
        break;
    case MESSAGE_STATS:
        put_stats(client, message->account, message->player);
        break;
    case MESSAGE_GAMES:
        put_games(client, game);
        break;
    case MESSAGE_OBSERVERS:
        put_observers(client, game);
        break;
    case MESSAGE_STORED:
        put_stored(client);
        break;
    case MESSAGE_RESULTS:
        put_results(client, message);
        break;
    case MESSAGE_MISSED_RESULT:
        put_missed_result(client, message->results.rows);
        break;
    case MESSAGE_SHEET:
    case MESSAGE_SGF:
        put_file(client, CODE_HELP, message->text);
        break;
    case MESSAGE_PLAYER_NEWS:
        put_player_news(client, &message->player->account, message->news);
        break;
    case MESSAGE_GAME_NEWS:
        put_game_news(client, game, message->news);
        break;
    case MESSAGE_CHALLENGE:
        put_challenge(client, message->challenge, message->news);
        break;
    case MESSAGE_BOARD:
        (client->is_coded ? coded_board : terminal_board)(client, game, message->showing);
        break;
    case MESSAGE_UNWATCHED:
        put_unwatched(client, game);
        break;
    case MESSAGE_EVENT:
        if (!message->is_hidden)
            put_event(client, game, message->event);
        break;
    case MESSAGE_CHAT:
        put_chat(client, message);
        break;
    case MESSAGE_CONDITIONS:
        put_conditions(client, message);
        break;
    case MESSAGE_TERMS:
        put_preview(client, message);
        break;
    case MESSAGE_QUEUE:
        put_queue_news(client, message->player, message->queue_news);
        break;
    case MESSAGE_PRESETS:
        put_presets(client, message->player->room);
        break;
    case MESSAGE_BLOCKS:
        put_blocks(client, &message->player->profile);
        break;
    case MESSAGE_RATED:
        put_rated(client, message);
        break;
    case MESSAGE_RATINGS:
        put_ratings(client, message);
        break;
    case MESSAGE_ADVICE:
        put_advice(client, game);
        break;
    case MESSAGE_CASES:
        put_cases(client, message);
        break;
    case MESSAGE_CASE:
        put_case(client, message);
        break;
    case MESSAGE_LOAD_REQUEST:
        put_load_request(client, game, message->news);
        break;
    case MESSAGE_TOURNEYS:
    case MESSAGE_TOURNEY:
        put_tourney(client, message);
        break;
    case MESSAGE_TOURNEY_NEWS:
        if (message->phrase)
            put_words(client, message->phrase->text);
        break;
    case MESSAGE_RELAYED:
        put_relayed(client, message);
        break;
    case MESSAGE_DONE:
    case MESSAGE_WELCOME:
    case MESSAGE_TOKEN:
    case MESSAGE_RULING:
        break;
    }
}
