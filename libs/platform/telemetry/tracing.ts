import {
  type Attributes,
  context,
  propagation,
  ROOT_CONTEXT,
  type Span,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { Refusal } from '#contracts/refusal';
import { setting, type Settings } from '../settings';

const tracer = trace.getTracer('termwise');

export interface SpanOptions {
  /** The W3C `traceparent` that came with the request, event or job. */
  parent?: string | null;
  attributes?: Attributes;
}

/** What to send along with a call, an event or a job, so that its trace goes on there. */
export function traceparent(): string | undefined {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent;
}

/** Keeps work that is run later, from a queue, in the trace that is active now. */
export function inThisTrace<Work>(work: Work): Work {
  return context.bind(context.active(), work);
}

/** Runs `work` in a span that it must end itself. */
export function inSpan<Result>(
  name: string,
  { parent, attributes }: SpanOptions,
  work: (span: Span) => Result,
): Result {
  const above =
    parent === undefined
      ? context.active()
      : propagation.extract(ROOT_CONTEXT, { traceparent: parent });
  return tracer.startActiveSpan(name, { attributes }, above, work);
}

/** Spans carry names and ids, never users' text. Without an exporter they cost next to nothing. */
export function traced<Result>(
  name: string,
  options: SpanOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  return inSpan(name, options, async (span) => {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal) span.setAttribute('termwise.refusal', error.code);
      else span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

/** Exports spans if an endpoint is set. Returns the function that sends the last of them. */
export async function startTracing(
  settings: Settings,
  serviceName: string,
): Promise<() => Promise<void>> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT } = settings.read({
    OTEL_EXPORTER_OTLP_ENDPOINT: setting.httpUrl().optional(),
  });
  if (!OTEL_EXPORTER_OTLP_ENDPOINT) return () => Promise.resolve();

  const { BatchSpanProcessor, NodeTracerProvider } = await import('@opentelemetry/sdk-trace-node');
  const { OTLPTraceExporter } = await import('@opentelemetry/exporter-trace-otlp-http');
  const { resourceFromAttributes } = await import('@opentelemetry/resources');
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': serviceName }),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  // A collector that is away must not fail the shutdown.
  return () => provider.shutdown().catch(() => undefined);
}
