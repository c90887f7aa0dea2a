/* The text form of an encrypted file (docs/format.md, section 7.5). */
#ifndef CIPHER_ARMOR_H
#define CIPHER_ARMOR_H

#define ARMOR_BEGIN "-----BEGIN EXPERIMENTAL PASSDOKU FILE-----"
#define ARMOR_END "-----END EXPERIMENTAL PASSDOKU FILE-----"

enum { ARMOR_LINE = 64, ARMOR_LINE_BYTES = ARMOR_LINE / 4 * 3 };

#endif
