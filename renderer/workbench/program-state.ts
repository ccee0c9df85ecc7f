import type { ProgramView, VirtualKitView } from '../../common/api/views/bench';
import { type KitNotice, type StackFrame } from '../../common/debugging';
import { inSeconds } from './times';

const NOTICE_TITLES = { warning: 'Warning', crash: 'Crashed', stop: 'Stopped' };

/** `Stopped at 3.204 s`. */
export const titleOf = ({ kind, atMs }: KitNotice): string =>
  `${NOTICE_TITLES[kind]} at ${inSeconds(atMs)} s`;

/** ` in game.c:12`, short enough for a kit's card, or nothing where there are no names. */
export const placeOf = (frame: StackFrame | undefined): string =>
  frame?.function ? ` in ${frame.file ? `${frame.file}:${frame.line}` : frame.function}` : '';

/** The first crash, since later ones may only follow from it, or else the stop. */
export const failureOf = ({ status, notices }: VirtualKitView): KitNotice | undefined =>
  notices.find(({ kind }) => kind === 'crash') ?? status?.stop ?? undefined;

/** `battleships/game.out`, since every student's file has the same name. */
export const fullName = ({ folder, name }: ProgramView): string =>
  folder ? `${folder}/${name}` : name;
