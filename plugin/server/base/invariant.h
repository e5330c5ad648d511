/* Assertions, which stay on in release builds. They are for the server's own mistakes; bad input gets a
 * refusal. */
#pragma once

#define INVARIANT_LINE(line) #line
#define INVARIANT_TEXT(line, condition) __FILE_NAME__ ":" INVARIANT_LINE(line) ": " condition

/* Logs the condition and aborts. That loses nothing, since all that was shown is stored. */
#define ASSERT(condition) ((condition) ? (void)0 : invariant_fail(INVARIANT_TEXT(__LINE__, #condition)))
_Noreturn void invariant_fail(const char *invariant);
