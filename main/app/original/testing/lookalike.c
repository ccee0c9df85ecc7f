/* A program that behaves as the original Battleships does, faults included, for the tests. It is
 * held to a recording of that game by lookalike.avr.test.ts. Built after the emulator's prelude.h. */
#include <stdbool.h>

/* Keys are ignored for this long after each change of screen. */
#ifndef DEAF_MS
#define DEAF_MS 2000
#endif
/* Text moves one column in this time. */
#ifndef SCROLL_STEP_MS
#define SCROLL_STEP_MS 166
#endif
#ifndef FLEET
#define FLEET 4, 3, 2
#endif
#ifndef SHOT_BYTE
#define SHOT_BYTE(col, row) ((row) * COLUMNS + (col))
#endif

enum { COLUMNS = 5, ROWS = 7, HITS_TO_WIN = 9, SCROLL_STEPS = 30, SCAN_MS = 2 };
enum { NORTH = 0x80, EAST = 0x40, SOUTH = 0x20, PUSH = 0x10, BUTTON = 0x02, WEST = 0x01 };

/* A byte to each column, with north in bit 0. */
typedef struct {
    uint8_t columns[COLUMNS];
} Cells;

typedef struct {
    int8_t col, row, length;
    bool vertical;
} Ship;

static const Cells NO_CELLS;
static Cells fleet, fired, fired_at;

static bool has(const Cells *cells, uint8_t col, uint8_t row)
{
    return cells->columns[col] >> row & 1;
}

static void add(Cells *cells, uint8_t col, uint8_t row)
{
    if (col < COLUMNS) cells->columns[col] |= 1 << row;
}

static void lights_off(void)
{
    PORTB = 0xff;
    PORTC |= 0xf0;
}

static void light_column(uint8_t col, uint8_t pattern)
{
    static const uint8_t ON_PORT_C[COLUMNS] = {0x40, 0, 0x10, 0x80, 0x20};
    uint8_t rows = 0xff;
    for (uint8_t row = 0; row < ROWS; row++) {
        if (pattern >> row & 1) rows &= ~(0x40 >> row);
    }
    PORTB = col == 1 ? rows & 0x7f : rows;
    PORTC &= ~ON_PORT_C[col];
}

static void set_blue(bool on)
{
    PORTC = on ? PORTC | _BV(2) : PORTC & ~_BV(2);
}

/* Timer 1 counts every 32 µs. */
static void wait_ms(uint16_t ms)
{
    uint16_t start = TCNT1, counts = ms * 31U;
    while ((uint16_t)(TCNT1 - start) < counts) {
    }
}

/* The keys that have gone down since the last call. The lights must be off. */
static uint8_t new_keys(void)
{
    static uint8_t before;
    DDRB = 0x7f;
    DDRC = _BV(2);
    _delay_us(4);
    uint8_t now = ~PINC & 0xf0;
    if (bit_is_clear(PINB, 7)) now |= WEST;
    if (bit_is_set(PIND, 7)) now |= BUTTON;
    DDRB = 0xff;
    DDRC = 0xf0 | _BV(2);
    uint8_t pressed = now & ~before;
    before = now;
    return pressed;
}

/* Flashes the next column of the dim cells, and returns which column that was. */
static uint8_t flash_next_column(const Cells *dim)
{
    static uint8_t col;
    col = (col + 1) % COLUMNS;
    lights_off();
    light_column(col, dim->columns[col]);
    _delay_us(12);
    lights_off();
    return col;
}

/* Leaves one column lit. */
static void scan(const Cells *bright, const Cells *dim)
{
    uint8_t col = flash_next_column(dim);
    light_column(col, bright->columns[col]);
    wait_ms(SCAN_MS);
}

static void scroll(const char *text)
{
    static const char LETTERS[] = "HIT!MSWNLO";
    static const uint8_t SHAPES[][COLUMNS] = {
        {127, 8, 8, 8, 127},   {0, 65, 127, 65, 0},  {1, 1, 127, 1, 1},      {0, 0, 95, 0, 0},
        {127, 2, 4, 2, 127},   {38, 73, 73, 73, 50}, {127, 32, 16, 32, 127}, {127, 2, 8, 32, 127},
        {127, 64, 64, 64, 64}, {62, 65, 65, 65, 62},
    };
    wait_ms(DEAF_MS);
    for (uint8_t step = 0; step < SCROLL_STEPS; step++) {
        Cells shown = NO_CELLS;
        for (uint8_t col = 0; col < COLUMNS; col++) {
            uint8_t place = (step + col) / (COLUMNS + 1), slice = (step + col) % (COLUMNS + 1);
            for (uint8_t letter = 0; LETTERS[letter] && place < 4 && slice < COLUMNS; letter++) {
                if (LETTERS[letter] == text[place]) shown.columns[col] = SHAPES[letter][slice];
            }
        }
        for (uint16_t ms = 0; ms < SCROLL_STEP_MS; ms += SCAN_MS) scan(&shown, &NO_CELLS);
    }
    lights_off();
}

