import type { ItemQuota, Model } from '../model/model';

const NO_CAP = 0x7fff;

/** The room that a quota has left on each day, kept up to date as items come and go. */
export class QuotaCount {
  readonly days: number;
  readonly isSoft: boolean;
  /** By day, what the fixed items leave to the others. */
  readonly roomForPieces: Int16Array;
  /** Below zero where it is exceeded. */
  private readonly room: Int16Array;

  constructor(
    model: Model,
    quota: ItemQuota,
    readonly index: number,
  ) {
    const lastDay = model.calendar.length - 1;
    this.days = quota.days;
    this.isSoft = quota.isSoft;
    this.room = new Int16Array(lastDay + 1 + quota.days).map((_, day) =>
      Math.min(quota.capOn(model.day(Math.min(day, lastDay))), NO_CAP),
    );
    for (const { isFixed, home } of quota.members) {
      if (isFixed && home) this.count(model.dayOf(home.start), 1);
    }
    this.roomForPieces = this.room.map((room) => Math.max(0, room));
  }

  /** How many more items may go on a day. */
  roomOn(day: number): number {
    let room = this.room[day] ?? 0;
    for (let later = 1; later < this.days; later++) {
      room = Math.min(room, this.room[day + later] ?? 0);
    }
    return room;
  }

  /** Counts an item in (1) or out (-1). */
  count(day: number, change: number): void {
    for (let on = day; on < day + this.days; on++) this.room[on] = (this.room[on] ?? 0) - change;
  }
}
