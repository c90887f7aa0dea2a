#include "lab/evidence.h"

#include <string.h>

#include "cipher/encrypt.h"
#include "lab/ciphertext.h"
#include "lab/english.h"

struct evidence evidence_intercept(struct lab *lab, passdoku_box box, const char *passphrase)
{
    const size_t cells = (size_t)box_grid_cells(box), size = bytes_holding(cells);
    struct stream stream = lab_stream(lab, "victim", 0);
    passdoku_header header = {PASSDOKU_MODE_MASK, box, .kdf = lab->kdf};
    for (int i = 0; i < SALT_SIZE; i++)
        header.salt[i] = (uint8_t)stream_word(&stream);
    uint8_t key[KEY_SIZE], message[MAX_MASK_SIZE];
    lab_derive(lab, key, passphrase, header.salt);
    english_write(message, size, &stream);
    struct buffer file = {0};
    lab_must(lab, encrypt_with(lab->context, buffer_writer(&file),
                               span_reader(&(struct span){message, size}), header, key, false));

    const struct ciphertext ciphertext = ciphertext_of(lab, buffer_span(&file));
    struct evidence evidence = {lab_layout(lab, box), .header = ciphertext.header};
    for (size_t i = 0; i < size; i++)
        evidence.mask[i] = ciphertext.bytes.bytes[i] ^ message[i];
    evidence.clues = (int)bits_ones(bits_of(evidence.mask, cells));
    buffer_free(&file);
    return evidence;
}

bool evidence_fits_mac(const struct evidence *evidence, const uint8_t key[KEY_SIZE])
{
    uint8_t mac[HASH_SIZE];
    header_mac(mac, &evidence->header, key);
    return memcmp(mac, evidence->header.mac, HASH_SIZE) == 0;
}

bool evidence_fits_puzzle(const struct evidence *evidence, const struct masked_grid *grid)
{
    for (int cell = 0; cell < evidence->layout->cells; cell++)
        if (grid->kept[cell] != mask_bit(evidence->mask, (size_t)cell))
            return false;
    return true;
}

/* A wrong order starts with its fair share of the clues, so the limit is a quarter of that. */
bool evidence_fits_order(const struct evidence *evidence, const uint16_t *order)
{
    const int early = early_cells(evidence->layout);
    int kept = 0;
    for (int i = 0; i < early; i++)
        kept += mask_bit(evidence->mask, order[i]);
    return 4 * kept * evidence->layout->cells <= evidence->clues * early;
}
