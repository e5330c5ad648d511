/* The jobs of a bridge, which carry credentials. */
#pragma once

#include "server/hall/people/jobs.h"

extern const struct job_kind job_log_in_upstream; /* .account, .password -> .answer, for that identity */
extern const struct job_kind job_keep_account;    /* as job_create_account, but replaces a hash -> .account */
