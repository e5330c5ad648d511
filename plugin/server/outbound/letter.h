/* A mail as it goes over SMTP: RFC 5322, with MIME. */
#pragma once

#include "server/outbound/destination.h"

/* `id` is unique, and made of letters and digits. */
void letter_write(struct buffer *out, const struct destination *sender, const struct mail *mail,
                  const char *id, int64_t unix_s);
