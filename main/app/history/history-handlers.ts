import { isResumable } from '../../../common/api/views/history';
import { habitMaps } from '../../../common/habits';
import { done, ok } from '../../../common/result';
import type { Storage } from '../../storage/storage';
import { recordFile } from '../files';
import type { Follower } from '../following/follower';
import type { AreaHandlers } from '../handlers';
import type { CurrentMatch } from '../match/current-match';
import { storedGameView } from '../secrecy';
import { findGame } from './find-game';
import { habitsOf, rememberedGames } from './habits';
import { listGames } from './list-games';
import { recordsOf } from './players';
import { secondTryOf } from './second-try';
import { standingsOf } from './standings';

export function historyHandlers(
  storage: Storage,
  current: CurrentMatch,
  follower: Follower,
): AreaHandlers<'history'> {
  return {
    'history:list': (query) => listGames(storage.games, query).then(ok),
    'history:resumable': (most) => storage.games.unfinished(isResumable, most).then(ok),
    'history:standings': async () => ok(standingsOf(await storage.games.list())),
    'history:open': async (id) => {
      const saved = await findGame(storage, id);
      return saved.ok ? ok(storedGameView(saved.value)) : saved;
    },
    'history:record': async ({ id, side }) => {
      const saved = await findGame(storage, id);
      return saved.ok ? ok(recordFile(saved.value, side)) : saved;
    },
    'history:delete': async (id) => {
      if (current.match?.saved.id === id) await current.leave();
      await follower.stopRecording(id);
      await storage.games.remove(id);
      return done;
    },
    'history:try-again': async ({ id, side, shot }) => {
      const saved = await findGame(storage, id);
      const again = saved.ok ? secondTryOf(saved.value, side, shot, storage.settings.get()) : saved;
      return again.ok ? ok(await current.open(again.value)) : again;
    },

    'history:player': async (name) => ok(recordsOf(await storage.games.list(), name)),
    'history:habits': async ({ name, rules }) => {
      const games = (await rememberedGames(storage, name, rules)).length;
      return ok({ games, ...habitMaps(rules, await habitsOf(storage, name, rules)) });
    },
    'history:forget': (name) => storage.forgotten.forget(name).then(ok),
  };
}
