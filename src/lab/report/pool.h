/* Memory that is freed all at once, and that the asker need not check. */
#ifndef LAB_REPORT_POOL_H
#define LAB_REPORT_POOL_H

#include <stdarg.h>

#include "base/buffer.h"
#include "passdoku/context.h"

struct pool {
    void (*exhausted)(void); /* it must not return */
    struct piece *pieces;
};

/* Zeros. */
void *pool_array(struct pool *pool, size_t count, size_t size);

#define POOL_NEW(pool, type, count) ((type *)pool_array(pool, count, sizeof(type)))

/* A longer copy of an array, which is NULL if `count` is 0. */
void *pool_grown(struct pool *pool, const void *array, size_t count, size_t new_count, size_t size);

PRINTF_LIKE(2) char *pool_printf(struct pool *pool, const char *format, ...);
char *pool_vprintf(struct pool *pool, const char *format, va_list arguments);

/* Moves the bytes of a buffer into the pool, and frees it. */
struct span pool_take(struct pool *pool, struct buffer *buffer);

/* Ends as the pool itself would, unless some other allocation has succeeded. */
void pool_must_have_memory(const struct pool *pool, bool enough);

/* Wipes and frees everything. */
void pool_empty(struct pool *pool);

#endif
