import { Command } from 'commander';

export const chatCommand = new Command('chat')
  .description('send one message or, without one, talk until Ctrl-D')
  .argument('[message...]')
  .option('-c, --conversation <id>', 'go on with an earlier conversation')
  .option('--accept', 'accept what the conversation is waiting on')
  .option('--reject', 'reject it')
  .option('--json', 'print each event as a line of JSON')
  .addHelpText(
    'after',
    '\nExamples:\n  termwise chat "plan everything, no 8am"\n  termwise chat -c ID save\n  termwise chat -c ID --accept',
  )
  .action(async (words: string[], options: object) => {
    const { chat } = await import('../chat-session');
    await chat(words.join(' '), options);
  });
