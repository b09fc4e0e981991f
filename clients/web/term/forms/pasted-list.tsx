import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useEffect, useState } from 'react';
import type { BodyOf, DataOf } from '#client/routes';
import { api } from '../../data/api';
import { TextArea } from '../../ui/fields';
import { KeptEntries } from '../../ui/kept-entries';

type ListKind = BodyOf<'post', '/task-class/read-list'>['of'];
export type Line = DataOf<'post', '/task-class/read-list'>['lines'][number];

const TYPING_PAUSE_MS = 500;

/** Sent without the form's idempotency key, since it stores nothing and the text may be corrected. */
export async function readList(text: string, of: ListKind): Promise<Line[]> {
  if (!text.trim()) return [];
  const response = await api.open('post', '/task-class/read-list', { body: { text, of } });
  return ((await response.json()) as { data: { lines: Line[] } }).data.lines;
}

interface PastedListProps {
  of: ListKind;
  label: string;
  hint: string;
  example: string;
  required?: boolean;
  /** Shows what was understood, before anything is stored. */
  children: (lines: Line[]) => ReactNode;
}

export function PastedList({ of, example, children, ...field }: PastedListProps): ReactNode {
  const [typed, setTyped] = useState(use(KeptEntries)?.raw('items') ?? '');
  const [text, setText] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data: lines = [] } = useQuery({
    queryKey: ['read-list', of, text],
    queryFn: () => readList(text, of),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <>
      <TextArea
        {...field}
        name="items"
        rows={5}
        placeholder={example}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div aria-live="polite" hidden={lines.length === 0}>
        {children(lines)}
      </div>
    </>
  );
}
