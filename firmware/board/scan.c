#include "board/scan.h"

#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <util/delay.h>

#include "core/flash.h"
#include "core/ticks.h"

/* Rows and columns are active low. Rows run from PB6 in the north to PB0. */
#define ROWS_B 0x7f
#define NORTH_ROW_B _BV(PB6)
#define COLUMNS_B _BV(PB7)
#define COLUMNS_C (_BV(PC4) | _BV(PC5) | _BV(PC6) | _BV(PC7))
#define BLUE_C _BV(PC2)

/* The timer counts microseconds. A column lights once its edges have been planned, and its
 * brightest level ends before the tick does. */
#define LIGHT_AT_US 170
#define US_PER_LEVEL_SQUARED 8
#define NEVER_US UINT16_MAX

typedef struct {
    uint8_t port_b;
    uint8_t port_c;
} ColumnPin;

/* A moment at which the column's rows change. */
typedef struct {
    uint16_t at_us;
    uint8_t port_b;
} Edge;

static const FLASH ColumnPin COLUMN_PINS[GRID_COLUMNS] = {
    {.port_c = _BV(PC6)}, {.port_b = _BV(PB7)}, {.port_c = _BV(PC4)},
    {.port_c = _BV(PC7)}, {.port_c = _BV(PC5)},
};

static const volatile Picture *shown;
static uint8_t column;
static Edge edges[GRID_ROWS + 2]; /* lighting, an edge for each level in use, and NEVER_US */
static const Edge *next_edge;
static volatile KeySet contacts;
static volatile uint8_t ticks_passed;
static uint8_t ticks_taken;

static inline void darken(void)
{
    PORTB = ROWS_B | COLUMNS_B;
    PORTC |= COLUMNS_C;
}

/* The columns must have been driven high first: their pull-ups alone charge the MOSFET gates so
 * slowly that an open key would read as closed. */
static inline KeySet read_contacts(void)
{
    _delay_us(2);
    DDRB = ROWS_B;
    DDRC = BLUE_C;
    _delay_us(4);
    uint8_t pins_b = PINB;
    uint8_t pins_c = PINC;
    DDRB = ROWS_B | COLUMNS_B;
    DDRC = BLUE_C | COLUMNS_C;

    KeySet closed = 0;
    if (!(pins_c & _BV(PC7))) closed |= KEY_BIT(KEY_NORTH);
    if (!(pins_c & _BV(PC5))) closed |= KEY_BIT(KEY_SOUTH);
    if (!(pins_c & _BV(PC6))) closed |= KEY_BIT(KEY_EAST);
    if (!(pins_b & _BV(PB7))) closed |= KEY_BIT(KEY_WEST);
    if (!(pins_c & _BV(PC4))) closed |= KEY_BIT(KEY_PUSH);
    if (PIND & _BV(PD7)) closed |= KEY_BIT(KEY_BUTTON);
    return closed;
}

/* All of a column's LEDs light together, and go out in order of level. */
static inline void plan_edges(uint8_t dark_port_b)
{
    Edge *edge = edges;
    uint8_t spent = 0;
    for (;;) {
        const volatile uint8_t *level = &shown->levels[column];
        uint8_t port_b = dark_port_b;
        uint8_t lowest = UINT8_MAX;
        for (uint8_t row = NORTH_ROW_B; row; row >>= 1, level += GRID_COLUMNS) {
            uint8_t value = *level;
            if (value <= spent) continue;
            port_b &= ~row;
            if (value < lowest) lowest = value;
        }
        *edge++ = (Edge){LIGHT_AT_US + spent * spent * US_PER_LEVEL_SQUARED, port_b};
        if (port_b == dark_port_b) break;
        spent = lowest;
    }
    edge->at_us = NEVER_US;
}

ISR(TIMER1_COMPA_vect)
{
    darken();
    contacts = read_contacts();
    ticks_passed++;

    if (++column == GRID_COLUMNS) column = 0;
    ColumnPin pin = COLUMN_PINS[column];
    PORTB &= ~pin.port_b;
    PORTC = (COLUMNS_C & ~pin.port_c) | (shown->blue ? BLUE_C : 0);
    plan_edges(PORTB);
    next_edge = edges;
    OCR1B = LIGHT_AT_US;
}

/* LEDs turn both on and off in this interrupt, so its latency does not affect their duty. */
ISR(TIMER1_COMPB_vect)
{
    const Edge *edge = next_edge;
    do {
        PORTB = edge->port_b;
        edge++;
        OCR1B = edge->at_us;
    } while (edge->at_us < TCNT1);
    next_edge = edge;
}

void scan_start(const Picture *picture)
{
    shown = picture;
    darken();
    DDRB = ROWS_B | COLUMNS_B;
    DDRC = BLUE_C | COLUMNS_C;

    TCCR1A = 0;
    OCR1A = TICK_US - 1;
    OCR1B = NEVER_US;
    TCNT1 = 0;
    TCCR1B = _BV(WGM12) | _BV(CS11);
    TIFR1 = _BV(OCF1A) | _BV(OCF1B);
    TIMSK1 = _BV(OCIE1A) | _BV(OCIE1B);
    set_sleep_mode(SLEEP_MODE_IDLE);
}

void scan_stop(void)
{
    TIMSK1 = 0;
    darken();
}

bool scan_take_tick(void)
{
    if (ticks_taken == ticks_passed) return false;
    ticks_taken++;
    return true;
}

void scan_sleep(void)
{
    cli();
    if (ticks_taken == ticks_passed) {
        /* The instruction after sei always runs, so no interrupt can slip in before the sleep. */
        sleep_enable();
        sei();
        sleep_cpu();
        sleep_disable();
    }
    sei();
}

KeySet scan_contacts(void)
{
    return contacts;
}
