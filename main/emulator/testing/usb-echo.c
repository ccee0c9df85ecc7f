/* The least that a host accepts as a serial port. It echoes what it is sent, and reports DTR.
   Each macro tested below breaks one of the controller's rules. */

#define WORD(value) ((value) & 0xff), ((value) >> 8)
#define CONTROL_SIZE 8
#define BULK_SIZE 16
enum { NOTIFY_ENDPOINT = 1, OUT_ENDPOINT, IN_ENDPOINT };

#ifndef PLL_SETTING
#define PLL_SETTING _BV(PLLE)
#endif
#ifndef OUT_MEMORY
#define OUT_MEMORY 0x12 /* One bank of 16 bytes. */
#endif
#ifndef IN_MEMORY
#define IN_MEMORY 0x16 /* Two banks of 16 bytes. */
#endif

static const uint8_t device[] = {
    18, 1, WORD(0x200), 2, 2, 0, CONTROL_SIZE, WORD(0x1209), WORD(1), WORD(0x100), 0, 1, 2, 1,
};
static const uint8_t configuration[] = {
    9, 2, WORD(53), 2, 1, 0, 0x80, 50,
    9, 4, 0, 0, 1, 2, 2, 0, 0,
    5, 0x24, 6, 0, 1,
    7, 5, 0x80 | NOTIFY_ENDPOINT, 3, WORD(8), 255,
    9, 4, 1, 0, 2, 10, 0, 0, 0,
    7, 5, OUT_ENDPOINT, 2, WORD(BULK_SIZE), 0,
    7, 5, 0x80 | IN_ENDPOINT, 2, WORD(BULK_SIZE), 0,
};
static const uint8_t languages[] = {4, 3, WORD(0x409)};
/* Exactly one packet long, so an empty one must follow it. */
static const uint8_t product[] = {8, 3, 'E', 0, 'k', 0, 'o', 0};
static uint8_t serial_number[22] = {22, 3};
static uint8_t line_coding[7];

static struct {
    uint8_t type, request;
    uint16_t value, index, length;
} setup;

static void allocate(uint8_t endpoint, uint8_t type, uint8_t memory)
{
    UENUM = endpoint;
    UECONX = _BV(EPEN);
    UECFG0X = type;
    UECFG1X = memory;
}

static void finish_without_data(void)
{
    UEINTX = ~_BV(TXINI);
    loop_until_bit_is_set(UEINTX, TXINI);
}

static void reply(const uint8_t *bytes, uint8_t size)
{
#ifndef IGNORE_LENGTH
    if (size > setup.length)
        size = setup.length;
#endif
    uint8_t is_short = size < setup.length, packet;
#ifdef NO_EMPTY_PACKET
    is_short = 0;
#endif
    do {
        while (!(UEINTX & (_BV(TXINI) | _BV(RXOUTI) | _BV(RXSTPI))));
        if (bit_is_clear(UEINTX, TXINI) || bit_is_set(UEINTX, RXOUTI))
            return;
        for (packet = 0; packet < CONTROL_SIZE && size; packet++, size--)
            UEDATX = *bytes++;
        UEINTX = ~_BV(TXINI);
    } while (size || (is_short && packet == CONTROL_SIZE));
}

static void set_address(void)
{
#if defined(ADDRESS_IN_ONE_WRITE)
    finish_without_data();
    UDADDR = setup.value | _BV(ADDEN);
#elif defined(ADDRESS_TOO_SOON)
    UDADDR = setup.value;
    UDADDR |= _BV(ADDEN);
    UEINTX = ~_BV(TXINI);
#else
    UDADDR = setup.value;
    finish_without_data();
    UDADDR |= _BV(ADDEN);
#endif
}

static void set_configuration(void)
{
    finish_without_data();
#ifndef DESCENDING_ORDER
    allocate(NOTIFY_ENDPOINT, 0xc1, 0x02);
#endif
    allocate(OUT_ENDPOINT, 0x80, OUT_MEMORY);
    allocate(IN_ENDPOINT, 0x81, IN_MEMORY);
#ifdef DESCENDING_ORDER
    allocate(NOTIFY_ENDPOINT, 0xc1, 0x02);
#endif
}

