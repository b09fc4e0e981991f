import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { z } from 'zod';
import type { ToolCall } from '#contracts/conversation/messages';
import { parseInput, Refusal } from '#contracts/refusal';
import type { ToolDescription } from '#llm/model';
import { contributionsOf } from '#platform/discovery';
import { Tool, type ToolDeclaration } from './tool';

export interface ResolvedCall {
  tool: ToolDeclaration<z.ZodType>;
  input: unknown;
}

function parseArguments(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    throw new Refusal('invalid-input', 'The arguments are not valid JSON.');
  }
}

@Injectable()
export class ToolRegistry implements OnModuleInit {
  private readonly tools = new Map<string, Tool>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    for (const tool of contributionsOf(this.discovery, Tool)) this.register(tool);
  }

  register(tool: Tool): void {
    this.tools.set(tool.description.name, tool);
  }

  /** By name, so that the prompt is the same whatever the order of registration. */
  descriptions(): ToolDescription[] {
    return [...this.tools.values()]
      .map((tool) => tool.description)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  resolve(call: ToolCall): ResolvedCall {
    const tool = this.tools.get(call.name)?.declaration;
    if (!tool) throw new Refusal('not-found', `There is no tool named "${call.name}".`);
    return { tool, input: parseInput(tool.input, parseArguments(call.arguments)) };
  }
}
