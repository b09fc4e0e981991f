import type { ReactNode } from 'react';
import { useGet } from '../data/queries';
import { latestOfEach } from './reminder';

const MAX_COUNT_SHOWN = 99;

export function InboxBadge(): ReactNode {
  const count = latestOfEach(useGet('/reminders/inbox').data?.reminders ?? []).length;
  return (
    count > 0 && (
      <span className="count">{count > MAX_COUNT_SHOWN ? `${MAX_COUNT_SHOWN}+` : count}</span>
    )
  );
}
