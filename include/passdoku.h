/*
 * passdoku: sudokus and knight's tours from a passphrase, and a toy cipher made of sudokus' masks.
 *
 * The cipher is EXPERIMENTAL and unreviewed; do not use it for real secrets.
 * docs/format.md defines every result, and docs/library.md shows how to call and link.
 */
#ifndef PASSDOKU_H
#define PASSDOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The release that this header belongs to. */
#define PASSDOKU_VERSION "0.2.0"

/* ---- Contexts and errors ---- */

/* Later releases may add values; treat any but PASSDOKU_OK as a failure. */
typedef enum {
    PASSDOKU_OK,
    PASSDOKU_BAD_ARGUMENT,
    PASSDOKU_WRONG_PASSPHRASE, /* or a changed header: the two look alike */
    PASSDOKU_DAMAGED,          /* not an encrypted file, or not as it was written */
    PASSDOKU_TOO_COSTLY,       /* a header asks for more than the limit */
    PASSDOKU_IO_FAILED,        /* the caller's reader or writer said so */
    PASSDOKU_NO_MEMORY,
    PASSDOKU_CANCELLED,
    PASSDOKU_NOT_FOUND, /* no attempt gave what a recipe asks for */
    PASSDOKU_NO_TOUR    /* there is no such knight's tour, or these moves are none */
} passdoku_status;

/* Holds settings and the last error. One thread may use a context at a time. */
typedef struct passdoku_context passdoku_context;

/* Hears how much is done of a total that is 0 when unknown. Returning false cancels the work. */
typedef bool passdoku_progress(void *user, uint64_t done, uint64_t total);

/* Returns a context that works on one thread, or NULL if the system cannot provide one. */
passdoku_context *passdoku_new(void);

/* Frees a context. NULL is allowed. */
void passdoku_free(passdoku_context *context);

/* Says in one line why the last failed call failed. The wording may change between releases. */
const char *passdoku_message(const passdoku_context *context);

/* Sets the number of threads (at most 256; 0 for one per core). Results never depend on it. */
void passdoku_set_jobs(passdoku_context *context, unsigned jobs);

/* Has long work report, always on the calling thread. NULL turns that off. */
void passdoku_set_progress(passdoku_context *context, passdoku_progress *progress, void *user);

/* ---- Keys ---- */

enum { PASSDOKU_KEY_SIZE = 32, PASSDOKU_KEY_CHECK_SIZE = 5 };

/* The cost of Argon2id. A member left at 0 takes its default: 65536 KiB, 3 passes, 1 lane. */
typedef struct {
    uint32_t memory_kib, passes, lanes;
} passdoku_kdf;

/* Derives a key from a UTF-8 passphrase. `salt` (UTF-8 text) and `kdf` may be NULL for defaults. */
passdoku_status passdoku_key(passdoku_context *context, uint8_t key[PASSDOKU_KEY_SIZE],
                             const char *passphrase, size_t passphrase_size, const char *salt,
                             const passdoku_kdf *kdf);

/* Writes the four hex digits, and a NUL, that tell whether a passphrase was mistyped. */
void passdoku_key_check(char check[PASSDOKU_KEY_CHECK_SIZE], const uint8_t key[PASSDOKU_KEY_SIZE]);

/* Zeroes a passphrase, key or keystream in a way that the compiler cannot drop. */
void passdoku_wipe(void *secret, size_t size);

/* ---- Puzzles ---- */

typedef struct passdoku_puzzle passdoku_puzzle;

/* Makes the puzzle of a recipe such as "passdoku/1 sudoku box=3x3 number=1"; NULL on failure. */
passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe);

/* Makes a puzzle of n = box_rows * box_columns symbols from n * n clues: 1..n, or 0 for empty. */
passdoku_status passdoku_puzzle_new(passdoku_context *context, passdoku_puzzle **puzzle,
                                    int box_rows, int box_columns, const uint8_t *clues);

/* Returns n, the number of symbols. A plain sudoku has n rows of n cells. */
int passdoku_puzzle_size(const passdoku_puzzle *puzzle);

/* Returns the number of cells, which in some variants is not n * n. */
int passdoku_puzzle_cells(const passdoku_puzzle *puzzle);

/* Writes the up to n cells of a region (from 0), and returns how many: 0 after the last region. */
int passdoku_puzzle_region(const passdoku_puzzle *puzzle, int *cells, int region);

/* Returns the clue 1..n in a cell (counted row by row from 0), or 0 if it has none. */
int passdoku_puzzle_clue(const passdoku_puzzle *puzzle, int cell);

/* Returns the symbol 1..n that solves a cell, or 0 if there is no such cell or no solution yet. */
int passdoku_puzzle_solution(const passdoku_puzzle *puzzle, int cell);

