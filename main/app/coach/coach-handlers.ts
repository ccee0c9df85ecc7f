import { randomInt } from 'node:crypto';
import type { Input } from '../../../common/api';
import type { LayoutRating, ShotReview, Skill } from '../../../common/api/views/coach';
import { MAX_SEED } from '../../../common/api/views/match';
import { done, ok, refuse } from '../../../common/result';
import { shotsBy, volleysOf } from '../../../common/shots';
import { movesOf, outcomeOf, turnOf, volleySize } from '../../engine/game';
import { deriveSeed, STREAMS } from '../../engine/random';
import type { Opponent, PlayedTurns, AsyncResult } from '../../opponent/opponent';
import type { Storage } from '../../storage/storage';
import type { AreaHandlers, Publish } from '../handlers';
import { findGame } from '../history/find-game';
import type { CurrentMatch } from '../match/current-match';
import { coachedSide } from '../secrecy';
import { CANCELLED, Jobs, unlessAborted } from './jobs';
import { ratingRequestFor, shipsSeen } from './rating-request';

/** One side's part in a game, which the coach judges only once it is over. */
async function playedTurns(
  storage: Storage,
  { id, side }: Input<'coach:review'>,
): AsyncResult<PlayedTurns> {
  const saved = await findGame(storage, id);
  if (!saved.ok) return saved;
  const { game } = saved.value;
  if (!outcomeOf(game)) {
    return refuse({ code: 'unfinished', message: 'A game can be reviewed once it is over.' });
  }
  const counts = volleysOf(shotsBy(movesOf(game), side)).map(({ length }) => length);
  return ok({ rules: game.rules, shots: game.shots[side], counts });
}

export function coachHandlers(
  opponent: Opponent,
  storage: Storage,
  current: CurrentMatch,
  publish: Publish,
): AreaHandlers<'coach'> {
  const jobs = new Jobs();
  /** By game and side. A finished game never changes. */
  const skills = new Map<string, Skill | null>();

  return {
    'coach:advise': async () => {
      const { match } = current;
      const side = coachedSide({ match: current.state() });
      if (!match || side === null) {
        return refuse({ code: 'no-coach', message: 'The coach helps only against the computer.' });
      }
      if (turnOf(match.saved.game) === null) return refuse(CANCELLED);
      await match.markAssisted();
      const { rules, shots } = match.saved.game;
      const seed = deriveSeed(match.saved.seed, STREAMS.coach, shots[side].length);
      const count = volleySize(match.saved.game, side);
      return unlessAborted(
        opponent.advise({ rules, shots: shots[side], count }, seed, match.closed),
      );
    },

    'coach:review': (whose) =>
      jobs.run('review', async (signal) => {
        const played = await playedTurns(storage, whose);
        let index = 0;
        const onShot = (review: ShotReview): void =>
          publish('shot-reviewed', { ...whose, index: index++, review });
        return played.ok ? opponent.review(played.value, onShot, signal) : played;
      }),

    'coach:practise': ({ shot, cell, ...whose }) =>
      jobs.run('practise', async (signal) => {
        const played = await playedTurns(storage, whose);
        return played.ok ? opponent.reviewInstead(played.value, shot, cell, signal) : played;
      }),

    'coach:skill': (whose) => {
      const key = `${whose.id} ${whose.side}`;
      const known = skills.get(key);
      if (known !== undefined) return ok(known);
      return jobs.run('skill', async (signal) => {
        const played = await playedTurns(storage, whose);
        const skill = played.ok ? await opponent.skill(played.value, signal) : played;
        if (skill.ok) skills.set(key, skill.value);
        return skill;
      });
    },

    'coach:rate': (layout) =>
      jobs.run('rate', async (signal) => {
        const request = ratingRequestFor(layout, current);
        const onProgress = (soFar: LayoutRating): void => publish('rating-progress', soFar);
        const rated = await opponent.rateLayout(request, onProgress, signal);
        if (rated.ok && !request.level) await storage.ratings.keep(layout, rated.value.shots);
        return rated;
      }),

    'coach:ships-seen': (layout) => shipsSeen(ratingRequestFor(layout, current), storage).then(ok),

    'coach:improve': ({ locked, ...layout }) =>
      jobs.run('improve', (signal) =>
        opponent.improveLayout(
          ratingRequestFor(layout, current),
          locked,
          randomInt(MAX_SEED),
          signal,
        ),
      ),

    'coach:cancel': (kind) => {
      jobs.cancel(kind);
      return done;
    },
  };
}
