/* What anyone can read of an encrypted file, with no key. */
#ifndef LAB_CIPHERTEXT_H
#define LAB_CIPHERTEXT_H

#include "lab/lab.h"
#include "passdoku/encrypted_file.h"

struct ciphertext {
    passdoku_header header;
    struct span bytes; /* of all chunks, without their tags; in the lab's pool */
};

/* Whether the first line of an encrypted file or of armor is near its start. It may be damaged. */
bool looks_encrypted(struct span file);

/* Ends the experiment if the file is not laid out as an encrypted one. */
struct ciphertext ciphertext_of(struct lab *lab, struct span file);

#endif
