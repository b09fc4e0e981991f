import type { RuleQuota } from '../model';
import { dayOf, NOWHERE } from '../spot';

const NO_CAP = 0x7fff;

/** The room that a quota has left on each day, kept up to date as tasks come and go. */
export class Tally {
  readonly span: number;
  readonly isSoft: boolean;
  /** Below zero where it is exceeded. */
  private readonly room: Int16Array;
  /** By day, what the fixed tasks leave to the others. */
  readonly roomForPieces: Int16Array;

  constructor(
    quota: RuleQuota,
    readonly index: number,
    dayCount: number,
  ) {
    this.span = quota.span;
    this.isSoft = quota.isSoft;
    this.room = new Int16Array(dayCount + quota.span).map((_, day) =>
      Math.min(quota.capOn(day), NO_CAP),
    );
    for (const { isFixed, home } of quota.members) {
      if (isFixed && home !== NOWHERE) this.count(dayOf(home), 1);
    }
    this.roomForPieces = this.room.map((room) => Math.max(0, room));
  }

  /** How many more tasks may go on a day. */
  roomOn(day: number): number {
    let room = this.room[day] ?? 0;
    for (let later = 1; later < this.span; later++) {
      room = Math.min(room, this.room[day + later] ?? 0);
    }
    return room;
  }

  /** Counts a task in (1) or out (-1). */
  count(day: number, change: number): void {
    for (let on = day; on < day + this.span; on++) this.room[on] = (this.room[on] ?? 0) - change;
  }
}
