import { type ReactNode, useState } from 'react';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { FieldError } from '../i18n/errors';
import { type Phrase, t } from '../i18n/i18n';
import { weekdayOptions } from '../time/format';
import { DialogForm } from '../ui/dialog';
import { Checkbox, Choices, Input, type Option, Select } from '../ui/fields';
import type { Entries } from '../ui/form';
import type { Rule } from './rules';

const KINDS = {
  avoid: 'Keep some times free',
  only: 'Study only at some times',
  daily_limit: 'Limit the items in a day',
  between: 'Start or finish by a date',
  min_gap: 'Leave days between items',
  any_order: 'Allow any order',
} satisfies Partial<Record<Rule['kind'], Phrase>>;
type Kind = keyof typeof KINDS;

function KindFields({ kind }: { kind: Kind }): ReactNode {
  const { sections, has_sections } = useTerm();
  switch (kind) {
    case 'avoid':
    case 'only':
      return (
        <>
          <Choices
            label={t('Days (none means every day)')}
            name="days"
            options={weekdayOptions()}
          />
          <div className="columns">
            <Input label={t('From (optional)')} name="start_time" type="time" />
            <Input label={t('To (optional)')} name="end_time" type="time" />
          </div>
          {has_sections && (
            <Choices
              label={t('Or in these sections')}
              name="sections"
              options={sections.map((_, index) => [index + 1, String(index + 1)])}
            />
          )}
        </>
      );
    case 'daily_limit':
      return (
        <Input
          key={kind}
          label={t('Items a day, at most')}
          name="count"
          type="number"
          min={0}
          defaultValue={2}
          required
        />
      );
    case 'min_gap':
      return (
        <Input
          key={kind}
          label={t('Days apart')}
          name="count"
          type="number"
          min={1}
          defaultValue={2}
          required
        />
      );
    case 'between':
      return (
        <div className="columns">
          <Input label={t('Not before')} name="from" type="date" />
          <Input label={t('Finish by')} name="to" type="date" />
        </div>
      );
    case 'any_order':
      return null;
  }
}

const unlessEmpty = (values: number[]): number[] | undefined =>
  values.length > 0 ? values : undefined;

function ruleOf(kind: Kind, entries: Entries): Rule {
  const scope = { task_class_ids: unlessEmpty(entries.numbers('goal').filter(Boolean)) };
  const preference = { ...scope, soft: entries.flag('soft') || undefined };
  switch (kind) {
    case 'avoid':
    case 'only': {
      const days_of_week = unlessEmpty(entries.numbers('days'));
      const sections = unlessEmpty(entries.numbers('sections'));
      const [start_time, end_time] = [
        entries.text('start_time') || undefined,
        entries.text('end_time') || undefined,
      ];
      const hasTimes = Boolean(start_time ?? end_time);
      if (!days_of_week && !sections && !hasTimes)
        throw new FieldError('days', t('Choose some days, or give a time.'));
      if (sections && hasTimes)
        throw new FieldError('sections', t('Give times or sections, not both.'));
      return { kind, ...preference, days_of_week, sections, start_time, end_time };
    }
    case 'between': {
      const [from, to] = [entries.text('from') || undefined, entries.text('to') || undefined];
      if (!from && !to) throw new FieldError('from', t('Give at least one date.'));
      return { kind, ...preference, from, to };
    }
    case 'daily_limit':
      return { kind, ...preference, max_items: entries.number('count') };
    case 'min_gap':
      return { kind, ...scope, days: entries.number('count') };
    case 'any_order':
      return { kind, ...preference };
  }
}

interface RuleFormProps {
  submit: string;
  onRule: (rule: Rule, entries: Entries) => Promise<unknown>;
  children?: ReactNode;
}

/** The content of a dialog. */
export function RuleForm({ submit, onRule, children }: RuleFormProps): ReactNode {
  const [kind, setKind] = useState<Kind>('avoid');
  const goals = useGet('/task-class/list').data?.task_classes ?? [];
  return (
    <DialogForm submit={submit} onSubmit={(entries) => onRule(ruleOf(kind, entries), entries)}>
      <Select
        label={t('Rule')}
        value={kind}
        onChange={({ target }) => setKind(target.value as Kind)}
        options={Object.entries(KINDS).map(([value, phrase]) => [value, t(phrase)])}
      />
      <Select
        label={t('Applies to')}
        name="goal"
        options={[[0, t('Every goal')], ...goals.map(({ id, name }): Option => [id, name])]}
      />
      <KindFields kind={kind} />
      {kind !== 'min_gap' && <Checkbox label={t('Only if possible')} name="soft" />}
      {children}
    </DialogForm>
  );
}
