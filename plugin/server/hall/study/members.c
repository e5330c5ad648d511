/* Who may come into a study, and who may do what there. */
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "server/hall/study/inside.h"

const char *const study_access_names[ACCESS_COUNT] = {"public", "link", "private"};

int members_find(const struct study_members *members, uint64_t identity)
{
    for (int i = 0; i < members->count; i++)
        if (members->at[i].identity == identity)
            return i;
    return -1;
}

unsigned study_powers(const struct study_card *card, const struct study_members *members, uint64_t identity)
{
    int index = members_find(members, identity);
    return (index < 0 ? 0 : members->at[index].powers) | (card->all_have_control ? POWER_CONTROL : 0) |
           (identity == card->owner_identity ? POWER_OWNER | POWER_CONTROL : 0);
}

bool study_admits(const struct study_card *card, const struct study_members *members, uint64_t identity,
                  const char *key)
{
    if (study_powers(card, members, identity) & POWER_BARRED)
        return false;
    return identity == card->owner_identity || members_find(members, identity) >= 0 ||
           card->access == ACCESS_PUBLIC || (card->access == ACCESS_LINK && strcmp(key, card->key) == 0);
}

struct study_member *members_add(struct study_members *members, const struct account *account)
{
    int index = members_find(members, account->identity);
    if (index >= 0 || members->count == MAX_STUDY_MEMBERS)
        return index >= 0 ? &members->at[index] : NULL;
    struct study_member *member = &members->at[members->count++];
    *member = (struct study_member){account->identity};
    COPY_TEXT(member->name, account->name);
    return member;
}

void card_set_access(const struct hall *hall, struct study_card *card, enum study_access access)
{
    card->access = access;
    *card->key = '\0';
    if (access == ACCESS_LINK)
        snprintf(card->key, sizeof card->key, "%016" PRIx64, hall_random(hall));
}

/* ---- The owner's commands ---- */

void run_study_title(struct call *call)
{
    struct study *study = study_given(call, POWER_OWNER);
    const char *title = call_word(call, "title") ?: "";
    if (study && strlen(title) >= STUDY_TITLE_SIZE)
        refuse(call, "too_long", "That title is too long.\tIt can be %d bytes.", STUDY_TITLE_SIZE - 1);
    struct buffer passed = {0};
    if (study && !call->is_answered && call_may_write_text(call, title, &passed)) {
        COPY_TEXT(study->card.title, passed.bytes);
        study_settings_changed(study);
    }
    buffer_free(&passed);
}

void run_study_access(struct call *call)
{
    struct study *study = study_given(call, POWER_OWNER);
    for (enum study_access access = 0; study && access < ACCESS_COUNT; access++) {
        if (strcasecmp(call_word(call, "access"), study_access_names[access]) != 0)
            continue;
        card_set_access(call->hall, &study->card, access);
        study_settings_changed(study);
        return;
    }
    if (study)
        refuse(call, "bad_argument", "The %s must be one of these: %s.", "access", "public, link, private");
}

/* A member of that name, who may be away; or else whoever is connected under it, who becomes one. */
static struct study_member *member_given(struct call *call, struct study_members *members, const char *name)
{
    const struct player *player = player_find(call->hall, name);
    if (player && player->session && !player->is_bot) {
        struct study_member *member = members_add(members, &player->account);
        if (!member)
            refuse(call, "too_many", "A study can name %d people.", MAX_STUDY_MEMBERS);
        return member;
    }
    for (int i = 0; i < members->count; i++)
        if (strcasecmp(members->at[i].name, name) == 0)
            return &members->at[i];
    refuse(call, "no_player", "%s is not logged in.", name_is_valid(name) ? name : "?");
    return NULL;
}

static void invite(struct call *call, const struct study *study, const struct study_member *member)
{
    const struct player *player = player_find(call->hall, member->name);
    if (player && player->account.identity == member->identity)
        study_send_invitation(study, call->player, player);
}

static void withdraw(struct study_members *members, unsigned powers)
{
    for (int i = 0; i < members->count; i++)
        members->at[i].powers &= ~powers;
}

/* An invitation shows its title, and so is a way of speaking. */
static struct study *study_to_invite_to(struct call *call)
{
    struct study *study = study_given(call, POWER_OWNER);
    return study && call_may_write(call) ? study : NULL;
}

void run_study_invite(struct call *call)
{
    struct study *study = study_to_invite_to(call);
    struct study_member *member = study ? member_given(call, &study->members, call_word(call, "name")) : NULL;
    if (!member)
        return;
    member->powers &= ~POWER_BARRED;
    study_settings_changed(study);
    invite(call, study, member);
}

void run_study_bar(struct call *call)
{
    struct study *study = study_given(call, POWER_OWNER);
    struct study_member *member = study ? member_given(call, &study->members, call_word(call, "name")) : NULL;
    if (member && member->identity == study->card.owner_identity) {
        refuse(call, "bad_argument", "You cannot shut yourself out of your own study.");
    } else if (member) {
        member->powers = POWER_BARRED;
        study_settings_changed(study);
    }
}

void run_study_control(struct call *call)
{
    struct study *study = study_given(call, POWER_OWNER);
    const char *name = call_word(call, "name");
    const struct argument *given = call_argument(call, "given");
    bool is_given = !given->word || given->is_on;
    if (!study)
        return;
    if (!name || strcmp(name, "*") == 0) {
        study->card.all_have_control = name && is_given;
        if (!name)
            withdraw(&study->members, POWER_CONTROL);
    } else {
        struct study_member *member = member_given(call, &study->members, name);
        if (!member)
            return;
        member->powers =
            is_given ? (member->powers & POWER_SEATED) | POWER_CONTROL : member->powers & ~POWER_CONTROL;
    }
    study_settings_changed(study);
}

void run_study_seat(struct call *call)
{
    struct study *study = study_to_invite_to(call);
    const char *names[] = {call_word(call, "black"), call_word(call, "white")};
    if (!study)
        return;
    struct study_members members = study->members;
    withdraw(&members, POWER_SEATED);
    EACH_COLOR (color) {
        struct study_member *member = names[color] ? member_given(call, &members, names[color]) : NULL;
        if (call->is_answered)
            return;
        if (member)
            member->powers = (member->powers & ~POWER_BARRED) | 1U << color;
    }
    study->members = members;
    study_settings_changed(study);
    for (int i = 0; i < members.count; i++)
        if (members.at[i].powers & POWER_SEATED)
            invite(call, study, &members.at[i]);
}
