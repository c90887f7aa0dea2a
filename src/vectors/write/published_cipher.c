/* The published "keystream", "design" and "encrypt" vectors. */
#include <string.h>

#include "vectors/write/published.h"

#define MESSAGE "Meet me at the old bridge at dawn.\n"
#define FOUR_TIMES(text) text text text text

void add_keystreams(json_t *tests)
{
    static const struct {
        const char *flag, *comment, *box;
        int bytes;
    } cases[] = {
        {NULL, "masks of whole bytes", "2x2", 16},
        {NULL, "an end inside a mask", "2x3", 11},
        {NULL, "eight masks fill 81 bytes", "3x3", 81},
        {"Slow", "the default box", "7x7", 600},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        suite_add(tests, cases[i].flag, cases[i].comment,
                  json_pack("{so ss si}", "key", json_of_bytes(published_key, KEY_SIZE), "box",
                            cases[i].box, "bytes", cases[i].bytes));
}

void add_designs(json_t *tests)
{
    static const struct {
        const char *flag, *comment, *box, *design, *base;
        int bytes;
    } cases[] = {
        {NULL, "the keystream of section 6", "3x3", "mask", "standard", 32},
        {NULL, "a mixed base", "3x3", "mask", "mixed", 32},
        {NULL, "a mixed base and a tall box", "3x2", "mask", "mixed", 11},
        {NULL, "blocks of whole bytes", "2x2", "chacha20", NULL, 24},
        {NULL, "blocks that end inside a byte", "3x3", "chacha20", NULL, 32},
        {NULL, "one mask again and again", "3x3", "repeat", "standard", 81},
        {NULL, "the least K", "3x3", "xor:2", "standard", 32},
        {NULL, "a source that could be left out", "2x3", "mask,xor:3", "mixed", 16},
        {NULL, "the greatest K", "2x3", "chacha20,xor:64", NULL, 16},
        {NULL, "pairs within blocks", "2x3", "neumann", "standard", 16},
        {NULL, "pairs that span two blocks", "3x3", "neumann", "standard", 32},
        {NULL, "the keystream of whitened mode", "3x3", "whitened", "standard", 32},
        {NULL, "the whitened subkey is the same for any base", "2x3", "whitened", "mixed", 16},
        {NULL, "whitened counts its own blocks", "2x3", "xor:2,whitened", "standard", 16},
        {NULL, "equal blocks are whitened apart", "3x3", "repeat,whitened", "standard", 32},
        {NULL, "the other order", "3x3", "whitened,repeat", "standard", 32},
        {NULL, "all zeros", "2x3", "repeat,xor:2", "standard", 16},
        {NULL, "a chain", "2x3", "xor:2,neumann", "mixed", 16},
        {NULL, "an odd block is paired in two ways", "3x3", "repeat,neumann", "standard", 32},
        {NULL, "eight steps", "3x3",
         "chacha20,repeat,whitened,xor:3,neumann,whitened,xor:2,neumann,whitened", NULL, 32},
        {NULL, "blocks of over 64 bytes", "7x7", "chacha20,neumann,whitened", NULL, 320},
        {"Slow", "the default box", "7x7", "xor:2", "standard", 64},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        suite_add(tests, cases[i].flag, cases[i].comment,
                  json_pack("{so ss ss ss* si}", "key", json_of_bytes(published_key, KEY_SIZE),
                            "box", cases[i].box, "design", cases[i].design, "base", cases[i].base,
                            "bytes", cases[i].bytes));
}

struct encryption {
    const char *flag, *comment, *passphrase, *mode, *box, *message;
    passdoku_kdf kdf;
};

/* The bytes of the salts count up from `first`, through all the cases. */
static void add_cases(json_t *tests, const struct encryption *cases, size_t count, size_t first)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t salt[SALT_SIZE];
        for (size_t j = 0; j < SALT_SIZE; j++)
            salt[j] = (uint8_t)(first + SALT_SIZE * i + j);
        json_t *input =
            key_input(cases[i].passphrase, strlen(cases[i].passphrase), "", cases[i].kdf);
        json_object_del(input, "salt_text");
        json_object_update_new(
            input, json_pack("{so ss ss so}", "salt", json_of_bytes(salt, SALT_SIZE), "mode",
                             cases[i].mode, "box", cases[i].box, "plaintext",
                             json_of_bytes(cases[i].message, strlen(cases[i].message))));
        suite_add(tests, cases[i].flag, cases[i].comment, input);
    }
}

void add_encryptions(json_t *tests)
{
    const struct encryption cases[] = {
        {NULL, "four blocks", PUBLISHED_PASSPHRASE, "mask", "3x3", MESSAGE, KDF_CHEAP},
        {NULL, "an empty message", PUBLISHED_PASSPHRASE, "mask", "3x3", "", KDF_CHEAP},
        {NULL, "a decomposed accent, two lanes", "Mu\u0308ller", "mask", "3x2", "x", {64, 2, 2}},
        {NULL, "a short message", PUBLISHED_PASSPHRASE, "hashed", "3x3", MESSAGE, KDF_CHEAP},
        {NULL, "an empty message", PUBLISHED_PASSPHRASE, "hashed", "2x2", "", KDF_CHEAP},
        {"Slow", "all defaults", PUBLISHED_PASSPHRASE, "mask", "7x7", MESSAGE,
         PASSDOKU_KDF_DEFAULT},
        {"Slow", "default box and cost", PUBLISHED_PASSPHRASE, "hashed", "7x7", MESSAGE,
         PASSDOKU_KDF_DEFAULT},
    };
    add_cases(tests, cases, COUNT(cases), 0);
}

void add_whitened_encryptions(json_t *tests)
{
    const struct encryption cases[] = {
        {NULL, "four blocks", PUBLISHED_PASSPHRASE, "whitened", "3x3", MESSAGE, KDF_CHEAP},
        {NULL, "an empty message", PUBLISHED_PASSPHRASE, "whitened", "3x3", "", KDF_CHEAP},
        {NULL,
         "a decomposed accent, two lanes",
         "Mu\u0308ller",
         "whitened",
         "3x2",
         "x",
         {64, 2, 2}},
        {NULL, "280 blocks, among whose masks some are equal", PUBLISHED_PASSPHRASE, "whitened",
         "2x2", FOUR_TIMES(FOUR_TIMES(MESSAGE)), KDF_CHEAP},
        {NULL, "a block of over 64 bytes", PUBLISHED_PASSPHRASE, "whitened", "4x6", MESSAGE MESSAGE,
         KDF_CHEAP},
        {"Slow", "all defaults", PUBLISHED_PASSPHRASE, "whitened", "7x7", MESSAGE,
         PASSDOKU_KDF_DEFAULT},
    };
    add_cases(tests, cases, COUNT(cases), 0x80);
}
