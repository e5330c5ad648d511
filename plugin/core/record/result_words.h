/* Results, from the words of any program or language to the forms that FF[4] allows in RE. */
#pragma once

#include "core/record/span.h"

enum { POINTS_TEXT_SIZE = 16, RESULT_FORM_SIZE = 2 + POINTS_TEXT_SIZE };

enum wording {
    WORDING_UNDERSTOOD,
    WORDING_BOTH_LOST, /* the form is "Void" */
    WORDING_UNCLEAR,   /* the form is "B+" or "W+" if the winner is clear, or else "?" */
};

bool ta_result_is_standard(const char *text);
enum wording ta_result_read_words(ta_span words, char form[RESULT_FORM_SIZE]);

/* "6.5", "-3" or "0.75". */
char *ta_hundredths_format(int hundredths, char text[POINTS_TEXT_SIZE]);
