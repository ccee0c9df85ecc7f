/* For the debugger's tests. Every 5 ms it sends its turn's number, prints a letter, and adds up the
   bytes that it has received, while a timer interrupts it often. The button crashes it. */

volatile uint8_t ticks, score, received, limit = 200;
volatile uint16_t total;
uint8_t EEMEM saved = 42;
void (*volatile on_button)(void);

ISR(TIMER1_COMPA_vect)
{
    ticks++; /* tick */
}

__attribute__((noinline, noclone)) void add(uint8_t byte)
{
    total += byte; /* add */
    received++; /* count */
}

__attribute__((noinline, noclone)) void play(uint8_t turn)
{
    send(turn); /* send */
    GPIOR2 = 'a' + turn % 26; /* print */
    if (turn % 10 == 7)
        score = turn; /* score */
    _delay_ms(5); /* wait */
    while (UCSR1A & _BV(RXC1))
        add(UDR1); /* receive */
    if (PIND & _BV(7))
        on_button(); /* crash */
    asm volatile("nop");
}

int main(void)
{
    full_speed();
    start_carrier();
    start_usart();
    OCR1A = 300;
    TCCR1B = _BV(WGM12) | _BV(CS10);
    TIMSK1 = _BV(OCIE1A);
    sei();
    _delay_ms(3);
    for (uint8_t turn = 0;; turn++) {
        if (turn < limit) /* limit */
            play(turn); /* play */
    }
}
