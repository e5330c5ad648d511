#include "server/store/recognition.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/text.h"

static void copy_folded(char key[DETAIL_SIZE], const char *text)
{
    copy_text(key, DETAIL_SIZE, text);
    text_force_utf8(key, strlen(key)); /* a stored one may be damaged */
    char *folded = text_fold(key);
    copy_text(key, DETAIL_SIZE, folded);
    free(folded);
}

static void drop_marks(char *key)
{
    for (const char *next = key; (*key = *next); next++)
        key += !strchr(" ,.'", *next);
}

/* A spreadsheet takes an id for a number: 010004 comes back as 10 004, 10004.0 or 1.0004E+04. */
static void make_plain_number(char id[DETAIL_SIZE])
{
    char *end;
    double number = strtod(id, &end);
    if (end > id && !*end && (strstr(id, "e+") || (end - id > 2 && strcmp(end - 2, ".0") == 0)))
        snprintf(id, DETAIL_SIZE, "%.0f", number);
    drop_marks(id);
    size_t zeros = strspn(id, "0");
    memmove(id, id + zeros, strlen(id + zeros) + 1);
}

static struct match_keys keys_of(const struct particulars *particulars)
{
    struct match_keys keys;
    copy_folded(keys.name, particulars->details.texts[DETAIL_REAL_NAME]);
    drop_marks(keys.name);
    copy_folded(keys.id, particulars->details.texts[DETAIL_FEDERATION_ID]);
    make_plain_number(keys.id);
    return keys;
}

enum agreement { UNSAID, HALF_SAID, SAME, DIFFERENT };

static enum agreement compare(const char *one, const char *other)
{
    if (!*one || !*other)
        return *one || *other ? HALF_SAID : UNSAID;
    return strcasecmp(one, other) == 0 ? SAME : DIFFERENT;
}

struct likeness {
    enum agreement login, name, email, club, id, birth;
};

static struct likeness likeness_of(const struct particulars *one, const struct match_keys *one_keys,
                                   const struct particulars *other, const struct match_keys *other_keys)
{
#define COMPARE(detail) compare(one->details.texts[detail], other->details.texts[detail])
    enum agreement birth = one->birth_year == other->birth_year ? SAME : DIFFERENT;
    return (struct likeness){
        .login = compare(one->login, other->login),
        .name = compare(one_keys->name, other_keys->name),
        .email = COMPARE(DETAIL_EMAIL),
        .club = COMPARE(DETAIL_CLUB),
        .id = compare(one_keys->id, other_keys->id),
        .birth = one->birth_year && other->birth_year   ? birth
                 : one->birth_year || other->birth_year ? HALF_SAID
                                                        : UNSAID,
    };
}

/* ---- The tests for being one person, the surest first ---- */

static bool may_be_one(struct likeness like)
{
    return like.login != DIFFERENT && like.id != DIFFERENT && like.birth != DIFFERENT;
}

static bool has_same_id_and_name(struct likeness like)
{
    return like.login != DIFFERENT && like.id == SAME && like.name == SAME;
}

static bool is_alike_in_all(struct likeness like)
{
    bool is_half_said =
        like.email == HALF_SAID || like.club == HALF_SAID || like.id == HALF_SAID || like.birth == HALF_SAID;
    return may_be_one(like) && like.name == SAME && like.email != DIFFERENT && like.club != DIFFERENT &&
           !is_half_said;
}

static bool has_same_name_and_email(struct likeness like)
{
    return may_be_one(like) && like.name == SAME && like.email == SAME;
}

static bool has_same_name_and_no_conflict(struct likeness like)
{
    return may_be_one(like) && like.name == SAME && like.email != DIFFERENT && like.club != DIFFERENT;
}

/* An id and an address may both be a family's, so a new name needs the year of birth as well. */
static bool has_only_another_name(struct likeness like)
{
    return may_be_one(like) && like.id == SAME && like.birth == SAME && like.email != DIFFERENT;
}

static bool raises_doubt(struct likeness like)
{
    bool may_be_renumbered =
        like.name == SAME && like.birth != DIFFERENT && (like.email == SAME || like.birth == SAME);
    return may_be_renumbered ||
           (may_be_one(like) && (like.name == SAME || like.id == SAME || like.email == SAME));
}

/* ---- Going through the rows ---- */

struct recogniser {
    struct import *import;
    struct match_keys *keys; /* of the rows */
    struct known_member *known, **matches;
    int known_count;
};

static void leave_out(struct recogniser *self, int index, enum remark_kind kind, const char *quoted,
                      int number)
{
    self->import->rows[index].outcome = IMPORT_LEFT_OUT;
    import_remark(self->import, kind, self->import->rows[index].line, quoted)->number = number;
}