/* Wipes and frees a puzzle. NULL is allowed. */
void passdoku_puzzle_free(passdoku_puzzle *puzzle);

/* ---- Solving and checking ---- */

typedef enum {
    PASSDOKU_UNDECIDED, /* the call failed, or was cancelled */
    PASSDOKU_NONE,
    PASSDOKU_UNIQUE,
    PASSDOKU_MULTIPLE
} passdoku_verdict;

/* Counts solutions up to `limit`, and keeps one in the puzzle. If cancelled, more may exist. */
passdoku_status passdoku_solve(passdoku_context *context, uint64_t *count, passdoku_puzzle *puzzle,
                               uint64_t limit);

/* Tells whether a puzzle or a full grid has one solution. passdoku_message then says why. */
passdoku_status passdoku_check(passdoku_context *context, passdoku_verdict *verdict,
                               const passdoku_puzzle *puzzle);

/* ---- Knight's tours ---- */

/* A board has up to 2000 rows and columns. Its squares count row by row from 0 at the top left. */
typedef struct passdoku_tour passdoku_tour;

/*
 * Finds a tour that begins with the `count` squares of `route`, or with as many of them as it can.
 * With none, `route` may be NULL, and it starts at the bottom left. With one or none, the tour is
 * the same in every release. Unless `closed`, it may be open or closed. It is NULL on failure.
 */
passdoku_status passdoku_tour_find(passdoku_context *context, passdoku_tour **tour, int rows,
                                   int columns, bool closed, const int *route, int count);

/* Makes the tour of a recipe such as "passdoku/1 tour board=8x8 number=1"; NULL on failure. */
passdoku_status passdoku_tour_generate(passdoku_context *context, passdoku_tour **tour,
                                       const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe);

/* Returns the rows * columns squares in order, while the tour lasts. Either size may be NULL. */
const int *passdoku_tour_squares(const passdoku_tour *tour, int *rows, int *columns);

/* Returns how many moves of the route were dropped. `fewest`, unless NULL: is that proved? */
int passdoku_tour_taken_back(const passdoku_tour *tour, bool *fewest);

/* Wipes and frees a tour. NULL is allowed. */
void passdoku_tour_free(passdoku_tour *tour);

/*
 * Fails as PASSDOKU_NO_TOUR, and names the fault, unless a route is a tour (closed, if asked). A
 * closed one may end with its start again.
 */
passdoku_status passdoku_tour_check(passdoku_context *context, int rows, int columns, bool closed,
                                    const int *route, int count);

/* ---- The EXPERIMENTAL cipher ---- */

typedef enum {
    PASSDOKU_MODE_WHITENED, /* a puzzle for each block, whose mask goes through a keyed hash */
    PASSDOKU_MODE_HASHED,   /* one puzzle, and then XChaCha20-Poly1305; for large files */
    PASSDOKU_MODE_MASK      /* raw masks; broken, and gives the message away */
} passdoku_mode;

/* How to encrypt. All zero means whitened mode, boxes of 7x7, the default cost and no armor. */
typedef struct {
    passdoku_mode mode;
    int box_rows, box_columns;
    passdoku_kdf kdf;
    bool armor;
} passdoku_cipher;

/* `read` stores up to `size` bytes and returns how many: 0 at the end, negative on failure. */
typedef struct {
    ptrdiff_t (*read)(void *user, uint8_t *bytes, size_t size);
    void *user;
} passdoku_reader;

/* `write` takes all `size` bytes, or returns false. */
typedef struct {
    bool (*write)(void *user, const uint8_t *bytes, size_t size);
    void *user;
} passdoku_writer;

/*
 * Writes `size` bytes of raw masks, the broken keystream of mask mode, from byte `offset` on; a box
 * of 0x0 means 7x7. The same key gives the same bytes. After a failure, `bytes` must not be used.
 */
passdoku_status passdoku_keystream(passdoku_context *context, uint8_t *bytes, size_t size,
                                   const uint8_t key[PASSDOKU_KEY_SIZE], int box_rows,
                                   int box_columns, uint64_t offset);

/* Encrypts all of `in` to `out` under a fresh random salt. `cipher` may be NULL for defaults. */
passdoku_status passdoku_encrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_cipher *cipher);

/*
 * Decrypts a file, armored or not. `out` gets authenticated chunks only, but the message is whole
 * only on PASSDOKU_OK. `limit` caps the cost that the header may ask for; NULL, or a member left
 * at 0, means 1 GiB, 16 passes and 16 lanes.
 */
passdoku_status passdoku_decrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_kdf *limit);

#ifdef __cplusplus
}
#endif

#endif