static void serve_control(void)
{
    UENUM = 0;
    if (bit_is_clear(UEINTX, RXSTPI)) {
        if (bit_is_set(UEINTX, RXOUTI))
            UEINTX = ~_BV(RXOUTI);
        return;
    }
    for (uint8_t i = 0; i < sizeof setup; i++)
        ((uint8_t *)&setup)[i] = UEDATX;
    UEINTX = ~_BV(RXSTPI);

    switch (setup.request == 6 ? setup.value : setup.request) {
    case 0x100: return reply(device, sizeof device);
    case 0x200: return reply(configuration, sizeof configuration);
    case 0x300: return reply(languages, sizeof languages);
    case 0x301: return reply(product, sizeof product);
    case 0x302: return reply(serial_number, sizeof serial_number);
    case 0x21: return reply(line_coding, sizeof line_coding);
    case 5: return set_address();
    case 9: return set_configuration();
    case 0x20:
        loop_until_bit_is_set(UEINTX, RXOUTI);
        UEINTX = ~_BV(RXOUTI);
        return finish_without_data();
    case 0x22:
        report(setup.value & 1);
        return finish_without_data();
    default:
        UECONX = _BV(STALLRQ) | _BV(EPEN);
    }
}

static void send_bank(void)
{
    UEINTX = (uint8_t)~(_BV(TXINI) | _BV(FIFOCON) | _BV(RXOUTI));
}

static void echo(void)
{
    static uint8_t owes_empty_packet;
    UENUM = IN_ENDPOINT;
    if (bit_is_clear(UEINTX, TXINI))
        return;
    UENUM = OUT_ENDPOINT;
    uint8_t packet[BULK_SIZE], size = 0;
    if (bit_is_set(UEINTX, RXOUTI)) {
        while (bit_is_set(UEINTX, RWAL))
            packet[size++] = UEDATX;
        UEINTX = (uint8_t)~(_BV(RXOUTI) | _BV(FIFOCON));
    }
    if (!size && !owes_empty_packet)
        return;
    UENUM = IN_ENDPOINT;
    for (uint8_t i = 0; i < size; i++)
        UEDATX = packet[i];
    send_bank();
#ifndef NO_EMPTY_BULK_PACKET
    owes_empty_packet = size == BULK_SIZE;
#endif
}

static void start_clock(void)
{
#ifndef STAY_FROZEN
    USBCON = _BV(USBE);
#endif
    PLLCSR = PLL_SETTING;
    while (bit_is_set(PLLCSR, PLLE) && bit_is_clear(PLLCSR, PLOCK));
}

ISR(USB_GEN_vect)
{
    if (UDINT & UDIEN & _BV(SUSPI)) {
        USBCON = _BV(USBE) | _BV(FRZCLK);
        PLLCSR = 0;
#ifdef NEVER_WAKE
        UDIEN = 0;
#else
        UDIEN = _BV(WAKEUPE);
#endif
    } else {
        start_clock();
        UDINT = ~_BV(WAKEUPI);
        UDIEN = _BV(SUSPE);
    }
}

int main(void)
{
    full_speed();
    for (uint8_t i = 0; i < 10; i++)
        serial_number[2 + 2 * i] = boot_signature_byte_get(0x0e + i);
    USBCON = _BV(USBE) | _BV(FRZCLK);
    start_clock();
    UDIEN = _BV(SUSPE);
    sei();
#ifndef STAY_DETACHED
    UDCON = 0;
#endif
    for (;;) {
        if (bit_is_set(UDINT, EORSTI)) {
            UDINT = ~_BV(EORSTI);
#ifndef FORGET_ENDPOINT_0
            allocate(0, 0, 0x02);
#endif
        }
        serve_control();
        echo();
    }
}
