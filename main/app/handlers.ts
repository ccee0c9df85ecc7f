import type { CommandName, Events, Input, Reply } from '../../common/api';

export type Handlers = {
  [Name in CommandName]: (input: Input<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** The handlers of every command whose name begins `Area:`. */
export type AreaHandlers<Area extends string> = Pick<
  Handlers,
  Extract<CommandName, `${Area}:${string}`>
>;

/** The events that are views are sent by `WindowFeed` alone. */
export type Publish = <Name extends Exclude<keyof Events, 'match' | 'kits'>>(
  name: Name,
  data: Events[Name],
) => void;

export interface Log {
  info: (...details: unknown[]) => void;
  error: (...details: unknown[]) => void;
}
