import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Slot } from '#contracts/schedule/time';
import type { ById } from '#domain/by-id';
import type { Schedule } from '#domain/schedule';
import { spanOf } from '#domain/time/bells';
import { type Trouble, troublesOf } from '../troubles';

/** Each costs a fold of the stream, and a student makes few between two looks at the plan. */
const MAX_CHOICES_REPLAYED = 20;

/** What upkeep must know that the schedule does not say. */
export interface UpkeepMemory {
  /** The keys of troubles that the student made or chose to leave. No repair touches them. */
  settled: string[];
  /** By item id, the place that a change to the calendar took from it. */
  displaced: ById<Slot>;
  /** The items that the student knows do not fit. */
  unfitIds: number[];
}

export const NO_MEMORY: UpkeepMemory = { settled: [], displaced: {}, unfitIds: [] };

/** One command of the schedule's stream. */
export interface RecordedCommand {
  events: ScheduleEvent[];
  time: Date;
  /** A repair that was saved unasked. */
  isOwn: boolean;
  scheduleAfter(): Promise<Schedule>;
}

export type FindTroubles = (schedule: Schedule, at: Date) => Trouble[] | Promise<Trouble[]>;

const unplacedKey = (itemId: number): string => `${itemId} unplaced`;

/** Another place, or another cause, is another trouble. */
export function keyOf(schedule: Schedule, { itemId, cause, text }: Trouble): string {
  const placement = schedule.placements[itemId];
  if (!placement) return unplacedKey(itemId);
  return `${itemId} ${spanOf(schedule, placement).start} ${cause} ${text}`;
}

const TAKES_TIME = /^(Term|Course|CalendarEvent|TaskClass|ItemChanged)/;

/** An undo or a redo is the student's choice, whatever it does to the calendar. */
function displaces({ events }: RecordedCommand): boolean {
  const isReversal = events.some(({ type }) => type === 'StepUndone' || type === 'StepRedone');
  return !isReversal && events.some(({ type }) => TAKES_TIME.test(type));
}

/**
 * Takes in the commands since the last look. A trouble is settled if it was there as soon as the
 * student had placed its item, so a move by hand stands, and a later rule or deadline still binds it.
 */
export async function remember(
  memory: UpkeepMemory,
  commands: readonly RecordedCommand[],
  schedule: Schedule,
  troubles: readonly Trouble[],
  findTroubles: FindTroubles = troublesOf,
): Promise<UpkeepMemory> {
  const settled = new Set(memory.settled);
  const displaced = new Map(
    Object.entries(memory.displaced).map(([id, slot]) => [Number(id), slot]),
  );
  const chosenBy = new Map<number, RecordedCommand>();

  for (const command of commands) {
    const isDisplacing = displaces(command);
    for (const event of command.events) {
      if (event.type === 'ItemUnplaced' && isDisplacing) {
        displaced.set(event.itemId, event.from);
        settled.delete(unplacedKey(event.itemId));
      } else if (event.type === 'ItemUnplaced') {
        const isFinished = command.events.some(
          (other) =>
            other.type === 'ItemMarked' &&
            other.itemId === event.itemId &&
            other.progress === 'done',
        );
        if (!isFinished) settled.add(unplacedKey(event.itemId));
      } else if (event.type === 'ItemPlaced' || event.type === 'ItemMoved') {
        displaced.delete(event.itemId);
        if (command.isOwn) chosenBy.delete(event.itemId);
        else chosenBy.set(event.itemId, command);
      }
    }
  }

  const placed = troubles.filter(({ itemId }) => itemId in schedule.placements);
  const choices = new Set(placed.flatMap(({ itemId }) => chosenBy.get(itemId) ?? []));
  for (const choice of commands.filter((one) => choices.has(one)).slice(-MAX_CHOICES_REPLAYED)) {
    const then = await choice.scheduleAfter();
    for (const trouble of await findTroubles(then, choice.time)) {
      if (chosenBy.get(trouble.itemId) === choice) settled.add(keyOf(then, trouble));
    }
  }

  const keys = new Set(troubles.map((trouble) => keyOf(schedule, trouble)));
  const troubledIds = new Set(troubles.map(({ itemId }) => itemId));
  return {
    settled: [...settled].filter((key) => keys.has(key)),
    displaced: Object.fromEntries([...displaced].filter(([id]) => keys.has(unplacedKey(id)))),
    unfitIds: memory.unfitIds.filter((id) => troubledIds.has(id)),
  };
}
