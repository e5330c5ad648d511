/* Answering challenges. Only an engine knows which boards, rules and komi it takes, so one is started and
 * asked first, and it stays on for the game. An audition runs to its end even if the challenge is withdrawn,
 * so that nobody can have engines started faster than they come up. */
#include <stdio.h>
#include <string.h>

#include "server/bot/inside.h"

static const struct challenge *challenge_of(const struct table *table)
{
    LIST_EACH (challenge, &table->bot->session.player->challenges_received, const struct challenge,
               of_receiver)
        if (challenge->number == table->challenge_number)
            return challenge;
    return NULL;
}

static void decline(struct bot *bot, const struct challenge *challenge, const char *reason)
{
    char name[NAME_SIZE];
    COPY_TEXT(name, challenge->from->account.name);
    bot_tell(bot, name, "%s", reason);
    bot_do(bot, "decline", name, NULL);
}

static const char *objection(const struct bot *bot, const ta_terms *terms)
{
    if (bot->is_retiring)
        return "I am leaving when my games are over, and take no new ones.";
    if (terms->width != terms->height)
        return "I play only on square boards.";
    if (bot_game_count(bot) >= bot->options.games || bot->bots->engine_count >= MAX_ENGINES)
        return "I am playing as many games as I can. Try again when one has ended.";
    return NULL;
}

static bool has_audition(const struct bot *bot, const struct challenge *challenge)
{
    LIST_EACH (table, &bot->tables, const struct table, of_bot)
        if (!table->game_id && table->challenge_number == challenge->number)
            return true;
    return false;
}

static void begin(struct bot *bot, const struct challenge *challenge)
{
    struct table *table = table_new(bot, 0);
    table->challenge_number = challenge->number;
    table_start_engine(table);
    if (table->engine->state == ENGINE_IDLE)
        table_ask(table, NULL, "boardsize %d", challenge->terms.width);
}

/* A challenge for which only other auditions leave no room waits to see how those end. */
void audition_answer_challenges(struct bot *bot)
{
    LIST_EACH (challenge, &bot->session.player->challenges_received, const struct challenge, of_receiver) {
        if (has_audition(bot, challenge))
            continue;
        const char *reason = objection(bot, &challenge->terms);
        if (reason) {
            decline(bot, challenge, reason); /* which wakes the bot for the rest */
            return;
        }
        if (list_length(&bot->tables) < bot->options.games)
            begin(bot, challenge);
    }
}

/* Returns whether the table has a game now. */
static bool accept_challenge(struct table *table, const struct challenge *challenge)
{
    struct bot *bot = table->bot;
    char name[NAME_SIZE], reason[sizeof bot->refusal];
    COPY_TEXT(name, challenge->from->account.name);
    if (!bot_do(bot, "accept", name, NULL)) {
        COPY_TEXT(reason, bot->refusal);
        if (bot->session.player && (challenge = challenge_of(table)))
            decline(bot, challenge, reason);
        return false;
    }
    const struct seat *newest = LIST_LAST(&bot->session.player->seats, const struct seat, of_player);
    table->game_id = newest->game->card.id;
    table->position.has_size = true;
    table->busy_since = TA_NEVER;
    table->wake_at = bot->wake_at = AT_ONCE;
    return true;
}

static void decline_as_broken(struct table *table, const struct challenge *challenge)
{
    const struct engine *engine = table->engine;
    log_error("bot %s: %s %s", table->options.name, table->options.program.path,
              engine->state == ENGINE_BUSY ? "did not answer in time" : engine->fault);
    table_stop_engine(table, KEEPER_DISMISS);
    if (challenge)
        decline(table->bot, challenge, "My engine does not start. The server's log says why.");
}

/* Returns whether the table is still needed. */
static bool take_answer(struct table *table, const struct challenge *challenge)
{
    const ta_terms *terms = &challenge->terms;
    struct answer answer = engine_take_answer(table->engine);
    char reason[120];
    if (table->audition == ASKED_SIZE && answer.is_success) {
        table->audition = ASKED_RULE_SET;
        position_ask_rule_set(table, terms->rule_set);
        return true;
    }
    /* One that does not know the rules can still play by them, unless its opponent's suicide would stop it.
     */
    if (table->audition == ASKED_RULE_SET &&
        (answer.is_success || !ta_rule_set_about(terms->rule_set)->allows_suicide)) {
        table->audition = ASKED_KOMI;
        table_ask(table, NULL, "komi %g", terms->komi);
        return true;
    }
    if (table->audition == ASKED_SIZE) {
        snprintf(reason, sizeof reason, "My engine does not play on %dx%d.", terms->width, terms->height);
    } else if (table->audition == ASKED_RULE_SET) {
        snprintf(reason, sizeof reason, "My engine does not play by the rules %s.",
                 ta_rule_set_name(terms->rule_set));
    } else if (answer.is_success) {
        return accept_challenge(table, challenge);
    } else if (strcmp(answer.text, "unknown command") == 0) { /* so no other komi would do better */
        position_tell_refused_komi(table, challenge->from->account.name, terms->komi);
        return accept_challenge(table, challenge);
    } else {
        snprintf(reason, sizeof reason, "My engine does not take a komi of %g. Challenge me with another.",
                 terms->komi);
    }
    decline(table->bot, challenge, reason);
    return false;
}

void audition_serve(struct table *table)
{
    struct engine *engine = table->engine;
    ta_ms given_up_at = table->asked_at + table->options.patience_ms;
    if (engine->state == ENGINE_BUSY && table_now(table) < given_up_at) {
        table_wake_by(table, given_up_at);
        return;
    }

    const struct challenge *challenge = challenge_of(table);
    if (engine->state != ENGINE_ANSWERED)
        decline_as_broken(table, challenge);
    else if (challenge && take_answer(table, challenge))
        return;
    table_free(table);
}
