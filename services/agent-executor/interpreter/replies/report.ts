import { z } from 'zod';
import { arrangeInput, explainItemInput, markItemInput } from '#contracts/planning/tool-inputs';
import type { AnsweredCall } from '../exchange';
import type { Scene } from '../scene';
import { placeOfItem } from './lists';
import { bullets, plain } from './markdown';
import type { Words } from './words';

const texts = z.array(z.string()).default([]);
const anyResult = z.object({
  error: z.string().optional(),
  say: z.string().optional(),
  summary: z.string().optional(),
});
const replanned = z.object({
  counts: z.object({ placed: z.int(), moved: z.int(), unplaced: z.int(), unfit: z.int() }),
  unfit: z.array(z.object({ items: texts, reason: z.string(), ways_out: texts })).default([]),
  replaced_rules: texts,
  broken_preferences: z.int().default(0),
});

function jsonOf(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { summary: text };
  }
}

function replanning(result: unknown, ifNothing: string, words: Words): string[] {
  const {
    counts,
    unfit,
    replaced_rules: replaced,
    broken_preferences: broken,
  } = replanned.parse(result);
  const changes = (['placed', 'moved', 'unplaced'] as const).flatMap((what) =>
    counts[what] > 0 ? words[what](counts[what]) : [],
  );
  const obstacles = unfit.map(({ items, reason, ways_out: ways }) => {
    const names = items.map((item) => item.replace(/^#\d+ /, '')).join(', ');
    return plain(`${names}: ${reason} ${ways.length > 0 ? words.waysOut(ways) : ''}`);
  });
  return [
    replaced.length > 0 && words.replaced(replaced.map(plain)),
    changes.length + counts.unfit === 0 ? ifNothing : changes.join(' '),
    broken > 0 && words.brokenPreferences(broken),
    counts.unfit > 0 && `${words.unfit(counts.unfit)}\n\n${bullets(obstacles)}`,
  ].filter((paragraph): paragraph is string => Boolean(paragraph));
}

/** Every figure comes from the result, and the echo from the call's own arguments. */
function reportOnCall(call: AnsweredCall, scene: Scene): string[] {
  const { words, setting, intents } = scene;
  const [input, result] = [jsonOf(call.arguments), jsonOf(call.result)];
  const { error, say, summary = '' } = anyResult.safeParse(result).data ?? {};
  if (error !== undefined)
    return [error.includes('did not accept') ? words.declined : words.failed(plain(error))];

  switch (call.name) {
    case 'arrange': {
      const { rules, remember = false } = arrangeInput.parse(input);
      const echo = rules.map((rule) => words.rule(rule, setting.schedule));
      return [
        ...(echo.length > 0 ? [words.understood(echo, remember)] : []),
        ...replanning(result, words.nothingMoved, words),
      ];
    }
    case 'catch_up':
      return replanning(result, words.nothingMissed, words);
    case 'save_draft':
      return [words.saved];
    case 'drop_rule':
      return [words.dropped];
    case 'mark_item': {
      const { task_ids: itemIds, progress } = markItemInput.parse(input);
      return [
        words.marked(
          itemIds.map((id) => plain(setting.schedule.items[id]?.name ?? '')),
          progress,
        ),
      ];
    }
    case 'explain_item': {
      const { reasons } = z.object({ reasons: texts }).parse(result);
      return [
        placeOfItem(explainItemInput.parse(input).task_id, scene),
        bullets(reasons.map(plain)),
      ];
    }
    case 'get_agenda':
      return [(result as { say: string }).say];
    case 'create_task_class':
      return intents.flatMap((one) =>
        one.kind === 'addClass' ? words.classAdded(plain(one.name), one.parts, one.endDate) : [],
      );
    case 'cancel_lesson':
      return intents.flatMap((one) =>
        one.kind === 'cancelLesson'
          ? words.lessonCancelled(plain(one.course ?? ''), words.day(one.date))
          : [],
      );
    default:
      return [(say ?? summary).split('\n').map(plain).join('\n')];
  }
}

export function reportOn(calls: AnsweredCall[], scene: Scene): string[] {
  const paragraphs = [...new Set(calls.flatMap((call) => reportOnCall(call, scene)))];
  const hasReplanned = calls.some(({ name }) => ['arrange', 'catch_up'].includes(name));
  const awaitsSaving = hasReplanned && scene.situation.draft.changes.length > 0;
  return [
    ...paragraphs,
    ...(scene.asides.length > 0 ? [scene.words.tookAsReason(plain(scene.asides.join(' … ')))] : []),
    ...(awaitsSaving ? [scene.words.notSaved] : []),
  ];
}
