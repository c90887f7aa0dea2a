/* Format 1 read literally and slowly. It shares nothing with the library but libsodium. */
#ifndef SUPPORT_ORACLE_H
#define SUPPORT_ORACLE_H

#include <stdbool.h>
#include <stdint.h>

struct oracle {
    int h, w, n;
    uint8_t stream[1 << 16];
    unsigned taken;
    int grid[64][64];
    bool kept[64][64];
};

/* A box of 0x0 will do for the stream alone. */
void oracle_start(struct oracle *oracle, const uint8_t key[32], const char *recipe, int h, int w);

uint32_t oracle_below(struct oracle *oracle, uint32_t m);
void oracle_base_grid(struct oracle *oracle, bool mixed);
void oracle_dig(struct oracle *oracle);

#endif
