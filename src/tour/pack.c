/* The struct without its pointer, and then the squares. */
#include "passdoku/pack.h"

#include "tour/tour.h"

passdoku_status passdoku_tour_pack(passdoku_context *context, passdoku_writer out,
                                   const passdoku_tour *tour)
{
    passdoku_tour head = *tour;
    head.squares = NULL;
    const passdoku_status status = write_fully(context, out, &head, sizeof head);
    return status ? status
                  : write_fully(context, out, tour->squares, (size_t)tour->count * sizeof(int));
}

passdoku_status passdoku_tour_unpack(passdoku_context *context, passdoku_tour **tour,
                                     const uint8_t *bytes)
{
    passdoku_tour head;
    memcpy(&head, bytes, sizeof head);
    const passdoku_status status = passdoku_tour_new(context, tour, head.board, NULL, 0);
    if (status)
        return status;
    head.squares = memcpy((*tour)->squares, bytes + sizeof head, (size_t)head.count * sizeof(int));
    **tour = head;
    return PASSDOKU_OK;
}
