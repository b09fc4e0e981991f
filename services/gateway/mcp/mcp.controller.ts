import { Controller, Module, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Caller } from '#contracts/call';
import { Calls } from '#platform/calls/calls';
import { Undocumented } from '../http/documentation';
import { SignedIn } from '../http/route';
import { All } from '../http/writes';

/** MCP over streamable HTTP. It speaks JSON-RPC, so it is not in the OpenAPI document. */
@Undocumented()
@Controller('mcp')
class McpController {
  constructor(private readonly calls: Calls) {}

  @All()
  async answer(
    @SignedIn() caller: Caller,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    if (request.method !== 'POST') {
      response.status(405).set('Allow', 'POST').end();
      return;
    }
    // The SDK is large, and most servers are never asked.
    const { answerMcp } = await import('./mcp-server');
    await answerMcp(this.calls, caller, request, response);
  }
}

@Module({ controllers: [McpController] })
export class McpModule {}
