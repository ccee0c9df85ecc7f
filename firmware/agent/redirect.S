/* What the splicer's stubs call in place of the program's own reads and writes. The stubs turn
 * interrupts off, and save r24, Z and the status flags, which are all that these change. */
#include <avr/io.h>

#include "agent/protocol.h"
#include "agent/state.h"

    .text
    .global agent_read, agent_note_sent

/* Reads the address Z into r24, as the program should see it. */
agent_read:
    tst ZH
    brne plain
    cpi ZL, _SFR_MEM_ADDR(PINB)
    breq port_b
    cpi ZL, _SFR_MEM_ADDR(PINC)
    breq port_c
    cpi ZL, _SFR_MEM_ADDR(PIND)
    breq port_d
    cpi ZL, _SFR_MEM_ADDR(UCSR1A)
    breq usart_status
    cpi ZL, _SFR_MEM_ADDR(UDR1)
    breq usart_data
plain:
    ld r24, Z
    ret

/* As with the real switches, a held key shows only on a pin that is an input. */
port_b:
    in r24, _SFR_IO_ADDR(PINB)
    lds ZL, agent_keys
    sbrs ZL, KEY_WEST
    ret
    sbis _SFR_IO_ADDR(DDRB), 7
    cbr r24, _BV(7)
    ret

port_c:
    lds ZL, agent_keys
    andi ZL, KEYS_ON_PORT_C
    com ZL
    in r24, _SFR_IO_ADDR(DDRC)
    or ZL, r24
    in r24, _SFR_IO_ADDR(PINC)
    and r24, ZL
    ret

port_d:
    in r24, _SFR_IO_ADDR(PIND)
    lds ZL, agent_keys
    sbrs ZL, KEY_BUTTON
    ret
    sbis _SFR_IO_ADDR(DDRD), 7
    sbr r24, _BV(7)
    ret

usart_status:
    ld r24, Z
    lds ZL, agent_received_count
    cpse ZL, ZH
    sbr r24, _BV(RXC1)
    ret

/* A byte that really arrived goes first, so that a program still discards its own echo. */
usart_data:
    lds r24, UCSR1A
    sbrc r24, RXC1
    rjmp note_read
    lds r24, agent_received_count
    subi r24, 1
    brcs plain
    sts agent_received_count, r24
    brne 1f
    lds r24, agent_flags
    cbr r24, _BV(FLAG_RECEIVED)
    sts agent_flags, r24
1:  ldi ZL, lo8(agent_received)
    ldi ZH, hi8(agent_received)
    ld r24, Z
    push r24
    .irp place, 0, 1
    ldd r24, Z + \place + 1
    std Z + \place, r24
    .endr
    pop r24
    ret

note_read:
    ld r24, Z
    sec
    rjmp note_byte

/* Queues r24, which the program is writing to UDR1, for the host. */
agent_note_sent:
    clc

/* Queues r24, and keeps it. The carry flag says that it was read. */
note_byte:
    ldi ZL, lo8(agent_noted)
    ldi ZH, hi8(agent_noted)
    push r24
    ldd r24, Z + NOTED_WERE_READ
    rol r24
    std Z + NOTED_WERE_READ, r24
    .irp place, 1, 0
    ldd r24, Z + \place
    std Z + \place + 1, r24
    .endr
    ldd r24, Z + NOTED_COUNT
    cpi r24, QUEUE_BYTES
    brsh 1f                     ; the oldest has been pushed out
    inc r24
    std Z + NOTED_COUNT, r24
1:  pop r24
    st Z, r24
    ret
