#include "platform/kdf.h"

#include <argon2.h>
#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>

#include "platform/parallel.h"

/* libsodium picks a vector kernel at run time, but can only do one lane. */
static bool by_libsodium(uint8_t key[KEY_SIZE], const char *password, size_t size,
                         const uint8_t salt[SALT_SIZE], passdoku_kdf cost)
{
    const uint64_t memory = (uint64_t)cost.memory_kib * 1024;
    return memory == (size_t)memory &&
           crypto_pwhash(key, KEY_SIZE, password, size, salt, cost.passes, (size_t)memory,
                         crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static void *pass_gate(void *gate)
{
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/*
 * If libargon2 is refused a thread, it returns while its others still run, and they crash. So it
 * gets threads only if twice as many can run at once, beside its memory.
 */
static bool has_room_for(unsigned threads, uint32_t memory_kib)
{
    pthread_t trials[2 * MAX_JOBS];
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    void *volatile memory = malloc((size_t)memory_kib * 1024); /* volatile, or it is left out */
    unsigned started = 0;
    pthread_mutex_lock(&gate);
    while (memory && started < 2 * threads && started < 2 * MAX_JOBS &&
           pthread_create(&trials[started], NULL, pass_gate, &gate) == 0)
        started++;
    pthread_mutex_unlock(&gate);
    for (unsigned i = 0; i < started; i++)
        pthread_join(trials[i], NULL);
    free(memory);
    return started == 2 * threads;
}

static bool by_libargon2(uint8_t key[KEY_SIZE], const char *password, size_t size,
                         const uint8_t salt[SALT_SIZE], passdoku_kdf cost, unsigned jobs)
{
    const unsigned threads = jobs < cost.lanes ? jobs : cost.lanes;
    /* libargon2 writes to its inputs only when a flag asks it to clear them. */
    argon2_context work = {
        .pwd = (uint8_t *)password,
        .pwdlen = (uint32_t)size,
        .salt = (uint8_t *)salt,
        .saltlen = SALT_SIZE,
        .t_cost = cost.passes,
        .m_cost = cost.memory_kib,
        .lanes = cost.lanes,
        .threads = threads > 1 && has_room_for(threads, cost.memory_kib) ? threads : 1,
        .version = ARGON2_VERSION_13,
    };
    work.out = key;
    work.outlen = KEY_SIZE;
    return argon2id_ctx(&work) == ARGON2_OK;
}

bool kdf_argon2id(uint8_t key[KEY_SIZE], const char *password, size_t size,
                  const uint8_t salt[SALT_SIZE], passdoku_kdf cost, unsigned jobs)
{
    const bool done = cost.lanes == 1 ? by_libsodium(key, password, size, salt, cost)
                                      : by_libargon2(key, password, size, salt, cost, jobs);
    sodium_stackzero(16384); /* crypto_pwhash leaves a copy of the key there */
    return done;
}
