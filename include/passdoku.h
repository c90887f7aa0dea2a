/*
 * passdoku: sudokus and knight's tours from a passphrase, and a toy cipher made of sudokus' masks.
 *
 * The cipher is EXPERIMENTAL and unreviewed; do not use it for real secrets.
 * docs/format.md defines every result, and docs/library.md shows how to call and link.
 */
#ifndef PASSDOKU_H
#define PASSDOKU_H

/* The release that this header belongs to. */
#define PASSDOKU_VERSION "0.2.0"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "passdoku/book_plan.h"
#include "passdoku/canon.h"
#include "passdoku/cipher.h"
#include "passdoku/constraint.h"
#include "passdoku/context.h"
#include "passdoku/count.h"
#include "passdoku/daily.h"
#include "passdoku/design.h"
#include "passdoku/draw.h"
#include "passdoku/encrypted_file.h"
#include "passdoku/explain.h"
#include "passdoku/format.h"
#include "passdoku/generate.h"
#include "passdoku/hidden_text.h"
#include "passdoku/io.h"
#include "passdoku/key.h"
#include "passdoku/layout.h"
#include "passdoku/pack.h"
#include "passdoku/parts.h"
#include "passdoku/puzzle.h"
#include "passdoku/read.h"
#include "passdoku/recipe_list.h"
#include "passdoku/series.h"
#include "passdoku/solve.h"
#include "passdoku/symbols.h"
#include "passdoku/tour.h"
#include "passdoku/tour_formats.h"
#include "passdoku/vectors.h"
#include "passdoku/write.h"

#ifdef __cplusplus
}
#endif

#endif
