import { z } from 'zod';
import { noInput } from '#contracts/values';
import { defineScratch } from './scratch';
import { defineTool } from './tool';

/** Whether the model has asked for the tools that it is not offered by default. */
export const wantsAllTools = defineScratch('all-tools', z.boolean(), false);

export const moreTools = defineTool({
  name: 'more_tools',
  description: 'Get tools to move single tasks by hand, list more than state has, or read the web.',
  effect: 'read',
  input: noInput,
  run: () => ({
    result: 'They are offered for the rest of this request.',
    events: [wantsAllTools.write(true)],
  }),
});
