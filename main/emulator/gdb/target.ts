import {
  GNU_DATA_START,
  GNU_EEPROM_START,
  IO_START,
  PC_MASK,
  RAM_START,
  SPL,
  SREG,
} from '../../../common/atmega32u2';
import type { Debugger } from '../debugger/debugger';
import type { EmulatedKit } from '../kit/emulated-kit';

/** avr-gdb's registers: r0 to r31, SREG, SP, and PC as a byte address. Each is little-endian. */
const REGISTER_SIZES = [...Array<number>(33).fill(1), 2, 4];
const [SREG_OFFSET, SP_OFFSET, PC_OFFSET, REGISTER_BYTES] = [32, 33, 35, 39];

const isPeripheral = (address: number): boolean => address >= IO_START && address < RAM_START;

/** A kit's registers and memories, as avr-gdb lays them out. */
export class Target {
  constructor(
    private readonly kit: EmulatedKit,
    private readonly host: Debugger,
  ) {}

  readRegisters(): Buffer {
    const { core } = this.kit.chip;
    const registers = Buffer.alloc(REGISTER_BYTES);
    registers.set(core.data.subarray(0, IO_START));
    registers.writeUInt8(core.SREG, SREG_OFFSET);
    registers.writeUInt16LE(core.SP, SP_OFFSET);
    registers.writeUInt32LE(2 * core.pc, PC_OFFSET);
    return registers;
  }

  writeRegisters(registers: Buffer): boolean {
    if (registers.length !== REGISTER_BYTES) return false;
    const { core } = this.kit.chip;
    this.host.edit(() => {
      core.data.set(registers.subarray(0, IO_START));
      core.data[SREG] = registers.readUInt8(SREG_OFFSET);
      core.data.set(registers.subarray(SP_OFFSET, PC_OFFSET), SPL);
      core.pc = (registers.readUInt32LE(PC_OFFSET) >>> 1) & PC_MASK;
    });
    return true;
  }

  writeRegister(number: number, value: Buffer): boolean {
    if (value.length !== REGISTER_SIZES[number]) return false;
    const registers = this.readRegisters();
    const offset = REGISTER_SIZES.slice(0, number).reduce((sum, size) => sum + size, 0);
    registers.set(value, offset);
    return this.writeRegisters(registers);
  }

  /** Stops short at the end of a memory. */
  readMemory(address: number, length: number): Uint8Array {
    const { memory, offset } = this.locate(address);
    const bytes = memory.slice(offset, offset + length);
    const { core } = this.kit.chip;
    const touchesPeripheral = offset < RAM_START && offset + length > IO_START;
    if (memory !== core.data || !touchesPeripheral) return bytes;
    return this.host.peek(() => bytes.map((_, index) => core.readData(offset + index)));
  }

  /** A peripheral acts on a write as on the program's. Flash cannot be written. */
  writeMemory(address: number, bytes: Uint8Array): boolean {
    const { memory, offset } = this.locate(address);
    const { core } = this.kit.chip;
    if (memory === core.progBytes || offset + bytes.length > memory.length) return false;
    this.host.edit(() => {
      // A 16-bit timer register takes its high byte first.
      for (let at = offset + bytes.length - 1; at >= offset; at--) {
        const byte = bytes[at - offset]!;
        if (memory === core.data && isPeripheral(at)) core.writeData(at, byte);
        else memory[at] = byte;
      }
    });
    return true;
  }

  private locate(address: number): { memory: Uint8Array; offset: number } {
    const { eeprom, memory, chip } = this.kit;
    if (address >= GNU_EEPROM_START) return { memory: eeprom, offset: address - GNU_EEPROM_START };
    if (address >= GNU_DATA_START) return { memory, offset: address - GNU_DATA_START };
    return { memory: chip.core.progBytes, offset: address };
  }
}
