/* A ship's geometry. Moving and turning keep it on the board. */
#pragma once

#include <stdbool.h>

#include "game/grid.h"

typedef struct {
    Cell origin; /* the north or west end */
    uint8_t length;
    bool vertical;
} Ship;

Cell ship_cell(Ship ship, uint8_t index);
bool ship_covers(Ship ship, Cell cell);
bool ship_fits(Ship ship);
bool ship_overlaps(Ship ship, Ship other);
Ship ship_moved(Ship ship, int8_t south, int8_t east);

/* Turns about the second cell (the first, for a length of 2), then slides back onto the board. */
Ship ship_rotated(Ship ship);
