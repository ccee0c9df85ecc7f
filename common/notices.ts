/** What a virtual kit has noticed. `vector` is an interrupt's name, such as `INT0_vect`. */
export type NoticeCause =
  | { code: 'main-returned' | 'exit-called' | 'jumped-to-bootloader' | 'ran-past-end' }
  | { code: 'null-call' | 'null-write' }
  | { code: 'overwritten-return' | 'stack-outgrew-ram' | 'stack-hit-heap' }
  | { code: 'stack-hit-globals'; variable: string | null }
  | { code: 'unhandled-interrupt'; vector: string }
  | { code: 'frequent-interrupt' | 'endless-handler'; vector: string; ms: number }
  | { code: 'transmitter-off' | 'no-carrier' | 'multiply' | 'icr-write-ignored' }
  | { code: 'not-modelled'; feature: string }
  | { code: 'usb'; detail: string }
  | { code: 'emulator-restarted' | 'emulator-stopped'; error: string };

/** The fault, what the chip does about it, and where to look. */
export function describeCause(cause: NoticeCause): string {
  switch (cause.code) {
    case 'main-returned':
      return 'The program returned from main and has stopped. Keep main in an endless loop.';
    case 'exit-called':
      return 'The program called exit or abort and has stopped.';
    case 'jumped-to-bootloader':
      return 'The program jumped to the bootloader, which a virtual kit does not have. Press reset to start it again.';
    case 'ran-past-end':
      return 'The program ran past the end of its code and has stopped. Look for a bad pointer or a stack overflow, then press reset.';
    case 'null-call':
      return 'The program called a null function pointer, which starts it again from the top. Set the pointer before calling it.';
    case 'null-write':
      return "The program wrote through a null pointer, which overwrites the processor's registers. Set the pointer before writing through it.";
    case 'overwritten-return':
      return "A function's return address was overwritten, so it returned to the wrong place. Look for a write past the end of a local array.";
    case 'stack-outgrew-ram':
      return 'The stack has outgrown RAM. Look for endless recursion or a large local array.';
    case 'stack-hit-heap':
      return 'The stack has grown into memory that malloc gave out, and is overwriting it. Look for a block that is never freed, or for deep recursion.';
    case 'stack-hit-globals':
      return `The stack has grown into the global variables${cause.variable ? `, as far as ${cause.variable}` : ''}, and is overwriting them. Look for deep recursion or a large local array, or move constant tables to PROGMEM.`;
    case 'unhandled-interrupt':
      return `The interrupt ${cause.vector} has no handler, which starts the program again from the top. Write ISR(${cause.vector}), or do not enable it.`;
    case 'frequent-interrupt':
      return `The interrupt ${cause.vector} fires so often that it has starved the program for ${cause.ms} ms. Clear its cause in the handler, shorten the handler, or lower its rate.`;
    case 'endless-handler':
      return `The handler of ${cause.vector} has not returned for ${cause.ms} ms, which starves the program. Do not wait inside a handler.`;
    case 'transmitter-off':
      return 'A byte was written to UDR1 before the transmitter was enabled, so it was not sent. Call ir_uart_init, or set TXEN1, first.';
    case 'no-carrier':
      return 'A byte left the USART with no 36 kHz carrier on PD0, so no kit could receive it. Start the carrier on timer 0 first.';
    case 'multiply':
      return 'The program uses a multiply instruction, which a real funkit does not have. Build it with -mmcu=atmega32u2.';
    case 'icr-write-ignored':
      return 'ICR1 was written in a mode that does not count up to it, so the write was ignored, as the datasheet says. Set the WGM1 bits first.';
    case 'not-modelled':
      return `The program uses ${cause.feature}, which is not modelled.`;
    case 'usb':
      return cause.detail;
    case 'emulator-restarted':
      return `The emulator crashed (${cause.error}), so this kit has been started again.`;
    case 'emulator-stopped':
      return `The emulator keeps crashing (${cause.error}), so it has been stopped. Load a program to try again.`;
  }
}
