#include "ui/text.h"

#include "ui/font.h"

#define LETTER_PITCH (FONT_WIDTH + 1)
#define OPENING_PAUSE_STEPS 5
#define STEPS_PER_COLUMN 2

uint8_t text_duration(FlashText text)
{
    uint8_t steps = OPENING_PAUSE_STEPS;
    while (*text++) {
        steps += LETTER_PITCH * STEPS_PER_COLUMN;
    }
    return steps;
}

/* No more than two letters are ever in view. */
static void draw_pair(Picture *picture, char left, char right, uint8_t shift)
{
    GlyphRows left_rows = font_rows(left);
    GlyphRows right_rows = font_rows(right);
    uint8_t *level = picture->levels;
    for (uint8_t row = 0; row < GRID_ROWS; row++) {
        uint16_t strip = left_rows[row] << LETTER_PITCH | right_rows[row];
        uint8_t in_view = strip >> (LETTER_PITCH - shift);
        for (uint8_t pixel = 1 << (GRID_COLUMNS - 1); pixel; pixel >>= 1) {
            *level++ = (in_view & pixel) ? LEVEL_BRIGHT : 0;
        }
    }
}

void text_draw(Picture *picture, FlashText text, uint8_t step)
{
    uint8_t moving_steps = step > OPENING_PAUSE_STEPS ? step - OPENING_PAUSE_STEPS : 0;
    uint8_t columns = moving_steps / STEPS_PER_COLUMN;
    FlashText left = text + columns / LETTER_PITCH;
    draw_pair(picture, left[0], left[1], columns % LETTER_PITCH);
}

void text_draw_letter(Picture *picture, char letter)
{
    draw_pair(picture, letter, ' ', 0);
}
