/* A 5 x 7 font with just the letters that the kit's messages need. */
#pragma once

#include <stdint.h>

#include "core/flash.h"

#define FONT_WIDTH 5

/* A letter's rows from the north, each with its west pixel in bit 4. */
typedef const FLASH uint8_t *GlyphRows;

/* Letters that the font lacks are blank. */
GlyphRows font_rows(char letter);
