/* The evidence behind the adviser's verdicts, for whoever wants to weigh several readings. */
#pragma once

#include <tachiai/advice.h>

struct survival {
    bool is_dead;       /* the verdict */
    bool is_well_known; /* there were enough playouts to go by */
    uint8_t percent;    /* of the playouts in which the stone survived */
};

/* One reading, as ta_advise makes it. Fails with TA_NO_MEMORY. */
ta_status ta_read_survival(const ta_board *board, ta_advice_options options,
                           struct survival stones[TA_MAX_POINTS]);
