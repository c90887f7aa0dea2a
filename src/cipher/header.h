/* The text at the start of an encrypted file (docs/format.md, section 7.1). */
#ifndef CIPHER_HEADER_H
#define CIPHER_HEADER_H

#include "cipher/source.h"
#include "passdoku/encrypted_file.h"
#include "seed/key.h"
#include "sudoku/grid/box.h"

enum { MAX_HEADER = 320, MODES = PASSDOKU_MODE_MASK + 1 };

/* Reads the name of a mode in the manner of base/scan.h. */
bool scan_mode(const char **text, passdoku_mode *mode);

/* Writes the header and a NUL. Returns its size. */
size_t header_spell(char text[MAX_HEADER], const passdoku_header *header);

/* The subkey of a file's key for one `use`: "header", "chunk", "whitened" or "hashed". */
void file_subkey(uint8_t subkey[KEY_SIZE], const uint8_t key[KEY_SIZE], const char *use);

void header_mac(uint8_t mac[HASH_SIZE], const passdoku_header *header, const uint8_t key[KEY_SIZE]);

/* Reads a header in its one valid spelling. Its MAC is not checked yet. */
passdoku_status header_read(struct source *source, passdoku_header *header);

#endif
