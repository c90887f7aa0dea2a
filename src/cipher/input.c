#include "cipher/input.h"

#include <string.h>

/* Never asks again after the end, where a terminal would wait for more. */
static passdoku_status call_reader(struct input *input, uint8_t *bytes, size_t size, size_t *got)
{
    const ptrdiff_t count = input->ended ? 0 : input->reader.read(input->reader.user, bytes, size);
    *got = 0;
    if (count < 0 || (size_t)count > size)
        return FAIL(input->context, PASSDOKU_IO_FAILED, "cannot read the input");
    input->ended = count == 0;
    *got = (size_t)count;
    return PASSDOKU_OK;
}

passdoku_status input_peek(struct input *input, int *byte)
{
    passdoku_status status = PASSDOKU_OK;
    if (input->at == input->size) {
        input->at = 0;
        status = call_reader(input, input->ahead, sizeof input->ahead, &input->size);
    }
    *byte = input->at < input->size ? input->ahead[input->at] : -1;
    return status;
}

passdoku_status input_take(struct input *input, int *byte)
{
    const passdoku_status status = input_peek(input, byte);
    input->at += *byte >= 0;
    return status;
}

passdoku_status input_at_end(struct input *input, bool *at_end)
{
    int byte;
    const passdoku_status status = input_peek(input, &byte);
    *at_end = byte < 0;
    return status;
}

passdoku_status input_read(struct input *input, uint8_t *bytes, size_t size, size_t *got)
{
    *got = MIN(size, input->size - input->at);
    memcpy(bytes, input->ahead + input->at, *got);
    input->at += *got;

    passdoku_status status = PASSDOKU_OK;
    for (size_t more; *got < size && !input->ended && !status; *got += more)
        status = call_reader(input, bytes + *got, size - *got, &more);
    return status;
}
