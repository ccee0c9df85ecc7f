/* The interrupts that record the LEDs. They write straight into the USB controller's memory, so the
 * sending endpoint is always left selected. Every cycle here is taken from the program. */
#include <avr/io.h>

#include "agent/protocol.h"
#include "agent/state.h"

#define COLUMNS_ON_C 0xf0
#define COLUMN_ON_B 0x80
#define BLUE_LED 0x04

.macro save_registers
    push r24
    in r24, _SFR_IO_ADDR(SREG)
    push r24
    push r25
.endm

.macro restore_registers
    pop r25
    pop r24
    out _SFR_IO_ADDR(SREG), r24
    pop r24
.endm

/* Records which LED pins are driven to their active level, and timer 1's count. */
.macro record kind
    lds r24, agent_room
    subi r24, 1
    brcs open_packet_\kind
    sts agent_room, r24

write_\kind:
    in r24, _SFR_IO_ADDR(PINC)
    ldi r25, COLUMNS_ON_C       ; active low, where the blue LED is active high
    eor r24, r25
    in r25, _SFR_IO_ADDR(DDRC)
    and r24, r25
    andi r24, COLUMNS_ON_C | BLUE_LED
    .if \kind
    ori r24, \kind
    .endif
    sts UEDATX, r24
    cpi r24, 0x10               ; carry: no column of port C is on

    in r24, _SFR_IO_ADDR(PINB)
    in r25, _SFR_IO_ADDR(DDRB)
    eor r24, r25
    and r24, r25                ; negative: the column of port B is on
    sts UEDATX, r24

    ; The rows matter only while a column is on.
    brcc 2f
    brmi 2f
    clr r25
2:  ori r25, COLUMN_ON_B
    sts PCMSK0, r25

    ; TCNT1H is really the latch that all 16-bit accesses share. The program may be between its
    ; two halves of one, so the latch is put back. The splicer finds these six
    ; instructions, and may replace them to read timer 0 (main/funkit/splice/agent-timer.ts).
    lds r25, TCNT1H
    lds r24, TCNT1L
    sts UEDATX, r24
    lds r24, TCNT1H
    sts UEDATX, r24
    sts TCNT1H, r25
recorded_\kind:
.endm

/* The rare case of `record`, kept out of its way. */
.macro open_packet kind
open_packet_\kind:
    rcall agent_claim_record
    brne write_\kind
    rjmp recorded_\kind
.endm

    .text
    .global agent_on_pin_change, agent_on_sample, agent_on_usb, agent_schedule_sample

/* Timer 1, compare match C. */
agent_on_sample:
    save_registers
    rcall agent_schedule_sample
    rjmp record_pins

/* PCINT0, PCINT1 and INT4. */
agent_on_pin_change:
    save_registers
record_pins:
    record RECORD_PINS
return:
    restore_registers
    reti

    open_packet RECORD_PINS
    open_packet RECORD_FRAME

/* USB's general interrupt: mostly the start of a frame, once a millisecond. */
agent_on_usb:
    save_registers
    lds r24, UDINT
    mov r25, r24
    andi r25, _BV(EORSTI) | _BV(SUSPI)
    breq 4f
    rjmp upkeep
4:  cbr r24, _BV(SOFI)
    sts UDINT, r24

    record RECORD_FRAME
    lds r24, UDFNUML
    sts agent_frame, r24
    lds r25, agent_flags
    sbrs r25, FLAG_LISTENING
    rjmp upkeep                 ; every frame, so that enumeration is prompt
    andi r24, FRAMES_PER_UPKEEP - 1
    breq upkeep
    andi r25, _BV(FLAG_TIMED_SAMPLES) | _BV(FLAG_RECEIVED)
    brne 5f
    rjmp return

    ; A program that resets its timer can make a sample miss, so each frame starts them afresh.
5:  sbrc r25, FLAG_TIMED_SAMPLES
    rcall agent_schedule_sample

    ; A program that receives by interrupt is given the one that the USART would have raised.
    lds r24, agent_flags
    sbrs r24, FLAG_RECEIVED
    rjmp return
    lds r24, UCSR1B
    sbrs r24, RXCIE1
    rjmp return
    restore_registers
    jmp USART1_RX_vect_num * 4

upkeep:
    restore_registers
    rjmp __vector_upkeep

/* Changes r24, r25 and the status flags. */
agent_schedule_sample:
    push r23
    lds r23, TCNT1H
    lds r24, TCNT1L
    lds r25, agent_sample_step
    add r24, r25
    lds r25, TCNT1H
    brcc 1f
    inc r25
1:  sts OCR1CH, r25
    sts OCR1CL, r24
    sts TCNT1H, r23
    pop r23
    ret
