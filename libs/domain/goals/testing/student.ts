import { scheduleCatalog } from '#contracts/schedule/events';
import { decide } from '../../decide';
import { afterEvents } from '../../evolve';
import { refusalOf, scheduleOf } from '../../testing/given';
import { withGoalsFollowing } from '../follow-changes';
import { viewOfGoal } from '../goal-views';
import { workOf } from '../work';

/** An instant of 2026 on the test term's clock, from such as `03-09 14:00`. */
export const at = (time) => `2026-${time.replace(' ', 'T')}:00+08:00`;

/** A schedule that takes commands, from 06:00 on the term's first Monday. Its goal 1 is "the goal". */
export class Student {
  now = new Date(at('03-02 06:00'));

  constructor(...history) {
    this.schedule = scheduleOf(...history);
  }

  record(events) {
    const followed = withGoalsFollowing(this.schedule, events, this.now);
    const stored = followed.map((event) =>
      JSON.parse(JSON.stringify(scheduleCatalog.check(event))),
    );
    this.schedule = afterEvents(this.schedule, stored);
    this.lastEvents = stored;
    return this;
  }

  does(type, fields) {
    return this.record(decide(this.schedule, { type, ...fields }, this.now));
  }

  waitsUntil(time) {
    this.now = new Date(at(time));
    return this;
  }

  adds = (goal) => this.does('AddGoal', { goal });
  changes = (changes) => this.does('ChangeGoal', { goalId: 1, changes });
  reports = (itemIds, report) => this.does('ReportOnItems', { itemIds, ...report });
  reportsOnGoal = (report) => this.does('ReportOnGoal', { goalId: 1, ...report });
  refusalOf = (act) => refusalOf(() => act(this));

  places(itemId, time) {
    const [day, startTime] = time.split(' ');
    return this.does('MoveItem', { itemId, date: `2026-${day}`, time: { startTime } });
  }

  get goal() {
    return viewOfGoal(this.schedule, 1, this.now);
  }

  get work() {
    return workOf(this.schedule, this.now);
  }

  get openLengths() {
    return this.goal.sittings.filter(({ state }) => state === 'open').map(({ minutes }) => minutes);
  }
}
