import type { ProgramView, VirtualKitView } from '../../common/api/views/bench';
import { describeFrame, type KitNotice, type StackFrame } from '../../common/debugging';
import { inSeconds } from './times';

const NOTICE_TITLES = { warning: 'Warning', crash: 'Crashed', stop: 'Stopped' };

/** `Stopped at 3.204 s`. */
export const titleOf = ({ kind, atMs }: KitNotice): string =>
  `${NOTICE_TITLES[kind]} at ${inSeconds(atMs)} s`;

/** ` in update (game.c:12)`, or nothing where there are no names. */
export const placeOf = (frame: StackFrame | undefined): string =>
  frame?.function ? ` in ${describeFrame(frame)}` : '';

/** The first crash, since later ones may only follow from it, or else the stop. */
export const failureOf = ({ status, notices }: VirtualKitView): KitNotice | undefined =>
  notices.find(({ kind }) => kind === 'crash') ?? status?.stop ?? undefined;

/** `battleships/game.out`, since every student's file has the same name. */
export const fullName = ({ folder, name }: ProgramView): string =>
  folder ? `${folder}/${name}` : name;
