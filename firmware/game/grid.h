/* The 5 x 7 board, which is also the display. */
#pragma once

#include <stdint.h>

#define GRID_COLUMNS 5
#define GRID_ROWS 7
#define GRID_CELLS (GRID_COLUMNS * GRID_ROWS)

/* Counted row by row from the north-west corner. */
typedef uint8_t Cell;

#define GRID_SOUTH_WEST ((GRID_ROWS - 1) * GRID_COLUMNS)

static inline Cell grid_cell(uint8_t row, uint8_t column)
{
    return row * GRID_COLUMNS + column;
}

static inline uint8_t grid_row(Cell cell)
{
    return cell / GRID_COLUMNS;
}

static inline uint8_t grid_column(Cell cell)
{
    return cell % GRID_COLUMNS;
}
