#include "usb/usb.h"

#include <util/atomic.h>

#include "usb/control.h"
#include "usb/endpoints.h"
#include "usb/requests.h"

typedef enum { BUS_STARTING, BUS_ACTIVE, BUS_SUSPENDED, BUS_RESUMING } BusState;

static BusState state;

/* With the prescaler at 1, for the 8 MHz crystal. */
static void start_pll(void)
{
    PLLCSR = _BV(PLLE);
}

/* The bootloader starts us without a reset, so nothing here relies on reset values. */
void usb_init(void)
{
    REGCR = 0;
    USBCON = _BV(FRZCLK);
    PLLCSR = 0;
    USBCON = _BV(USBE) | _BV(FRZCLK);
    USBCON = _BV(USBE);
    start_pll();
    state = BUS_STARTING;
}

void usb_stop(void)
{
    UDCON = _BV(DETACH);
    USBCON = _BV(FRZCLK);
    PLLCSR = 0;
}

/* Uninterrupted, to leave the least time for another flag to rise and be lost. */
static void clear_bus_flags(uint8_t flags)
{
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE)
    {
        UDINT &= ~flags;
    }
}

/* The game plays on: a charger, or a sleeping computer, looks just the same. */
static void suspend(void)
{
    clear_bus_flags(_BV(SUSPI));
    USBCON = _BV(USBE) | _BV(FRZCLK);
    PLLCSR = 0;
    state = BUS_SUSPENDED;
}

static void serve_bus(void)
{
    uint8_t flags = UDINT;
    if (flags & _BV(EORSTI)) {
        clear_bus_flags(_BV(EORSTI));
        control_reset();
    }
    if (flags & _BV(SUSPI)) {
        suspend();
    } else {
        /* Any traffic raises this, and it must not be left over to end the next suspension. */
        clear_bus_flags(_BV(WAKEUPI));
        control_poll();
    }
}

void usb_poll(void)
{
    switch (state) {
    case BUS_STARTING:
        if (bit_is_clear(PLLCSR, PLOCK)) break;
        control_reset();
        UDCON = 0;
        state = BUS_ACTIVE;
        break;
    case BUS_ACTIVE:
        serve_bus();
        break;
    case BUS_SUSPENDED:
        if (bit_is_clear(UDINT, WAKEUPI)) break;
        start_pll();
        state = BUS_RESUMING;
        break;
    case BUS_RESUMING:
        if (bit_is_clear(PLLCSR, PLOCK)) break;
        /* The flag cannot be cleared while the clock is frozen. */
        USBCON = _BV(USBE);
        clear_bus_flags(_BV(WAKEUPI));
        state = BUS_ACTIVE;
        break;
    }
}

bool usb_is_urgent(void)
{
    return state == BUS_ACTIVE && control_is_urgent();
}

bool usb_take_hang_up(void)
{
    return requests_take_hang_up();
}

static void release_received_packet(void)
{
    endpoints_clear_flags(_BV(RXOUTI) | _BV(FIFOCON));
}

bool usb_read(char *byte)
{
    if (state != BUS_ACTIVE || !requests_is_configured()) return false;
    UENUM = ENDPOINT_RECEIVE;
    if (bit_is_clear(UEINTX, RXOUTI)) return false;

    if (!requests_has_dtr() || UEBCLX == 0) {
        release_received_packet();
        return false;
    }
    *byte = UEDATX;
    if (UEBCLX == 0) release_received_packet();
    return true;
}

bool usb_can_send(void)
{
    if (state != BUS_ACTIVE || !requests_has_dtr()) return false;
    UENUM = ENDPOINT_SEND;
    return bit_is_set(UEINTX, TXINI);
}

void usb_send(const char *packet, uint8_t length)
{
    UENUM = ENDPOINT_SEND;
    while (length-- > 0) {
        UEDATX = *packet++;
    }
    /* On an IN endpoint, a one in RXOUTI's place would ask for the bank to be killed. */
    endpoints_clear_flags(_BV(TXINI) | _BV(FIFOCON) | _BV(RXOUTI));
}
