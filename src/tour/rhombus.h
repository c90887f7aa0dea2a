/*
 * Four knight's moves make a rhombus. If two opposite sides are linked and the others are not,
 * toggling all four is a switch. It joins the two links' strands, if those differ.
 *
 *     top                top
 *     / .                . \
 *    o   o      <->     o   o
 *     . /                \ .
 *    bottom             bottom
 */
#ifndef TOUR_RHOMBUS_H
#define TOUR_RHOMBUS_H

#include "tour/cover.h"

/* Offers each rhombus that can be switched, in the order of docs/format.md, section 10.3. */
void cover_sweep(struct cover *cover, bool (*wanted)(void *user, int top, int bottom), void *user);

#endif
