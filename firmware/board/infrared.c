#include "board/infrared.h"

#include <avr/io.h>

#define BAUD_RATE 2400UL
#define CARRIER_HZ 36000UL

void infrared_init(void)
{
    UBRR1 = F_CPU / (16 * BAUD_RATE) - 1;
    UCSR1A = 0;
    UCSR1C = _BV(UCSZ11) | _BV(UCSZ10);
    UCSR1B = _BV(RXEN1) | _BV(TXEN1);

    /* The emitter lies between the carrier on PD0 and TXD, which by now idles high. */
    OCR0A = F_CPU / (2 * CARRIER_HZ) - 1;
    OCR0B = 0;
    TCCR0A = _BV(COM0B0) | _BV(WGM01);
    TCCR0B = _BV(CS00);
    DDRD |= _BV(PD0);
}

bool infrared_read(uint8_t *byte)
{
    uint8_t status = UCSR1A;
    if (!(status & _BV(RXC1))) return false;
    *byte = UDR1;
    /* Drop a byte with no stop bit: a flash of light reads as 0x00, which is a valid message. */
    return !(status & _BV(FE1));
}

bool infrared_can_write(void)
{
    return UCSR1A & _BV(UDRE1);
}

void infrared_write(uint8_t byte)
{
    UDR1 = byte;
}
