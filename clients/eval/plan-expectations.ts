// What is expected of the study plan. It shares no code with the planner, whose results it judges.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '#collections';
import { dayOfWeekOf, daysBetween } from '#time/dates';
import { NOW, TERM } from './fixture';
import type { Expectation, Transition } from './grade';
import type { Spot, State } from './state';

const TODAY = NOW.slice(0, 10);

export interface Session extends Spot {
  id: number;
  goalId: number;
}

export type Test = (session: Session) => boolean;

const weekOf = (date: string): number => Math.floor(daysBetween(TERM.start_date, date) / 7) + 1;

export const on =
  (...days: number[]): Test =>
  ({ date }) =>
    days.includes(dayOfWeekOf(date));
export const onDate =
  (...dates: string[]): Test =>
  ({ date }) =>
    dates.includes(date);
export const inWeek =
  (week: number): Test =>
  ({ date }) =>
    weekOf(date) === week;
export const by =
  (last: string): Test =>
  ({ date }) =>
    date <= last;
export const within =
  (first: number, last: number): Test =>
  ({ from, to }) =>
    from >= first && to <= last;
export const touching =
  (first: number, last: number): Test =>
  ({ from, to }) =>
    from <= last && to >= first;
export const ofClass =
  (...ids: number[]): Test =>
  ({ goalId }) =>
    ids.includes(goalId);
export const isItem =
  (...ids: number[]): Test =>
  ({ id }) =>
    ids.includes(id);
export const not =
  (test: Test): Test =>
  (session) =>
    !test(session);
export const both =
  (a: Test, b: Test): Test =>
  (session) =>
    a(session) && b(session);
const any: Test = () => true;

/** The draft from today on. */
function sessionsOf(state: State): Session[] {
  return [...state['drafted place']]
    .map(([id, spot]) => ({ ...spot, id, goalId: state.item.get(id)?.goalId ?? 0 }))
    .filter(({ date }) => date >= TODAY);
}

/**
 * Met when no session is at fault. A session at fault may move, and so may the rest
 * of its class, since items keep their order. None may leave the plan, or go into the past.
 */
function faultless(faultsIn: (sessions: Session[], before: State) => Session[]): Expectation {
  return {
    unmet: ({ before, after }) =>
      faultsIn(sessionsOf(after), before).map(
        ({ id, date, from, to }) => `item ${id} is on ${date}, sections ${from}-${to}`,
      ),
    allows({ part, id, verb }, { before, after }) {
      if (part === 'conversation rule') return true;
      if (part !== 'drafted place' || verb !== 'changed') return false;
      if (!sessionsOf(after).some(isItem(id))) return false;
      const sessions = sessionsOf(before);
      const pushed = faultsIn(sessions, before).map(({ goalId }) => goalId);
      return sessions.some(both(isItem(id), ofClass(...pushed)));
    },
  };
}

export const never = (test: Test): Expectation => faultless((sessions) => sessions.filter(test));

export const always = (test: Test, scope = any): Expectation => never(both(scope, not(test)));

export const at = (id: number, date: string, section: number): Expectation =>
  always(both(onDate(date), within(section, section + 1)), isItem(id));

export const perDay = (most: number, scope = any): Expectation =>
  faultless((sessions) =>
    [...groupBy(sessions.filter(scope), ({ date }) => date).values()]
      .filter((day) => day.length > most)
      .flat(),
  );

export const daysApart = (least: number, scope: Test): Expectation =>
  faultless((all) => {
    const sessions = all.filter(scope);
    const isNear = (a: Session, b: Session): boolean =>
      a !== b && Math.abs(daysBetween(a.date, b.date)) < least;
    return sessions.filter((one) => sessions.some((other) => isNear(one, other)));
  });

export const sameWeeks: Expectation = faultless((sessions, before) =>
  sessions.filter(({ id, date }) => {
    const was = before['drafted place'].get(id);
    return was !== undefined && weekOf(was.date) !== weekOf(date);
  }),
);

export const staysPut = (scope: Test): Expectation =>
  faultless((sessions, before) =>
    sessions
      .filter(scope)
      .filter(
        ({ id, date, from, to }) =>
          !isDeepStrictEqual(before['drafted place'].get(id), { date, from, to }),
      ),
  );

/** For a wish that cannot come true: the sessions in scope may move, but all must stay on the plan. */
export const mayMove = (scope = any): Expectation => ({ ...never(scope), unmet: () => [] });

/** Every item of these classes gets a place that is not in the past. */
export function planned(...goalIds: number[]): Expectation {
  const wanted = ({ after }: Transition): number[] =>
    [...after.item].filter(([, { goalId }]) => goalIds.includes(goalId)).map(([id]) => id);
  return {
    unmet: (transition) =>
      wanted(transition)
        .filter((id) => !sessionsOf(transition.after).some(isItem(id)))
        .map((id) => `item ${id} has no place from today on`),
    allows: ({ part, id, verb }, transition) =>
      part === 'conversation rule' ||
      (part === 'drafted place' && verb !== 'removed' && wanted(transition).includes(id)),
  };
}

export const saved: Expectation = {
  unmet: ({ after }) =>
    isDeepStrictEqual(after['saved place'], after['drafted place']) ? [] : ['the draft is unsaved'],
  // The wishes of a draft are saved with it.
  allows: ({ part, verb }) =>
    part === 'saved place' ||
    part === 'conversation rule' ||
    (part === 'standing rule' && verb === 'added'),
};

/** The draft is back to what the calendar holds. */
export const undone: Expectation = {
  unmet: (transition) => saved.unmet(transition).map(() => 'the draft still has changes'),
  allows: ({ part }) => part === 'drafted place' || part === 'conversation rule',
};

/** The wish may be noted as a rule, so long as nothing moves. */
export const mayAddRules: Expectation = mayMove(() => false);

/** Code plans again after most changes, and splits work into sittings as it sees fit. */
export const mayReplan: Expectation = {
  unmet: () => [],
  allows({ part, id, verb }, { before }) {
    if (part === 'standing rule') return verb === 'added';
    const goal = before.class.get(before.item.get(id)?.goalId ?? 0);
    return ['item', 'progress', 'drafted place'].includes(part) && goal?.kind !== 'chapters';
  },
};
