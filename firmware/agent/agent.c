/* The mirror agent, which the app splices into a finished program. It drives no pin, and after
 * agent_start it never waits. See docs/internals/splicing.md. */
#include <avr/io.h>
#include <avr/wdt.h>

#include "agent/control.h"
#include "agent/conversation.h"
#include "agent/state.h"
#include "agent/watch.h"
#include "usb/endpoints.h"

#define WHILE_AWAKE (_BV(SOFE) | _BV(EORSTE) | _BV(SUSPE))

/* From agent.ld. */
extern uint8_t agent_ram[], agent_ram_end[];

void agent_start(void);
/* The compiler insists on this prefix for a function that returns from an interrupt. */
void __vector_upkeep(void);

/* Called just before main. The bootloader starts a program without a reset, so nothing here relies
 * on reset values. The endpoints wait for the host's bus reset. */
void agent_start(void)
{
    // cppcheck-suppress comparePointers
    for (volatile uint8_t *byte = agent_ram; byte != agent_ram_end; byte++) {
        *byte = 0;
    }
    watch_stop();
    REGCR = 0;
    USBCON = _BV(FRZCLK);
    PLLCSR = 0;
    USBCON = _BV(USBE) | _BV(FRZCLK);
    USBCON = _BV(USBE);
    PLLCSR = _BV(PLLE); /* with the prescaler at 1, for the 8 MHz crystal */
    /* After a watchdog reset the watchdog still runs, and main has yet to stop it. */
    while (bit_is_clear(PLLCSR, PLOCK)) {
        wdt_reset();
    }
    UDINT = 0;
    UDIEN = WHILE_AWAKE;
    UDCON = 0;
}

/* The host is asleep or absent, and the program is left to itself. The controller keeps its clock:
 * the LEDs draw far more, and restarting the PLL would mean waiting inside an interrupt. */
static void suspend(void)
{
    UDIEN = WHILE_AWAKE & ~_BV(SUSPE);
    conversation_pause();
}

static void serve_host(uint8_t events)
{
    if (events & _BV(EORSTI)) control_reset();
    control_poll();
    conversation_listen();
    UENUM = ENDPOINT_SEND;
    if (!has_flag(FLAG_LISTENING)) return;
    conversation_speak();
    watch_continue();
}

/* All the work that can wait for a few frames. */
__attribute__((signal)) void __vector_upkeep(void)
{
    uint8_t events = UDINT;
    UDINT = 0; /* a start of frame that is left standing would undo a suspend */
    if ((events & UDIEN & (_BV(EORSTI) | _BV(SUSPI))) == _BV(SUSPI)) {
        suspend();
    } else {
        UDIEN = WHILE_AWAKE;
        serve_host(events);
    }
}
