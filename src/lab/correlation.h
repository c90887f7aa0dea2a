/* How much each bit tells about the one that comes some places later. */
#ifndef LAB_CORRELATION_H
#define LAB_CORRELATION_H

#include "lab/lab.h"

/* Two rows of the largest grid. */
enum { LAGS = 2 * MAX_SYMBOLS };

/*
 * The autocorrelation at lags 1 to LAGS. It is taken about the bits' own mean, so that bias alone
 * does not show; a lag is NaN if the bits are all alike, or not more than the lag.
 */
void autocorrelation(struct lab *lab, double by_lag[LAGS], struct bits bits);

#endif
