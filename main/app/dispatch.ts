import { z } from 'zod';
import { refuse, type Refusal, type Result } from '../../common/result';
import type { Log } from './handlers';

type Reply = Result<unknown, Refusal>;

export type Dispatch = (name: unknown, input: unknown) => Promise<Reply>;

/** Checks each command's input before its handler runs, and turns any exception into a refusal. */
export function dispatcher<Name extends string>(
  commands: Record<Name, { input: z.ZodType }>,
  handlers: Record<NoInfer<Name>, (input: never) => Reply | Promise<Reply>>,
  refusalOf: (name: Name, input: unknown) => Refusal | undefined,
  log: Log,
): Dispatch {
  const isCommand = (name: unknown): name is Name =>
    typeof name === 'string' && Object.hasOwn(commands, name);

  return async (name, input) => {
    if (!isCommand(name)) return refuse({ code: 'unknown-command', message: 'No such command.' });
    const parsed = commands[name].input.safeParse(input);
    if (!parsed.success) {
      return refuse({ code: 'invalid-input', message: z.prettifyError(parsed.error) });
    }
    const refusal = refusalOf(name, parsed.data);
    if (refusal) return refuse(refusal);
    try {
      // The schema and the handler were looked up by one name, which the compiler cannot follow.
      return await handlers[name](parsed.data as never);
    } catch (error) {
      log.error(`${name} failed`, error);
      const message = 'Something went wrong. The log, under Help, has the details.';
      return refuse({ code: 'internal', message });
    }
  };
}
