import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { z } from 'zod';
import type { ToolCall } from '#contracts/conversation/messages';
import { Refusal } from '#contracts/refusal';
import type { ToolDescription } from '#llm/model';
import { contributionsOf } from '#platform/discovery';
import { setting, Settings, StartError } from '#platform/settings';
import { type Effect, Tool, type ToolDeclaration } from './tool';
import { closestName, parseArguments } from './tool-arguments';

export interface ResolvedCall {
  tool: ToolDeclaration<z.ZodType>;
  input: unknown;
  effect: Effect;
}

@Injectable()
export class ToolRegistry implements OnModuleInit {
  private readonly tools = new Map<string, Tool>();
  private readonly disabled: string[];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly settings: Settings,
  ) {
    this.disabled = settings.read({ DISABLED_TOOLS: setting.list().default([]) }).DISABLED_TOOLS;
  }

  onModuleInit(): void {
    const tools = contributionsOf(this.discovery, Tool);
    const names = tools.map(({ description }) => description.name);
    const unknown = this.disabled.find((name) => name !== '' && !names.includes(name));
    if (unknown) throw new StartError(`Bad setting. DISABLED_TOOLS: no tool is named "${unknown}"`);
    for (const tool of tools) this.register(tool);
  }

  /** A tool takes the place of an earlier one of its name. */
  register(tool: Tool): void {
    const { name } = tool.description;
    const isOffered = tool.declaration.isOffered?.(this.settings) ?? true;
    if (isOffered && !this.disabled.includes(name)) this.tools.set(name, tool);
  }

  /** By name, so that the prompt is the same whatever the order of registration. */
  offered({ wantsAll = false } = {}): Tool[] {
    // Without the planner, or a way to ask for more, the model needs them all from the start.
    const showsAll = wantsAll || !this.tools.has('arrange') || !this.tools.has('more_tools');
    return [...this.tools.values()]
      .filter(({ declaration }) => showsAll || !declaration.isOnRequest)
      .sort((a, b) => (a.description.name < b.description.name ? -1 : 1));
  }

  descriptions(options?: { wantsAll: boolean }): ToolDescription[] {
    return this.offered(options).map(({ description }) => description);
  }

  resolve(call: Omit<ToolCall, 'id'>): ResolvedCall {
    const found = this.tools.get(call.name);
    if (!found) {
      const meant = closestName(call.name, [...this.tools.keys()]) ?? '';
      throw new Refusal('not-found', `There is no tool "${call.name}". The nearest is "${meant}".`);
    }
    const tool = found.declaration;
    const input = parseArguments(found, call.arguments);
    return { tool, input, effect: tool.effectOf?.(input) ?? tool.effect };
  }
}
