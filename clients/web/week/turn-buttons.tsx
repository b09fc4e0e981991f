import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import type { ShownDays } from './shown-week';

/** `children` stand between the two. */
export function TurnButtons({
  days: { isWeek, turn },
  children,
}: {
  days: ShownDays;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      <Button
        icon={ChevronLeft}
        label={isWeek ? t('Previous week') : t('Earlier days')}
        onClick={() => turn(-1)}
      />
      {children}
      <Button
        icon={ChevronRight}
        label={isWeek ? t('Next week') : t('Later days')}
        onClick={() => turn(1)}
      />
    </>
  );
}
