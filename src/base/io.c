#include "passdoku/io.h"

static ptrdiff_t read_file(void *file, uint8_t *bytes, size_t size)
{
    const size_t got = fread(bytes, 1, size, file);
    return ferror(file) ? -1 : (ptrdiff_t)got;
}

static bool write_file(void *file, const uint8_t *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}

passdoku_reader passdoku_file_reader(FILE *file)
{
    return (passdoku_reader){read_file, file};
}

passdoku_writer passdoku_file_writer(FILE *file)
{
    return (passdoku_writer){write_file, file};
}
