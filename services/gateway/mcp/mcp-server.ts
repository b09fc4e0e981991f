import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Request, Response } from 'express';
import { CallAssistantTool, ListAssistantTools } from '#contracts/assistant-tools';
import type { Caller } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { version } from '#package';
import type { Calls } from '#platform/calls/calls';

const INSTRUCTIONS = `A student's study schedule. Call get_state first: it has the ids that other tools take. Times are local, like 2026-03-09T08:00, and repeat is an RRULE. Each result says whether it is saved. What is not lies in a draft, and reaches the calendar only through save_draft; ask the student before you call that.`;

function serverFor(calls: Calls, caller: Caller, all: boolean): McpServer {
  const mcp = new McpServer(
    { name: 'termwise', version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  let callCount = 0;

  mcp.server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await calls.send(ListAssistantTools, { all }, caller)).map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: { ...tool.parameters, type: 'object' },
      annotations: {
        readOnlyHint: tool.isReadOnly,
        destructiveHint: tool.isDestructive,
        openWorldHint: false,
      },
    })),
  }));
  mcp.server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const call = { name: params.name, arguments: JSON.stringify(params.arguments ?? {}) };
    // One HTTP request can hold a batch of calls, each a command of its own.
    const commandId = `${caller.commandId}.${++callCount}`;
    try {
      return {
        content: [
          {
            type: 'text',
            text: await calls.send(CallAssistantTool, call, { ...caller, commandId }),
          },
        ],
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { content: [{ type: 'text', text: error.message }], isError: true };
    }
  });
  return mcp;
}

/** Keeps no session, so any gateway can answer any request. */
export async function answerMcp(
  calls: Calls,
  caller: Caller,
  request: Request,
  response: Response,
): Promise<void> {
  const server = serverFor(calls, caller, request.query.tools === 'all');
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  response.on('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
}
