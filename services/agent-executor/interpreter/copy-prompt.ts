import { z } from 'zod';
import type { ModelMessage } from '#contracts/conversation/messages';
import { type Choices, choicesIn } from '#language/copied-requests';
import { type Request, request } from '#language/request';
import type { Clause } from '#language/reader/clause';
import type { Setting } from '#language/setting';
import type { ModelRequest } from '#llm/model';

const MAX_REQUESTS = 6;
const MAX_NAMES = 12;
const MAX_NAME_SHOWN = 30;
const MAX_OUTPUT_TOKENS = 400;

export const copiedRequests = z.object({ requests: z.array(request).max(MAX_REQUESTS) });

const INSTRUCTION = `Turn a student's message to their planner into requests. Copy words from the message exactly, in its language. Never translate, compute or invent. Leave out fields that the message does not give.
Fields: what (title or name), when (all day, time and repetition words), to (the new time), length (how long), place (room), notice (how long before to remind).
New things: assignment (work with a deadline), habit (regular practice, no deadline), exam, event (appointment), reminder ("remind me"), todo, course.
Progress on existing work: done, worked (time spent), needs_more, missed.
Changes to existing things: move (new time, deadline or room), cancel (one lesson or event), delete, resize (new length), important.
Availability: days_off (holiday), away (ill or busy), daily_limit, travel, wish (when to study or not).
Questions: agenda, due, exams, free, next_lesson, week, find (when is X), on_track.
One thing is one request, with all of its fields. Small talk, other people's plans and "what if" give no requests.`;

const EXAMPLES: [string, Request[]][] = [
  [
    'ethics paper due sat 8pm, maybe 5h',
    [{ kind: 'assignment', what: 'ethics paper', when: 'sat 8pm', length: '5h' }],
  ],
  [
    '线代习题每周三交 一次90分钟',
    [{ kind: 'assignment', what: '线代习题', when: '每周三', length: '90分钟' }],
  ],
  [
    '15 min of kanji each weekday',
    [{ kind: 'habit', what: 'kanji', when: 'each weekday', length: '15 min' }],
  ],
  ['6月3日下午2点考有机化学', [{ kind: 'exam', what: '有机化学', when: '6月3日下午2点' }]],
  [
    'climbing every monday 6-8pm',
    [{ kind: 'event', what: 'climbing', when: 'every monday 6-8pm' }],
  ],
  ['后天早上8点提醒我还书', [{ kind: 'reminder', what: '还书', when: '后天早上8点' }]],
  [
    'poster is finished, and I put 30 min into the thesis',
    [
      { kind: 'done', what: 'poster' },
      { kind: 'worked', what: 'thesis', length: '30 min' },
    ],
  ],
  ['读书笔记还得再花1小时', [{ kind: 'needs_more', what: '读书笔记', length: '1小时' }]],
  ['the poster is now due june 9 at 4pm', [{ kind: 'move', what: 'poster', to: 'june 9 at 4pm' }]],
  ['周一的英语课换到C301', [{ kind: 'move', what: '英语', when: '周一', place: 'C301' }]],
  ['geology is off on wednesday', [{ kind: 'cancel', what: 'geology', when: 'wednesday' }]],
  ['头疼，今天没法学了', [{ kind: 'away', when: '今天' }]],
  ['keep my friday evenings clear', [{ kind: 'wish', what: 'keep my friday evenings clear' }]],
  ['这周要交什么', [{ kind: 'due', when: '这周' }]],
  ['that seminar was endless', []],
];

/** The same for every message, so that the server reads it once. */
const FIXED: ModelMessage[] = [
  { role: 'system', text: INSTRUCTION },
  ...EXAMPLES.flatMap(([text, requests]): ModelMessage[] => [
    { role: 'user', text },
    { role: 'assistant', text: JSON.stringify({ requests }), reasoning: '', toolCalls: [] },
  ]),
];

/** Only the names that share a word with the message tell "new" from "changed". */
function namesIn(message: string, { schedule }: Setting): string[] {
  const things = [schedule.goals, schedule.courses].flatMap((byId) =>
    Object.values<{ name: string }>(byId),
  );
  const names = [
    ...things.map(({ name }) => name),
    ...Object.values(schedule.calendarEvents).map(({ title }) => title),
  ];
  const said = message.toLowerCase();
  const isSaid = (name: string): boolean =>
    (name.toLowerCase().match(/[a-z]{4,}|\p{Script=Han}{2}/gu) ?? []).some((word) =>
      said.includes(word),
    );
  return [...new Set(names)]
    .filter(isSaid)
    .slice(0, MAX_NAMES)
    .map((name) => name.slice(0, MAX_NAME_SHOWN));
}

function schemaOf({ kinds, times, lengths, places, notices }: Choices): object {
  const fields = { when: times, to: times, length: lengths, place: places, notice: notices };
  const offered = Object.entries(fields).filter(([, words]) => words.length > 0);
  const properties = {
    kind: { enum: kinds },
    what: { type: 'string' },
    ...Object.fromEntries(offered.map(([name, words]) => [name, { enum: words }])),
  };
  const items = { type: 'object', properties, required: ['kind'], additionalProperties: false };
  return {
    type: 'object',
    properties: { requests: { type: 'array', items, maxItems: MAX_REQUESTS } },
    required: ['requests'],
    additionalProperties: false,
  };
}

export function copyRequestFor(clause: Clause, setting: Setting): ModelRequest {
  const message = clause.text;
  const names = namesIn(message, setting);
  const text = names.length > 0 ? `(existing: ${names.join(', ')})\n${message}` : message;
  return {
    messages: [...FIXED, { role: 'user', text }],
    replySchema: schemaOf(choicesIn(clause)),
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    thinking: false,
  };
}
