import { z } from 'zod';
import { phrasesFor } from '../prompt/phrases';
import { defineTool } from './tool';

const MAX_QUESTION_LENGTH = 2000;
const MAX_LINE_LENGTH = 500;
const MAX_LINES = 50;

const lines = z.array(z.string().trim().min(1).max(MAX_LINE_LENGTH)).max(MAX_LINES);

export const askUser = defineTool({
  name: 'ask_user',
  description: 'Ask the student for something you need and cannot look up. Ends your turn.',
  effect: 'read',
  input: z.strictObject({
    question: z.string().trim().min(1).max(MAX_QUESTION_LENGTH),
    options: lines.optional(),
  }),
  run: ({ question, options = [] }) => ({
    result: "Asked. The student's next message is the answer.",
    asks: { question, options },
  }),
});

export const proposePlan = defineTool({
  name: 'propose_plan',
  description: 'Get approval before a request that needs several different changes.',
  effect: 'plan',
  isOnRequest: true,
  input: z.strictObject({ steps: lines.min(1) }),
  question: ({ steps }, { conversation }) => ({
    title: phrasesFor(conversation.run).planTitle,
    summary: steps.map((step, index) => `${index + 1}. ${step}`).join('\n'),
  }),
  run: ({ steps }) => ({
    result: 'Approved. Carry out the steps in order, then report on each.',
    events: [{ type: 'PlanApproved', steps }],
  }),
});
