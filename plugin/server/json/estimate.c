#include "server/json/estimate.h"

#include "common/util.h"

void write_ownership(struct buffer *out, const ta_board *board, const int8_t *owner_percent)
{
    open_array(out, "ownership");
    EACH_POINT (point, board)
        write_integer(out, NULL, owner_percent[point]);
    close_array(out);
}

void write_estimate(struct buffer *out, const ta_board *board, const ta_estimate *estimate)
{
    write_real(out, "lead", estimate->lead);
    write_boolean(out, "counted", estimate->is_counted);
    write_ownership(out, board, estimate->owner_percent);
}
