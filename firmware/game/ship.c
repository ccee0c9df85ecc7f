#include "game/ship.h"

static uint8_t clamp(int8_t value, uint8_t highest)
{
    if (value < 0) return 0;
    return value > highest ? highest : value;
}

Cell ship_cell(Ship ship, uint8_t index)
{
    return ship.origin + index * (ship.vertical ? GRID_COLUMNS : 1);
}

bool ship_covers(Ship ship, Cell cell)
{
    for (uint8_t i = 0; i < ship.length; i++) {
        if (ship_cell(ship, i) == cell) return true;
    }
    return false;
}

bool ship_fits(Ship ship)
{
    return ship_moved(ship, 0, 0).origin == ship.origin;
}

bool ship_overlaps(Ship ship, Ship other)
{
    for (uint8_t i = 0; i < ship.length; i++) {
        if (ship_covers(other, ship_cell(ship, i))) return true;
    }
    return false;
}

Ship ship_moved(Ship ship, int8_t south, int8_t east)
{
    uint8_t height = ship.vertical ? ship.length : 1;
    uint8_t width = ship.vertical ? 1 : ship.length;
    ship.origin = grid_cell(clamp(grid_row(ship.origin) + south, GRID_ROWS - height),
                            clamp(grid_column(ship.origin) + east, GRID_COLUMNS - width));
    return ship;
}

Ship ship_rotated(Ship ship)
{
    int8_t pivot = ship.length > 2 ? 1 : 0;
    ship.vertical = !ship.vertical;
    return ship.vertical ? ship_moved(ship, -pivot, pivot) : ship_moved(ship, pivot, -pivot);
}
