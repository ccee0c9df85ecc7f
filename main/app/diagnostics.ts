// A report for a bug tracker. It is made field by field, so that no fleet or token can get into it.
import { arch, release, type } from 'node:os';
import type { FlashView, Requirement } from '../../common/api/views/flash';
import type { KitFinder } from '../funkit/ports/kit-finder';
import type { KitLink } from '../funkit/kit-link';

export interface DiagnosticSources {
  version: string;
  requirements: Requirement[];
  finder: KitFinder;
  flash: FlashView | null;
  flashOutput: string;
}

function describeLink({ serialNumber, path, status, mirrored }: KitLink): string {
  const kit = `${path} (${serialNumber})`;
  // A fault's message can quote what the kit said, which may be its fleet, so only the code is given.
  if (status.state === 'down') return `${kit}: down, ${status.problem.code}`;
  if (status.state === 'connecting') return `${kit}: connecting`;
  return `${kit}: ${mirrored ? `mirroring ${mirrored.program.name}` : `firmware ${status.firmware}`}`;
}

const section = (title: string, lines: string[]): string =>
  `${title}:\n${(lines.length > 0 ? lines : ['none']).join('\n').replace(/^/gm, '  ')}\n`;

export function diagnostics(sources: DiagnosticSources): string {
  const { version, requirements, finder, flash, flashOutput } = sources;
  const { node, electron } = process.versions;
  const listProblem = finder.listProblem();
  return [
    section('Versions', [
      `Funkit Battleships ${version}`,
      `${type()} ${release()}, ${arch()}`,
      `Node ${node}, ${electron ? `Electron ${electron}` : 'browser host'}`,
    ]),
    section(
      'Requirements',
      requirements.map(({ state, message }) => `${state}: ${message}`),
    ),
    section('Kits', finder.links().map(describeLink)),
    section(
      'Other ports',
      listProblem ? [listProblem.message] : finder.otherPorts().map(({ label }) => label),
    ),
    section(
      'Last flash',
      [flashOutput.trim(), flash?.state === 'failed' ? flash.problem.message : ''].filter(Boolean),
    ),
  ].join('\n');
}
