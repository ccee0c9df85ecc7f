/* Scrolling text, as a function of the animation step. */
#pragma once

#include "core/flash.h"
#include "ui/picture.h"

/* How many steps pass before the text has left the display. */
uint8_t text_duration(FlashText text);

/* Step 0 shows the whole first letter, so that a result can be read at once. */
void text_draw(Picture *picture, FlashText text, uint8_t step);

void text_draw_letter(Picture *picture, char letter);
