/* The part of platform/ that needs no JavaScript. The TypeScript beside it has the rest. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "platform/crypto.h"
#include "platform/parallel.h"
#include "platform/unicode.h"

/* libsodium is ready before the library starts, but libc has yet to be told about UTF-8. */
bool crypto_start(void)
{
    return setlocale(LC_CTYPE, "C.UTF-8");
}

void passdoku_wipe(void *secret, size_t size)
{
    if (secret)
        explicit_bzero(secret, size);
}

void wipe_and_free(void *secret, size_t size)
{
    passdoku_wipe(secret, size);
    free(secret);
}

/* WebAssembly has no say over dumps or swap. */
void *vault_new(size_t size)
{
    return calloc(1, size);
}

void vault_free(void *vault, size_t size)
{
    wipe_and_free(vault, size);
}

size_t utf8_decode(int32_t *code, const char *text, size_t size)
{
    wchar_t wide = -1;
    const int used = mbtowc(&wide, text, size);
    *code = wide;
    return used < 0 ? 0 : used ? (size_t)used : 1;
}

size_t utf8_encode(char text[UTF8_MAX], int32_t code)
{
    const int used = wctomb(text, code);
    return used < 0 ? 0 : (size_t)used;
}

int utf8_width(const char *text, size_t size)
{
    int width = 0;
    for (size_t used; size > 0; text += used, size -= used) {
        int32_t code;
        used = utf8_grapheme(text, size);
        utf8_decode(&code, text, used);
        width += wcwidth(code) < 0 ? 0 : wcwidth(code);
    }
    return width;
}

const char *unicode_version(void)
{
    return "as this JavaScript engine knows it";
}

unsigned parallel_cores(void)
{
    return 1;
}

void parallel_run(unsigned jobs, void (*work)(void *user, unsigned job), void (*wait)(void *user),
                  void *user)
{
    (void)jobs, (void)wait;
    work(user, 0);
}
