import { CATEGORIES, type Kind, type Side } from '../lexicon/token';
import type { Setting } from '../../setting';
import { ALWAYS, type Fit, intersect, subtract, type Time, unitsOf } from '../times/time';
import { timesOf } from '../times/time-phrase';
import type { Clause } from './clause';
import { isNamed } from './scope';
import type { Said, Scope } from './statement';

/** What a production may ask about the clause that it matched. */
export class Match {
  constructor(
    readonly clause: Clause,
    readonly setting: Setting,
  ) {}

  get isScoped(): boolean {
    return isNamed(this.clause.scope) || this.clause.scope.isRest === true;
  }

  /** It asks for something, where the same words could state a fact. */
  get isWanted(): boolean {
    return this.has('want', 'please', 'mayI', 'soft');
  }

  get sides(): Side[] {
    return this.clause.tokens.flatMap((token) => (token.kind === 'bound' ? [token.side] : []));
  }

  get number(): number {
    return this.clause.tokens.flatMap((token) => ('value' in token ? [token.value] : []))[0] ?? NaN;
  }

  has(...kinds: Kind[]): boolean {
    return this.clause.tokens.some(({ kind }) => kinds.includes(kind));
  }

  phrase(index: number, fit: Fit): Time[] | undefined {
    const tokens = this.clause.timePhrases[index];
    if (!tokens) return undefined;
    return tokens.length > 0 ? timesOf(tokens, fit, this.setting) : ALWAYS;
  }

  /** The clause's time phrases, each narrowing the others, before any exception is taken out. */
  baseTimes(fit: Fit): Time[] | undefined {
    let times = ALWAYS;
    for (const index of this.clause.timePhrases.keys()) {
      const more = this.phrase(index, fit);
      if (!more || unitsOf(more).some((unit) => unitsOf(times).includes(unit))) return undefined;
      times = intersect(times, more);
    }
    return times;
  }

  /** `undefined` unless they name some of the term, but not all of it. */
  times(fit: Fit): Time[] | undefined {
    let times = this.baseTimes(fit);
    if (times && this.clause.exceptedTime) {
      const hole = timesOf(
        this.clause.exceptedTime,
        fit === 'within' ? 'touching' : 'within',
        this.setting,
      );
      times =
        hole && intersect(times, hole).length > 0
          ? subtract(times, hole, this.setting.term)
          : undefined;
    }
    return times && unitsOf(times).length > 0 ? times : undefined;
  }

  /** `undefined` only where the clause has times that cannot be read. */
  optionalTimes(): { times?: Time[] } | undefined {
    const { timePhrases, exceptedTime } = this.clause;
    if (timePhrases.flat().length === 0 && !exceptedTime) return {};
    const times = this.times('touching');
    return times && { times };
  }
}

/** A falsy outcome passes the clause on to the next production. */
export type Outcome = Reading | false | undefined;
export type Reading = Said & { scope?: Scope };

export interface Production {
  matches(clause: Clause): boolean;
  read(match: Match): Outcome;
}

const expand = (shape: string): string =>
  shape
    .replaceAll('VERB', '(study|put|putAt|plan)')
    .replaceAll(
      'PURPOSE',
      '((for|because|reserve|go) (go|have|something|someone|activity|relax|exam)+)?',
    );

const LABELS = new Set<string>([...CATEGORIES, 'time', 'scope', 'count', 'gap']);

/**
 * Each shape is a regular expression over categories. Names may stand anywhere in the clause,
 * unless a shape mentions `scope`; so may the categories in `ignoring`.
 */
export function production(shapes: string[], read: Production['read'], ignoring = ''): Production {
  const labels = expand([...shapes, ignoring].join(' ')).match(/\w+/g) ?? [];
  const misspelt = labels.find((label) => !LABELS.has(label));
  if (misspelt) throw new Error(`A production names the unknown category "${misspelt}"`);

  const source = expand(shapes.join('|')).replace(/\w+/g, '(?:$&,)').replaceAll(' ', '');
  const pattern = new RegExp(`^(?:${source})$`);
  const ignored = new Set<string>(expand(ignoring).match(/\w+/g));
  if (!source.includes('scope')) ignored.add('scope');
  return {
    read,
    matches: ({ shape }) =>
      pattern.test(shape.map((label) => (ignored.has(label) ? '' : `${label},`)).join('')),
  };
}
