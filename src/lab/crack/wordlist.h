/* Tries passphrases against the MAC in a file's header. That works in every mode, with no dig. */
#ifndef LAB_CRACK_WORDLIST_H
#define LAB_CRACK_WORDLIST_H

#include "lab/lab.h"
#include "passdoku/encrypted_file.h"

struct wordlist_result {
    const char *passphrase;  /* in the lab's pool, or NULL */
    uint64_t lines;          /* up to that passphrase, or else all */
    uint64_t tried, invalid; /* of those lines; the others are empty */
    uint64_t padded;         /* of those tried: with a space or tab at either end */
};

/* The list has one on each line. The caller has checked that it can afford the header's cost. */
struct wordlist_result try_wordlist(struct lab *lab, const passdoku_header *header,
                                    passdoku_reader list);

#endif
