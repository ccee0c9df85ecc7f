/* A 5 x 7 font with just the letters that the kit's messages need. */
#pragma once

#include <stdint.h>

#define FONT_WIDTH 5

/* One row of a letter, with its west pixel in bit 4. Letters that the font lacks are blank. */
uint8_t font_row(char letter, uint8_t row);
