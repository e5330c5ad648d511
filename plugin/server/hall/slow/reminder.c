/* Telling a player that a correspondence game wants them: here if they are, and by mail if they wish. */
#include <inttypes.h>
#include <strings.h>

#include "server/hall/slow/slow.h"

const char *const reminding_names[REMINDING_COUNT] = {"off", "time", "moves"};

static struct phrase news_of(const struct slow_reminder *reminder)
{
    if (reminder->occasion == OCCASION_CHALLENGE)
        return phrase_print("%s offers you a correspondence game.", reminder->opponent);
    if (reminder->occasion == OCCASION_SHORT_TIME)
        return phrase_print("Your time is running out in the correspondence game against %s.",
                            reminder->opponent);
    return phrase_print("It is your turn in the correspondence game against %s.", reminder->opponent);
}

static void mail_if_wished(struct hall *hall, struct job *job)
{
    const struct slow_reminder *reminder = slow_reminder_of(job);
    if (!job->succeeded ||
        reminder->reminding < (reminder->occasion == OCCASION_SHORT_TIME ? REMIND_OF_TIME : REMIND_OF_MOVES))
        return;
    const char *chosen = hall_setting(hall, SETTING_SITE_URL), *url = *chosen ? chosen : hall->own_url;
    struct buffer link = {0};
    buffer_print(&link, "%s%s", url, *url && url[strlen(url) - 1] == '/' ? "" : "/");
    if (reminder->game_id)
        buffer_print(&link, "#game=%" PRIu64, reminder->game_id);
    else
        buffer_print(&link, "#mygames");
    struct phrase news = news_of(reminder);
    mail_send(hall, &(struct mail){
                        reminder->email,
                        language_find(reminder->language),
                        &news,
                        {&news, PHRASE("You have until %p.", KEPT(phrase_moment(reminder->deadline_unix_s))),
                         PHRASE("%s", link.bytes), PHRASE("You can turn these mails off under My games.")}});
    buffer_free(&link);
}

static void send_mail(struct hall *hall, const struct slow_reminder *reminder)
{
    if (!mail_is_configured(hall))
        return;
    struct job *job = job_new(reminder->game_id ? &job_read_reminding : &job_claim_challenge_mail);
    *slow_reminder_of(job) = *reminder;
    job->follow_up = mail_if_wished;
    job_submit(hall, job);
}

/* Short time is mailed even to one who is logged in, who may have left a tab open. */
void reminder_call(const struct game *game, ta_color color, enum slow_occasion occasion)
{
    const struct seat *seat = &game->seats[color];
    const struct slow_state *state = &game->slow->state;
    ta_ms left_ms = state->left_ms + max_ms(0, state->runs_from - state->clock_ms);
    struct slow_reminder reminder = {state->identities[color], .occasion = occasion, .game_id = game->card.id,
                                     .deadline_unix_s = hall_unix_s(game->hall) + left_ms / 1000};
    COPY_TEXT(reminder.opponent, game_name(game, ta_opponent(color)));
    if (!seat->is_open)
        player_tell(seat->player,
                    MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "correspondence",
                            .phrase = PHRASE("%p\tTo open it, type load #%ju", KEPT(news_of(&reminder)),
                                             (uintmax_t)game->card.id)));
    if (!seat->player->session || occasion == OCCASION_SHORT_TIME)
        send_mail(game->hall, &reminder);
}

void reminder_of_challenge(struct hall *hall, const struct slow_challenge *challenge)
{
    const struct player *present = player_find(hall, challenge->to);
    struct slow_reminder reminder = {challenge->to_identity, .occasion = OCCASION_CHALLENGE,
                                     .deadline_unix_s = hall_unix_s(hall) + challenge->left_ms / 1000};
    COPY_TEXT(reminder.opponent, challenge->from);
    if (!present || !present->session)
        send_mail(hall, &reminder);
}

static void after_wish(struct call *call, struct job *job)
{
    const struct slow_reminder *wish = slow_reminder_of(job);
    if (wish->reminding == REMIND_NEVER)
        notice(call, "You get no mail about correspondence games.");
    else if (*wish->email)
        notice(call, "Mail about your correspondence games goes to %s.", wish->email);
    else
        caution(call, "no_email", "Your account has no e-mail address yet, so no mail can reach you.");
}

static void run_remind(struct call *call)
{
    const char *code = call_word(call, "language") ?: language_code(call->session->language);
    struct slow_reminder wish = {call->player->account.identity};
    while (wish.reminding < REMINDING_COUNT &&
           strcasecmp(call_word(call, "when"), reminding_names[wish.reminding]) != 0)
        wish.reminding++;
    if (wish.reminding == REMINDING_COUNT || !language_find(code)) {
        refuse(call, "bad_argument", "Choose moves, time or off, and a language that this server has.");
    } else if (wish.reminding != REMIND_NEVER && !mail_is_configured(call->hall)) {
        refuse(call, "not_allowed", "This server is not set up to send mail.");
    } else {
        struct job *job = job_new(&job_save_reminding);
        COPY_TEXT(wish.language, language_find(code)->code);
        *slow_reminder_of(job) = wish;
        call_defer(call, job, after_wish);
    }
}

// clang-format off
const struct command reminder_commands[] = {
    {"remind", NULL, FOR_MEMBERS, run_remind,
     "Choose when you get a mail about your correspondence games.\n"
     "WHEN is time, for when yours is short; moves, for that and each turn or challenge; or off.",
     {NEED("when", WORD), MAY("language", WORD)}, COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {0},
};
// clang-format on
