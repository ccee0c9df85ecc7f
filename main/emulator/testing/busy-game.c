/* Works as hard as a typical student's game, and waits in the same way: by polling timer 1. Each
   2 ms it draws a column pin by pin, reads the navswitch, and moves a cursor or passes on a byte.
   It stands alone so that other emulators can run it too. */

#define F_CPU 8000000UL
#include <avr/io.h>
#include <util/delay.h>

#define CALLED __attribute__((noinline, noclone))
enum { COLUMNS = 5, ROWS = 7, TICKS_PER_PASS = 62, PASSES_PER_BYTE = 250 };

typedef struct {
    volatile uint8_t *port;
    uint8_t bit;
} pin_t;

static const pin_t columns[COLUMNS] = {
    {&PORTC, _BV(6)}, {&PORTB, _BV(7)}, {&PORTC, _BV(4)}, {&PORTC, _BV(7)}, {&PORTC, _BV(5)},
};
/* What the key on each column's pin adds to the cursor: east, west, push, north, south. */
static const int8_t moves[COLUMNS] = {1, -1, 0, -COLUMNS, COLUMNS};

static uint8_t cursor, keys_down, last_heard;

static CALLED void drive(const pin_t *pin, uint8_t high)
{
    *pin->port = high ? *pin->port | pin->bit : *pin->port & ~pin->bit;
    pin->port[-1] |= pin->bit;
}

static CALLED uint8_t is_pressed(const pin_t *pin)
{
    drive(pin, 1);
    pin->port[-1] &= ~pin->bit;
    _delay_us(3);
    uint8_t pressed = !(pin->port[-2] & pin->bit);
    drive(pin, 1);
    return pressed;
}

static CALLED uint16_t now(void)
{
    return TCNT1;
}

static CALLED void light_cell(uint8_t cell, uint8_t column)
{
    for (uint8_t row = 0; row < ROWS; row++) {
        pin_t pin = {&PORTB, _BV(6) >> row};
        drive(&pin, cell / COLUMNS != row || cell % COLUMNS != column);
    }
    drive(&columns[column], 0);
}

static void read_keys(void)
{
    for (uint8_t key = 0; key < COLUMNS; key++) {
        uint8_t bit = is_pressed(&columns[key]) << key;
        if (bit & ~keys_down)
            cursor = (cursor + COLUMNS * ROWS + moves[key]) % (COLUMNS * ROWS);
        keys_down = (keys_down & ~_BV(key)) | bit;
    }
}

int main(void)
{
    CLKPR = _BV(CLKPCE);
    CLKPR = 0;
    DDRD = _BV(0);
    OCR0A = 110;
    TCCR0A = _BV(COM0B0) | _BV(WGM01);
    TCCR0B = _BV(CS00);
    UBRR1 = 207;
    UCSR1B = _BV(RXEN1) | _BV(TXEN1);
    TCCR1B = _BV(CS12);

    uint8_t column = 0, passes = 0;
    for (uint16_t due = 0;; due += TICKS_PER_PASS) {
        while ((int16_t)(now() - due) < 0);
        drive(&columns[column], 1);
        read_keys();
        column = (column + 1) % COLUMNS;

        /* The cell last heard of is dim, and the cursor is bright. */
        light_cell(last_heard, column);
        _delay_us(5);
        drive(&columns[column], 1);
        light_cell(cursor, column);

        if (bit_is_set(UCSR1A, RXC1))
            last_heard = UDR1;
        if (++passes == PASSES_PER_BYTE) {
            passes = 0;
            UDR1 = cursor;
        }
    }
}
