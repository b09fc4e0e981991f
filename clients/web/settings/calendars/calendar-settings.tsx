import type { ReactNode } from 'react';
import { CalendarFeed } from './calendar-feed';
import { CalendarFiles } from './calendar-files';
import { Subscriptions } from './subscriptions';

export function CalendarSettings(): ReactNode {
  return (
    <>
      <CalendarFeed />
      <Subscriptions />
      <CalendarFiles />
    </>
  );
}
