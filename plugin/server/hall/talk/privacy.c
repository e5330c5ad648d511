/* Whom a player hears. For a child, a moderator decides that, and the child speaks to nobody else. */
#include <stdio.h>
#include <strings.h>

#include "server/hall/matching/matching.h"
#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

const char *const circle_names[CIRCLE_COUNT] = {"everybody", "members", "friends", "nobody"};
const char *const sphere_names[SPHERE_COUNT] = {"private", "game", "public"};

static enum circle circle_for(const struct account *account, enum channel channel)
{
    if (channel == CHANNEL_TELL)
        return account->privacy.circles[SPHERE_PRIVATE];
    return account->privacy.circles[channel == CHANNEL_SAY ? SPHERE_GAME : SPHERE_PUBLIC];
}

/* A guest is nobody's friend here, since anybody can take a guest's name. */
static bool circle_has(enum circle circle, const struct profile *profile, const struct speaker *speaker)
{
    if (circle == CIRCLE_EVERYBODY || speaker->is_program)
        return true;
    return !speaker->is_guest &&
           (circle == CIRCLE_MEMBERS ||
            (circle == CIRCLE_FRIENDS && name_list_has(&profile->friends, speaker->name)));
}

enum reception chat_reception(const struct account *listener, const struct profile *profile,
                              const struct chat_line *line)
{
    if (line->from.identity == listener->identity)
        return RECEPTION_HEARD;
    if (!circle_has(circle_for(listener, line->channel), profile, &line->from))
        return RECEPTION_REFUSED;
    if (name_list_has(&profile->blocked, line->from.name))
        return RECEPTION_BLOCKED;
    return profile_shuns(profile, &line->from, line->unix_s) ? RECEPTION_REFUSED : RECEPTION_HEARD;
}

bool player_hears(const struct player *player, const struct chat_line *line)
{
    return chat_reception(&player->account, &player->profile, line) == RECEPTION_HEARD;
}

/* For what is written once and read later, of which only the author's name is known. Adults can look away. */
bool player_may_read_from(const struct hall *hall, const struct player *player, const char *author)
{
    const struct player *present = player_find(hall, author);
    struct speaker speaker = present ? speaker_of(present) : (struct speaker){0};
    COPY_TEXT(speaker.name, author);
    return !player->account.privacy.is_child || present == player ||
           circle_has(player->account.privacy.circles[SPHERE_PUBLIC], &player->profile, &speaker);
}

bool child_may_speak(struct call *call, enum channel channel, const char *listener)
{
    const struct player *child = call->player;
    if (!child->account.privacy.is_child)
        return true;
    enum circle circle = circle_for(&child->account, channel);
    if (channel == CHANNEL_YELL || (listener && !name_is_valid(listener)))
        return refuse(call, "not_allowed", "A child's account cannot use that.");
    if (channel != CHANNEL_TELL && channel != CHANNEL_SAY)
        return circle <= CIRCLE_MEMBERS || refuse(call, "not_allowed", "Your account cannot chat in public.");
    if (!listener)
        return true;
    const struct player *other = player_find(call->hall, listener);
    struct speaker speaker = other ? speaker_of(other) : (struct speaker){0};
    COPY_TEXT(speaker.name, listener);
    return circle_has(circle, &child->profile, &speaker) ||
           refuse(call, "not_allowed", "You can write only to those who may write to you.");
}

/* ---- Choosing ---- */

const struct job_kind job_save_privacy = {AT_STORE, JOB_WRITES | JOB_CONCERNS_OPERATOR,
                                          sizeof(struct account), .about = "a choice of who may write"};

static void show(struct call *call, const struct account *account)
{
    reply(call, MESSAGE(MESSAGE_PRIVACY,
                        .privacy = {account->name, account->privacy, keeping_view_of(call->hall)}));
}

void privacy_set(struct hall *hall, const struct account *account)
{
    struct player *player = player_find(hall, account->name);
    if (player && player->account.identity == account->identity) {
        player->account.privacy = account->privacy;
        if (account->privacy.is_child)
            channel_leave(hall, player);
    }
    if (!account_is_stored(account))
        return;
    struct job *job = job_new(&job_save_privacy);
    *privacy_owner_of(job) = *account;
    job_submit(hall, job);
}

