/* A club's list of members, as spreadsheets save it: a roster with logins and e-mail addresses. */
#pragma once

#include "server/hall/people/import.h"

/* Runs job_read_members, on any thread. Unlike a roster, a list is read past a faulty row. */
bool member_list_read(struct import *import);