static bool is_open(const struct recogniser *self, int index)
{
    return self->import->rows[index].outcome != IMPORT_LEFT_OUT && !self->matches[index];
}

static struct likeness likeness_to(const struct recogniser *self, int index, const struct known_member *known)
{
    return likeness_of(&self->import->rows[index].particulars, &self->keys[index], &known->particulars,
                       &known->keys);
}

static void claim(struct recogniser *self, int index, struct known_member *known)
{
    self->matches[index] = known;
    known->is_claimed = true;
}

static void leave_out_if_repeated(struct recogniser *self, int index)
{
    const struct import_row *rows = self->import->rows;
    for (int earlier = 0; earlier < index && is_open(self, index); earlier++) {
        struct likeness like = likeness_of(&rows[index].particulars, &self->keys[index],
                                           &rows[earlier].particulars, &self->keys[earlier]);
        if (like.login == SAME)
            leave_out(self, index, REMARK_SAME_LOGIN, rows[index].particulars.login, rows[earlier].line);
        else if (has_same_id_and_name(like) || has_same_name_and_no_conflict(like))
            leave_out(self, index, REMARK_SAME_PERSON, "", rows[earlier].line);
    }
}

/* The login under which somebody was imported still finds them after they have taken another name. */
static void match_by_login(struct recogniser *self, int index)
{
    const char *login = self->import->rows[index].particulars.login;
    struct known_member *found = NULL;
    for (struct known_member *known = self->known; known < self->known + self->known_count; known++)
        if (compare(login, known->particulars.login) == SAME ||
            (!found && compare(login, known->name) == SAME))
            found = known;
    if (!found)
        return;
    struct likeness like = likeness_to(self, index, found);
    bool is_other = like.name == DIFFERENT && like.email != SAME && like.id != SAME;
    if (found->is_claimed || (is_other && !self->import->is_bridged))
        leave_out(self, index, REMARK_LOGIN_TAKEN, login, 0);
    else
        claim(self, index, found);
}

/* Most who have registered by themselves do not, which spares a large server most of the comparisons. */
static bool says_who(const struct known_member *known)
{
    const struct details *details = &known->particulars.details;
    return *known->keys.name || *details->texts[DETAIL_EMAIL] || *details->texts[DETAIL_FEDERATION_ID];
}

static struct known_member *find_unclaimed(const struct recogniser *self, int index,
                                           bool (*test)(struct likeness))
{
    for (struct known_member *known = self->known; known < self->known + self->known_count; known++)
        if (!known->is_claimed && says_who(known) && test(likeness_to(self, index, known)))
            return known;
    return NULL;
}

/* Each test goes through all rows before the next, so that a namesake cannot take a surer row's account. */
static void match_by_details(struct recogniser *self)
{
    static bool (*const tests[])(struct likeness) = {has_same_id_and_name, is_alike_in_all,
                                                     has_same_name_and_email, has_same_name_and_no_conflict,
                                                     has_only_another_name};
    struct known_member *found;
    for (size_t test = 0; test < LENGTH(tests); test++)
        for (int i = 0; i < self->import->row_count; i++)
            if (is_open(self, i) && (found = find_unclaimed(self, i, tests[test])))
                claim(self, i, found);
    for (int i = 0; i < self->import->row_count; i++)
        if (is_open(self, i) && !*self->import->rows[i].particulars.login &&
            (found = find_unclaimed(self, i, raises_doubt)))
            leave_out(self, i, REMARK_IN_DOUBT, found->name, 0);
}

void recognise(struct import *import, struct known_member *known, int known_count,
               struct known_member **matches)
{
    struct recogniser self = {import, allocate((size_t)import->row_count * sizeof(struct match_keys)), known,
                              matches, known_count};
    for (int i = 0; i < known_count; i++)
        known[i].keys = keys_of(&known[i].particulars);
    for (int i = 0; i < import->row_count; i++) {
        self.keys[i] = keys_of(&import->rows[i].particulars);
        import->rows[i].outcome = import->rows[i].is_faulty ? IMPORT_LEFT_OUT : IMPORT_ADDED;
        if (is_open(&self, i) && import->is_bridged && !*import->rows[i].particulars.login)
            leave_out(&self, i, REMARK_NO_LOGIN, "", 0);
        leave_out_if_repeated(&self, i);
        if (is_open(&self, i) && *import->rows[i].particulars.login)
            match_by_login(&self, i);
    }
    if (!import->is_bridged) /* where a login is all that counts */
        match_by_details(&self);
    free(self.keys);
}
