#include "usb/usb.h"

#include "usb/control.h"
#include "usb/endpoints.h"
#include "usb/requests.h"

static bool attached;

/* The bootloader starts us without a reset, so nothing here relies on reset values. */
void usb_init(void)
{
    REGCR = 0;
    USBCON = _BV(FRZCLK);
    PLLCSR = 0;
    USBCON = _BV(USBE) | _BV(FRZCLK);
    USBCON = _BV(USBE);
    /* We have no handler, so an interrupt left enabled would restart the program. */
    UDIEN = 0;
    PLLCSR = _BV(PLLE); /* with the prescaler at 1, for the 8 MHz crystal */
}

void usb_stop(void)
{
    UDCON = _BV(DETACH);
    USBCON = _BV(FRZCLK);
    PLLCSR = 0;
}

/* A suspended bus is treated as a host that has stopped reading, and the game plays on. The
 * controller keeps its clock: the LEDs draw far more, and so there is no waking up to go wrong. */
void usb_poll(void)
{
    if (!attached) {
        if (bit_is_clear(PLLCSR, PLOCK)) return;
        control_reset();
        UDCON = 0;
        attached = true;
    }
    if (bit_is_set(UDINT, EORSTI)) {
        UDINT = 0; /* no other flag is used */
        control_reset();
    }
    control_poll();
}

bool usb_is_urgent(void)
{
    return attached && control_is_urgent();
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
    if (!attached || !requests_is_configured()) return false;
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
    if (!attached || !requests_has_dtr()) return false;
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
