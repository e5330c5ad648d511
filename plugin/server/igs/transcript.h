/* What a terminal would show of a message, for somebody who types commands on another wire. */
#pragma once

#include "server/hall/message.h"

/* Appends lines that end in "\r\n". Games go by their ids there. */
void igs_transcribe(struct buffer *out, const struct reader_view *reader, const struct message *message);