static void send_and_drop_echo(uint8_t byte)
{
    UCSR1A = _BV(TXC1);
    send(byte);
    loop_until_bit_is_set(UCSR1A, TXC1);
    _delay_us(300);
    if (bit_is_set(UCSR1A, RXC1)) (void)UDR1;
}

static int8_t clamp(int8_t value, int8_t highest)
{
    return value < 0 ? 0 : value > highest ? highest : value;
}

static void rotate(Ship *ship)
{
    int8_t pivot = ship->length > 2;
    ship->vertical = !ship->vertical;
    if (ship->vertical) {
        ship->col += pivot;
        ship->row = clamp(ship->row - pivot, ROWS - ship->length);
        return;
    }
    ship->row += pivot;
    if (ship->length == 2 && ship->col == 3) ship->col--;
    /* The fault: the longest ship is not slid back from the east edge. */
    ship->col = clamp(ship->col - pivot, ship->length == 4 ? COLUMNS : COLUMNS - ship->length);
}

static void place_ship(uint8_t length)
{
    Ship ship = {0, ROWS - 1, length, false};
    /* What is left of the ship after the fault. */
    uint8_t shown = length;
    for (;;) {
        lights_off();
        uint8_t keys = new_keys();
        if (keys & NORTH && ship.row > 0) ship.row--;
        if (keys & WEST && ship.col > 0) ship.col--;
        if (keys & SOUTH && ship.row + (ship.vertical ? shown : 1) < ROWS) ship.row++;
        if (keys & EAST && ship.col + (ship.vertical ? 1 : shown) < COLUMNS) ship.col++;
        if (keys & PUSH) {
            rotate(&ship);
            shown = ship.vertical ? length : clamp(COLUMNS - ship.col, length);
        }

        Cells cells = NO_CELLS;
        bool overlaps = false;
        for (uint8_t step = 0; step < shown; step++) {
            uint8_t col = ship.col + step * !ship.vertical, row = ship.row + step * ship.vertical;
            add(&cells, col, row);
            overlaps |= has(&fleet, col, row);
        }
        set_blue(!overlaps);
        scan(&cells, &fleet);
        if (!(keys & BUTTON) || overlaps) continue;
        for (uint8_t col = 0; col < COLUMNS; col++) fleet.columns[col] |= cells.columns[col];
        return;
    }
}

static void view_fleet(void)
{
    Cells afloat, struck;
    for (uint8_t col = 0; col < COLUMNS; col++) {
        afloat.columns[col] = fleet.columns[col] & ~fired_at.columns[col];
        struck.columns[col] = fleet.columns[col] & fired_at.columns[col];
    }
    wait_ms(DEAF_MS);
    do {
        scan(&afloat, &struck);
        lights_off();
    } while (!(new_keys() & BUTTON));
}

static uint8_t aim(void)
{
    int8_t col = 0, row = ROWS - 1;
    light_column(col, 1 << row);
    wait_ms(DEAF_MS);
    for (;;) {
        flash_next_column(&fired);
        uint8_t keys = new_keys();
        col = clamp(col + !!(keys & EAST) - !!(keys & WEST), COLUMNS - 1);
        row = clamp(row + !!(keys & SOUTH) - !!(keys & NORTH), ROWS - 1);
        if (keys & PUSH && !has(&fired, col, row)) break;
        if (keys & BUTTON) view_fleet();
        set_blue(!has(&fired, col, row));
        light_column(col, 1 << row);
        wait_ms(SCAN_MS);
    }
    add(&fired, col, row);
    return SHOT_BYTE(col, row);
}

static bool fires_first(void)
{
    if (bit_is_set(UCSR1A, RXC1)) {
        uint8_t call = UDR1;
        send_and_drop_echo(0);
        if (call != 0) return false;
    }
    send_and_drop_echo(1);
    while (receive() != 0) {
    }
    return true;
}

int main(void)
{
    static const uint8_t LENGTHS[] = {FLEET};
    full_speed();
    TCCR1B = _BV(CS12);
    start_carrier();
    start_usart();
    for (uint8_t ship = 0; ship < sizeof LENGTHS; ship++) {
        lights_off();
        if (ship > 0) wait_ms(DEAF_MS);
        place_ship(LENGTHS[ship]);
    }

    uint8_t hits = 0, hits_taken = 0;
    for (bool my_turn = fires_first(); hits < HITS_TO_WIN && hits_taken < HITS_TO_WIN;
         my_turn = !my_turn) {
        lights_off();
        if (my_turn) {
            send_and_drop_echo(aim());
            bool hit = receive() == 1;
            hits += hit;
            scroll(hit ? "HIT!" : "MISS");
        } else {
            uint8_t shot = receive(), col = shot % COLUMNS, row = shot / COLUMNS;
            bool hit = row < ROWS && has(&fleet, col, row);
            if (row < ROWS) add(&fired_at, col, row);
            hits_taken += hit;
            send_and_drop_echo(hit);
        }
    }
    scroll(hits == HITS_TO_WIN ? "WIN!" : "LOSS");
    return 0;
}
