import { Command } from 'commander';

export const mcpCommand = new Command('mcp')
  .description("serve Termwise's tools to an assistant over stdio, as the signed-in user")
  .action(async () => {
    const { bridgeMcp } = await import('../mcp-bridge');
    await bridgeMcp();
  });
