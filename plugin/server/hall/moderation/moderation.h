/* Reports, and what moderators do about them: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"
#include "server/hall/moderation/jobs.h"

/* deed.c */
bool call_is_of_admin(const struct call *call); /* or of the operator, or of a policy */
const char *call_barred_name(const struct call *call);

/* Aims a deed at the call's argument "name", and takes the step if the caller outranks them. That may be
 * later, when the call has lost its arguments. */
void deed_aim(struct call *call, struct deed *deed, deed_step *step);
void deed_sign(const struct call *call, struct deed *deed);
void deed_record(struct call *call, struct deed *deed); /* signs and saves it */

/* warning.c. Tells a player who has logged in of what has waited for them. */
void moderation_greet(struct hall *hall, const struct player *player);
