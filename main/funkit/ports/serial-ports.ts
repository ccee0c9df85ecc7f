import { access, constants } from 'node:fs/promises';
import type { Duplex } from 'node:stream';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { listOnChange } from './list-on-change';
import { errorCode, explainListFailure, explainOpenFailure, noBinding } from './port-problems';
import { streamOver, type OpenPort } from './port-stream';

export interface ListedPort {
  path: string;
  serialNumber?: string;
  manufacturer?: string;
}

/** Neither method rejects. */
export interface SerialPorts {
  /** Cheap enough to call every second. */
  list(): Promise<Result<ListedPort[], Refusal>>;
  /** Raises DTR and locks the port. Destroying the stream frees it, by the time that it emits `close`. */
  open(path: string): Promise<Result<Duplex, Refusal>>;
}

interface Binding {
  list(): Promise<ListedPort[]>;
  open(options: { path: string; baudRate: number }): Promise<OpenPort>;
}

/** The kit ignores the baud rate, but a port cannot be opened without one. */
const BAUD_RATE = 115_200;

/** Linux lists up to 32 of these whether they exist or not, and a kit is never one. */
const MOTHERBOARD_PORT = /^\/dev\/ttyS\d+$/;

const { platform } = process;

async function loadBinding(): Promise<Result<Binding, Refusal>> {
  try {
    return ok((await import('serialport')).SerialPort.binding as Binding);
  } catch (error) {
    return refuse(noBinding(error));
  }
}

async function list(): Promise<Result<ListedPort[], Refusal>> {
  const binding = await loadBinding();
  if (!binding.ok) return binding;
  try {
    const ports = await binding.value.list();
    return ok(ports.filter(({ path }) => path && !MOTHERBOARD_PORT.test(path)));
  } catch (error) {
    return refuse(explainListFailure(error, platform));
  }
}

async function open(path: string): Promise<Result<Duplex, Refusal>> {
  const binding = await loadBinding();
  if (!binding.ok) return binding;
  try {
    return ok(streamOver(await binding.value.open({ path, baudRate: BAUD_RATE })));
  } catch (error) {
    const accessCode =
      platform === 'win32'
        ? undefined
        : await access(path, constants.R_OK | constants.W_OK).catch(errorCode);
    return refuse(explainOpenFailure(path, error, accessCode, platform));
  }
}

/** The computer's real ports. Windows has no device files to watch, but lists without spawning. */
export const systemPorts: SerialPorts = {
  list: platform === 'win32' ? list : listOnChange('/dev', list),
  open,
};