static int index_among(const char *word, const char *const *names, int count)
{
    for (int i = 0; word && i < count; i++)
        if (strcasecmp(word, names[i]) == 0)
            return i;
    return -1;
}

/* False after a refusal. Without one, `*sphere` is SPHERE_COUNT if the call only asks. */
static bool read_choice(struct call *call, enum sphere *sphere, enum circle *circle)
{
    int where = index_among(call_word(call, "where"), sphere_names, SPHERE_COUNT),
        who = index_among(call_word(call, "who"), circle_names, CIRCLE_COUNT);
    bool only_asks = !call_word(call, "where") && !call_word(call, "who");
    *sphere = where < 0 ? SPHERE_COUNT : (enum sphere)where;
    *circle = who < 0 ? CIRCLE_EVERYBODY : (enum circle)who;
    return only_asks || (where >= 0 && who >= 0) ||
           refuse(call, "bad_argument",
                  "Name private, game or public, and then everybody, members, friends or nobody.");
}

static void run_privacy(struct call *call)
{
    struct account *account = &call->player->account;
    enum sphere sphere;
    enum circle circle;
    if (!read_choice(call, &sphere, &circle))
        return;
    if (sphere < SPHERE_COUNT) {
        if (account->privacy.is_child) {
            refuse(call, "not_allowed", "For a child's account, a moderator chooses that.");
            return;
        }
        account->privacy.circles[sphere] = (uint8_t)circle;
        privacy_set(call->hall, account);
    }
    show(call, account);
}

static void change_for_member(struct call *call, struct deed *deed, const struct account *subject)
{
    struct account account = *subject;
    if (!account_is_stored(&account)) {
        refuse(call, "no_player", "No account is named %s.", deed->name);
        return;
    }
    deed->earlier_privacy = account.privacy;
    if (deed->kind == DEED_CHILD && !account.privacy.is_child)
        account.privacy = CHILD_PRIVACY;
    else if (deed->kind == DEED_ADULT)
        account.privacy.is_child = false;
    else if (deed->kind == DEED_PRIVACY && deed->sphere < SPHERE_COUNT)
        account.privacy.circles[deed->sphere] = (uint8_t)deed->circle;
    if (memcmp(&account.privacy, &deed->earlier_privacy, sizeof account.privacy) != 0) {
        privacy_set(call->hall, &account);
        deed_record(call, deed);
    }
    show(call, &account);
}

static void run_child(struct call *call)
{
    bool is_child = !call_word(call, "value") || call_argument(call, "value")->is_on;
    deed_aim(call, &(struct deed){is_child ? DEED_CHILD : DEED_ADULT}, change_for_member);
}

/* An adult's choices are their own. */
static void change_for_child(struct call *call, struct deed *deed, const struct account *subject)
{
    if (deed->sphere < SPHERE_COUNT && account_is_stored(subject) && !subject->privacy.is_child)
        refuse(call, "not_allowed", "%s is not marked as a child, and so chooses that alone.", subject->name);
    else
        change_for_member(call, deed, subject);
}

static void run_setprivacy(struct call *call)
{
    struct deed deed = {DEED_PRIVACY};
    if (!read_choice(call, &deed.sphere, &deed.circle))
        return;
    if (deed.sphere < SPHERE_COUNT)
        snprintf(deed.reason, sizeof deed.reason, "%s %s", sphere_names[deed.sphere],
                 circle_names[deed.circle]);
    deed_aim(call, &deed, change_for_child);
}

// clang-format off
const struct command privacy_commands[] = {
    {"privacy", NULL, FOR_PLAYERS, run_privacy,
     "Choose who may write to you, or show that and for how long chat is kept.\n"
     "WHERE is private for tells, game for your opponent, or public for all other chat.\n"
     "WHO is everybody, members, friends or nobody.",
     {MAY("where", WORD), MAY("who", WORD)}, .since = RELEASE_0_2},
    {"child", NULL, FOR_MODERATORS, run_child,
     "Mark an account as a child's, or with off take the mark away.\n"
     "A child hears and writes to friends only, until setprivacy says otherwise.",
     {NEED("name", WORD), MAY("value", SWITCH)}, .since = RELEASE_0_2},
    {"setprivacy", NULL, FOR_MODERATORS, run_setprivacy,
     "Choose who may write to a child, as privacy does, or show any account's choices.",
     {NEED("name", WORD), MAY("where", WORD), MAY("who", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
