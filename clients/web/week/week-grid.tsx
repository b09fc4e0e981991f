import FullCalendar, {
  type CalendarOptions,
  type EventDisplayInfo,
  type EventInput,
} from '@fullcalendar/react';
import interaction from '@fullcalendar/react/interaction';
import '@fullcalendar/react/skeleton.css';
import timeGrid from '@fullcalendar/react/timegrid';
import { type ReactNode, useMemo, useState } from 'react';
import {
  clockTimeOf,
  contains,
  DAY_MINUTES,
  dateOfMinute,
  minuteOn,
  overlaps,
  type Span,
} from '#time/span';
import type { Agenda } from '../data/api';
import { locale, t } from '../i18n/i18n';
import { sectionsIn } from '../time/bells';
import { addDays } from '../time/dates';
import { useNow } from '../time/use-now';
import { cssVariables } from '../ui/layout';
import { BlockView, VacatedView } from './block-view';
import { type Block, blocksOf } from './blocks';
import { blockOf, dateAt, drawnSpanOf, minuteAt, rangeOf, STEP_MINUTES } from './calendar-events';
import { DayHead, HourLabel } from './grid-labels';
import './week.css';

const MINUTE_PX = 0.9;
/** More would hide the week. Each vacated place still names where its block went. */
const MAX_ARROWS = 8;
const LATEST_TOP_MINUTE = 8 * 60;
/** Nearer to the edge, a block held at that time would make the grid scroll. */
const MARGIN_MINUTES = 60;

/** The library has no look of its own: these classes are styled in week.css. */
const OPTIONS: CalendarOptions = {
  plugins: [timeGrid, interaction],
  initialView: 'timeGrid',
  timeZone: 'UTC',
  height: '100%',
  headerToolbar: false,
  // With longer rows and a finer snap, a block jumps to the middle of its row when it is picked up.
  slotDuration: { minutes: STEP_MINUTES },
  slotHeaderInterval: '01:00',
  slotMinHeight: STEP_MINUTES * MINUTE_PX,
  slotEventOverlap: false,
  eventMinHeight: 17,
  eventInteractive: false,
  eventDisplay: 'block',
  nowIndicator: true,
  scrollTimeReset: false,
  dayHeaderAlign: 'center',
  dayHeaderClass: 'day-head',
  dayHeaderInnerClass: ({ isToday }) => (isToday ? 'day-head-text today' : 'day-head-text'),
  dayCellClass: 'all-day-cell',
  allDayDividerClass: 'all-day-divider',
  allDayHeaderInnerClass: 'visually-hidden',
  slotLaneClass: ({ isMinor }) => (isMinor ? '' : 'hour'),
  slotHeaderInnerClass: 'hour-label-text',
  eventInnerClass: 'block-frame',
  columnEventClass: ({ isSelected }) => (isSelected ? 'block-place selected' : 'block-place'),
  columnEventBeforeClass: ({ isStartResizable }) => (isStartResizable ? 'handle top' : ''),
  columnEventAfterClass: ({ isEndResizable }) => (isEndResizable ? 'handle bottom' : ''),
  highlightClass: 'open-stretch',
  nowIndicatorLineClass: 'now',
};

export interface WeekGridProps {
  agenda: Agenda;
  from: string;
  to: string;
  /** In place of the agenda's own. */
  blocks?: Block[];
  /** Stretches to light up. */
  open?: Span[];
  isMovable?: (block: Block) => boolean;
  renderBlock?: (block: Block) => ReactNode;
  handlers?: CalendarOptions;
}

function eventOf(block: Block, isMovable: boolean): EventInput {
  const isVacated = block.drafted?.as === 'vacated';
  return {
    ...rangeOf(block.span),
    allDay: block.isAllDay,
    display: isVacated && !block.isAllDay ? 'background' : undefined,
    editable: isMovable,
    extendedProps: { block },
  };
}

/** A little above the first block of any day, leaving aside what runs through the night. */
function topTimeOf(blocks: Block[]): string {
  const starts = blocks
    .filter(({ isAllDay }) => !isAllDay)
    .map(({ span }) => span.start % DAY_MINUTES);
  const first = Math.min(LATEST_TOP_MINUTE, ...starts.filter((start) => start >= DAY_MINUTES / 6));
  return clockTimeOf(first - MARGIN_MINUTES);
}

/** Days side by side on the clock. It only shows them, unless it is given handlers. */
export function WeekGrid({
  agenda,
  from,
  to,
  blocks,
  open,
  isMovable,
  renderBlock = (block) => <BlockView block={block} />,
  handlers,
}: WeekGridProps): ReactNode {
  const now = useNow();
  const days = useMemo(
    () => ({ start: minuteOn(from), end: minuteOn(to) + DAY_MINUTES }),
    [from, to],
  );
  const shown = useMemo(
    () => (blocks ?? blocksOf(agenda)).filter(({ span }) => overlaps(days, drawnSpanOf(span))),
    [blocks, agenda, days],
  );
  const blockSource = useMemo(
    () => shown.map((block) => eventOf(block, isMovable?.(block) ?? false)),
    [shown, isMovable],
  );
  const openSource = useMemo(
    () => (open ?? []).map((span) => ({ ...rangeOf(span), display: 'background' })),
    [open],
  );
  const [scrollTime] = useState(() => topTimeOf(shown));
  const sections = sectionsIn(
    agenda,
    agenda.days.find(({ date, term_id }) => term_id && date >= from && date <= to)?.date ?? from,
  );
  const dayAt = (date: Date): Agenda['days'][number] | undefined =>
    agenda.days.find((day) => day.date === dateOfMinute(minuteAt(date)));
  const hasArrows = shown.filter(({ drafted }) => drafted?.as === 'vacated').length <= MAX_ARROWS;

  function render({ event }: EventDisplayInfo): ReactNode {
    const block = blockOf(event);
    if (!block) return <div className="open-stretch" />;
    if (block.drafted?.as !== 'vacated') return renderBlock(block);
    const target = block.drafted.to;
    const hasArrow = hasArrows && !block.isAllDay && target !== undefined && contains(days, target);
    return <VacatedView block={block} to={target} hasArrow={hasArrow} />;
  }

  return (
    <section
      className="week"
      aria-label={t('Week grid')}
      data-sections={sections.length > 0}
      style={cssVariables({ minute: `${MINUTE_PX}px` })}
    >
      <FullCalendar
        {...OPTIONS}
        {...handlers}
        locale={locale()}
        allDayText={t('All day')}
        timedText={t('By the clock')}
        allDaySlot={shown.some(({ isAllDay }) => isAllDay)}
        now={dateAt(minuteOn(now.date, now.time))}
        scrollTime={scrollTime}
        visibleRange={{ start: from, end: addDays(to, 1) }}
        eventSources={[blockSource, openSource]}
        eventContent={render}
        backgroundEventContent={render}
        // Keys must be able to scroll days that hold no button.
        dayLaneDidMount={({ el, date }) => {
          if (minuteAt(date) === days.start) el.tabIndex = 0;
        }}
        dayLaneClass={({ date }) => (dayAt(date)?.day_off ? 'day off' : 'day')}
        dayHeaderContent={({ date }) => (
          <DayHead date={dateOfMinute(minuteAt(date))} day={dayAt(date)} />
        )}
        slotHeaderContent={({ date }) => (
          <HourLabel time={clockTimeOf(minuteAt(date))} sections={sections} />
        )}
      />
    </section>
  );
}
