import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { listOf, type Phrase, t, worded } from '../i18n/i18n';
import { ActionButton, Button } from '../ui/buttons';
import { confirmDeletion, DialogForm, openDialog } from '../ui/dialog';
import { Input, Select, TextArea } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { Card, Entry, Loaded } from '../ui/layout';
import { Switch } from './controls';

type Memory = DataOf<'get', '/memory'>;
type MemoryItem = Memory['items'][number];

const KINDS: Record<MemoryItem['kind'], Phrase> = {
  preference: 'Preference',
  constraint: 'Constraint',
  fact: 'Fact',
};

function edit({ id, text, kind }: MemoryItem): void {
  const save = (entries: Entries): Promise<unknown> =>
    api.put('/memory/items', {
      id,
      ...entries.changed((each) => ({
        text: each.text('text'),
        kind: each.text('kind') as MemoryItem['kind'],
      })),
    });
  openDialog(
    t('Edit'),
    <DialogForm onSubmit={save}>
      <TextArea label={t('What to remember')} name="text" rows={3} defaultValue={text} required />
      <Select
        label={t('Kind')}
        name="kind"
        defaultValue={kind}
        options={Object.entries(KINDS).map(([value, name]) => [value, t(name)])}
      />
    </DialogForm>,
  );
}

function askToForgetAll(): void {
  confirmDeletion(
    t('Forget everything?'),
    t('This cannot be undone. Your standing rules stay.'),
    () => api.delete('/memory'),
  );
}

function Remembered({ item }: { item: MemoryItem }): ReactNode {
  const { id, text, kind, conversation_id, offered_wordings } = item;
  return (
    <Entry
      title={text}
      hint={`${t(KINDS[kind])} · ${conversation_id ? t('From a conversation') : t('Written by you')}`}
      actions={
        <>
          <Button icon={Pencil} label={t('Edit')} onClick={() => edit(item)} />
          <ActionButton
            icon={Trash2}
            label={t('Forget')}
            action={() => api.delete('/memory/items', { id })}
          />
        </>
      }
    >
      {offered_wordings.length > 0 && (
        <p className="entry-offer row wrap">
          <ActionButton action={() => api.post('/memory/accept-rules', { id })}>
            {t('Make it a standing rule')}
          </ActionButton>
          <small>{listOf(offered_wordings.map(worded))}</small>
        </p>
      )}
    </Entry>
  );
}

function MemoryCard({ enabled, items }: Memory): ReactNode {
  return (
    <Card
      title={t('Memory')}
      hint={
        enabled
          ? t('What the assistant keeps in mind from one conversation to the next.')
          : t('Memory is off. The assistant neither reads nor adds to this list.')
      }
      actions={
        <Switch
          label={t('Memory')}
          isOn={enabled}
          onSwitch={(isOn) => api.put('/memory/settings', { enabled: isOn })}
        />
      }
    >
      <ul className="list">
        {items.map((item) => (
          <Remembered key={item.id} item={item} />
        ))}
      </ul>
      {enabled && (
        <Form
          inline
          resets
          submit={t('Add')}
          onSubmit={(entries) => api.post('/memory/items', { text: entries.text('text') })}
        >
          <Input
            label={t('What to remember')}
            name="text"
            placeholder={t('I concentrate best in the morning')}
            required
          />
        </Form>
      )}
      {items.length > 1 && (
        <div className="row">
          <Button icon={Trash2} onClick={askToForgetAll}>
            {t('Forget everything')}
          </Button>
        </div>
      )}
    </Card>
  );
}

export function MemorySettings(): ReactNode {
  return <Loaded query={useGet('/memory')}>{(memory) => <MemoryCard {...memory} />}</Loaded>;
}
