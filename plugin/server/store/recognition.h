/* Which rows of a list of members are about people who have an account already. Namesakes are common in a
 * large club, and details change between one import and the next. Where that leaves a doubt, the row is left
 * out. */
#pragma once

#include "server/hall/people/import.h"

/* A name and an id without what differs between two savings of the same list. */
struct match_keys {
    char name[DETAIL_SIZE], id[DETAIL_SIZE];
};

struct known_member {
    char name[NAME_SIZE];
    bool was_imported;
    struct particulars particulars; /* as it was last imported; or else the account's own details */
    struct match_keys keys;         /* of those; set by `recognise` */
    bool is_claimed;
};

/* Sets the element of `matches` for each row that is about one of the known. A row that is
 * in doubt, or repeats another, gets a remark and the outcome IMPORT_LEFT_OUT; the other sound rows get
 * IMPORT_ADDED. */
void recognise(struct import *import, struct known_member *known, int known_count,
               struct known_member **matches);
