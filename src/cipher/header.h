/* The text at the start of an encrypted file (docs/format.md, section 7.1). */
#ifndef CIPHER_HEADER_H
#define CIPHER_HEADER_H

#include "cipher/source.h"
#include "passdoku/cipher.h"
#include "seed/key.h"
#include "sudoku/grid/box.h"

enum { MAX_HEADER = 320, MODES = PASSDOKU_MODE_MASK + 1 };

#define HEADER_FIRST_LINE "passdoku/1 EXPERIMENTAL toy cipher, not for real secrets"

struct header {
    passdoku_mode mode;
    passdoku_box box;
    passdoku_kdf kdf;
    uint8_t salt[SALT_SIZE];
    uint8_t mac[HASH_SIZE];
};

/* By passdoku_mode, and then NULL. */
extern const char *const mode_names[MODES + 1];

/* Reads the name of a mode in the manner of base/scan.h. */
bool scan_mode(const char **text, passdoku_mode *mode);

/* Writes the header and a NUL. Returns its size. */
size_t header_spell(char text[MAX_HEADER], const struct header *header);

/* The subkey of a file's key for one `use`: "header", "chunk", "whitened" or "hashed". */
void file_subkey(uint8_t subkey[KEY_SIZE], const uint8_t key[KEY_SIZE], const char *use);

void header_mac(uint8_t mac[HASH_SIZE], const struct header *header, const uint8_t key[KEY_SIZE]);

/* Reads a header in its one valid spelling. Its MAC is not checked yet. */
passdoku_status header_read(struct source *source, struct header *header);

#endif
