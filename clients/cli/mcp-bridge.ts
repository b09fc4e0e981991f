import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  ErrorCode,
  isJSONRPCRequest,
  type JSONRPCMessage,
} from '@modelcontextprotocol/sdk/types.js';
import { clientFor, currentLogin, withoutEndSlash } from './connection';

/** Passes MCP messages between stdio and the gateway, which is the one place that knows the tools. */
export async function bridgeMcp(): Promise<void> {
  const login = currentLogin();
  // A wrong token or address fails here, with its own message and exit code.
  await clientFor(login).get('/user/me');

  const assistant = new StdioServerTransport();
  const gateway = new StreamableHTTPClientTransport(
    new URL(`${withoutEndSlash(login.url)}/api/v1/mcp`),
    {
      requestInit: { headers: { authorization: `Bearer ${login.token}` } },
    },
  );
  const forward = async (message: JSONRPCMessage): Promise<void> => {
    try {
      await gateway.send(message);
    } catch (cause) {
      if (!isJSONRPCRequest(message)) return;
      const error = {
        code: ErrorCode.InternalError,
        message: `Termwise: ${(cause as Error).message}`,
      };
      await assistant.send({ jsonrpc: '2.0', id: message.id, error });
    }
  };
  assistant.onmessage = (message) => void forward(message);
  gateway.onmessage = (message) => void assistant.send(message);
  await gateway.start();
  await assistant.start();
}
