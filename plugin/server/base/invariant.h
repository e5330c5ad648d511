/* Assertions, which stay on in release builds. They are for the server's own mistakes; bad input gets a
 * refusal. */
#pragma once

#include <tachiai/tachiai.h>

#define INVARIANT_LINE(line) #line
#define INVARIANT_TEXT(line, condition) __FILE_NAME__ ":" INVARIANT_LINE(line) ": " condition

/* Logs the condition and aborts. That loses nothing, since all that was shown is stored. */
#define ASSERT(condition) ((condition) ? (void)0 : invariant_fail(INVARIANT_TEXT(__LINE__, #condition)))
_Noreturn void invariant_fail(const char *invariant);

/* For a call of the core whose arguments have been checked, so that it can only run out of memory. */
#define ASSERT_OK(call) invariant_check_status(call, INVARIANT_TEXT(__LINE__, #call))
void invariant_check_status(ta_status status, const char *invariant);
