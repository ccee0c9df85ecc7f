import { pinD, Vector } from '../../../../common/atmega32u2';
import type { Core } from '../core';
import type { PinOverride, Ports } from '../ports';
import { Receiver } from './receiver';
import {
  EIGHT_DATA_BITS,
  MPCM,
  RXB8,
  RXCIE,
  RXEN,
  SYNCHRONOUS,
  TXB8,
  TXC,
  TXCIE,
  TXEN,
  U2X,
  UCSR1A,
  UCSR1B,
  UCSR1C,
  UCSR1D,
  UDR1,
  UDRIE,
} from './registers';
import { FrameSettings } from './settings';
import { Transmitter } from './transmitter';

const RXD = pinD(2);
const TXD = pinD(3);

/** USART1 in its asynchronous mode: joins its two halves to the registers, interrupts and pins. */
export class Usart {
  onWriteWhileDisabled: () => void = () => {};
  readonly settings: FrameSettings;
  readonly transmitter: Transmitter;
  readonly receiver: Receiver;

  private clocked = true;
  private lineWasHigh = false;
  private readonly override: PinOverride;

  constructor(
    private readonly core: Core,
    private readonly ports: Ports,
  ) {
    const { data } = core;
    const publish = (): void => this.publish();
    this.settings = new FrameSettings(core);
    this.transmitter = new Transmitter(core, this.settings, publish);
    this.receiver = new Receiver(core, this.settings, () => (ports.levels & RXD ? 1 : 0), publish);
    this.override = ports.addOverride();
    ports.watch(RXD, () => this.watchLine());

    core.onWrite(UCSR1A, (value) => {
      if (value & TXC) this.transmitter.hasFinished = false;
      if (value & MPCM) core.notModelled("the USART's multi-processor mode");
      data[UCSR1A] = value & U2X;
      publish();
    });
    core.afterWrite(UCSR1B, (value) => {
      if (!(value & RXEN)) this.receiver.flush();
      publish();
    });
    core.afterWrite(UCSR1C, (value) => {
      if (value & SYNCHRONOUS) core.notModelled('a synchronous mode of the USART');
    });
    core.afterWrite(UCSR1D, (value) => {
      if (value) core.notModelled("the USART's flow control");
    });
    core.onWrite(UDR1, (value) => this.write(value));
    core.onRead(UDR1, () => this.read());
    core.onInterruptEntry(Vector.USART1_TX, () => {
      this.transmitter.hasFinished = false;
      publish();
    });
  }

  reset(): void {
    this.core.data[UCSR1C] = EIGHT_DATA_BITS;
    this.clocked = true;
    this.transmitter.reset();
    this.receiver.flush();
    this.publish();
  }

  /** With no clock it starts no frame, in either direction. */
  setClocked(clocked: boolean): void {
    this.clocked = clocked;
  }

  get isListening(): boolean {
    return this.clocked && (this.core.data[UCSR1B]! & RXEN) !== 0;
  }

  private write(byte: number): void {
    const control = this.core.data[UCSR1B]!;
    if (!(control & TXEN) || !this.clocked) return this.onWriteWhileDisabled();
    this.transmitter.write(byte | ((control & TXB8) << 8));
  }

  private read(): number {
    const value = this.receiver.take();
    if (value !== null) {
      this.core.data[UDR1] = value;
      this.core.clock.disturb();
      this.publish();
    }
    return this.core.data[UDR1]!;
  }

  private watchLine(): void {
    const wasHigh = this.lineWasHigh;
    this.lineWasHigh = (this.ports.levels & RXD) !== 0;
    if (this.isListening && wasHigh && !this.lineWasHigh) this.receiver.lineFell();
  }

  /** Shows the state in the status bits, on the interrupt lines and on the pins. */
  private publish(): void {
    const { core, override, receiver, transmitter } = this;
    const { data } = core;
    const status = receiver.status | transmitter.status;
    const control = (data[UCSR1B]! & ~RXB8) | (receiver.hasNinthBit ? RXB8 : 0);
    data[UCSR1A] = status | (data[UCSR1A]! & U2X);
    data[UCSR1B] = control;
    core.requestInterrupt(Vector.USART1_RX, (status & control & RXCIE) !== 0);
    core.requestInterrupt(Vector.USART1_UDRE, (status & control & UDRIE) !== 0);
    core.requestInterrupt(Vector.USART1_TX, (status & control & TXCIE) !== 0);

    // Turning the transmitter off waits for the frame in progress.
    override.pins = override.outputs = control & TXEN || transmitter.isSending ? TXD : 0;
    override.high = transmitter.lineIsHigh ? TXD : 0;
    override.inputs = control & RXEN ? RXD : 0;
    this.ports.update();
  }
}
