#include "server/json/estimate.h"

#include "common/util.h"

void write_estimate(struct buffer *out, const ta_board *board, const ta_estimate *estimate)
{
    write_real(out, "lead", estimate->lead);
    write_boolean(out, "counted", estimate->is_counted);
    open_array(out, "ownership");
    EACH_POINT (point, board)
        write_integer(out, NULL, estimate->owner_percent[point]);
    close_array(out);
}
