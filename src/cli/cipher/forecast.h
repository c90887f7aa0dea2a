/* Tells the user when encrypting will take over a minute, and that hashed mode is fast. */
#ifndef CLI_CIPHER_FORECAST_H
#define CLI_CIPHER_FORECAST_H

#include "passdoku.h"

struct forecast {
    const passdoku_cipher *cipher;
    unsigned jobs;
    double bytes_per_second; /* 0 until it is measured */
    bool warned;
};

/* Warns, once, if a message of `size` bytes or more takes that long on this machine. */
void forecast_warn(struct forecast *forecast, uint64_t size);

#endif
