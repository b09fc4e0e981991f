import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { range } from '#collections';
import { Child } from './child';
import { freePort, isListening, LOOPBACK } from './ports';
import { findKafkaJars, findProgram } from './programs';

const CLUSTER_ID = 'termwise-local-clusteg';
const JVM_OPTIONS = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'];

export interface KafkaNode {
  id: number;
  port: number;
  controllerPort: number;
}

export interface LocalKafkaOptions {
  brokerCount?: number;
  /** Further broker properties, which win over ours. */
  properties?: (node: KafkaNode) => Record<string, string | number>;
}

function propertiesOf(
  node: KafkaNode,
  nodes: KafkaNode[],
  dataFolder: string,
): Record<string, string | number> {
  return {
    'process.roles': 'broker,controller',
    'node.id': node.id,
    'log.dirs': dataFolder,
    listeners: `PLAINTEXT://${LOOPBACK}:${node.port},CONTROLLER://${LOOPBACK}:${node.controllerPort}`,
    'advertised.listeners': `PLAINTEXT://${LOOPBACK}:${node.port}`,
    'controller.quorum.voters': nodes
      .map(({ id, controllerPort }) => `${id}@${LOOPBACK}:${controllerPort}`)
      .join(),
    'controller.listener.names': 'CONTROLLER',
    'inter.broker.listener.name': 'PLAINTEXT',
    'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT',
    'default.replication.factor': nodes.length,
    'offsets.topic.replication.factor': nodes.length,
    'min.insync.replicas': Math.min(2, nodes.length),
    'offsets.topic.num.partitions': 3,
    'group.initial.rebalance.delay.ms': 0,
    'auto.create.topics.enable': 'false',
  };
}

export async function startKafka(
  folder: string,
  options: LocalKafkaOptions = {},
): Promise<{ brokers: string; children: Child[] }> {
  const java = findProgram('java');
  const javaArgs = [...JVM_OPTIONS, '-cp', findKafkaJars(java)];
  const nodes: KafkaNode[] = [];
  for (const id of range(1, options.brokerCount ?? 1)) {
    nodes.push({ id, port: await freePort(), controllerPort: await freePort() });
  }

  const startNode = async (node: KafkaNode): Promise<Child> => {
    const home = join(folder, `kafka-${node.id}`);
    const [config, data] = [join(home, 'server.properties'), join(home, 'data')];
    const properties = { ...propertiesOf(node, nodes, data), ...options.properties?.(node) };
    mkdirSync(home, { recursive: true });
    writeFileSync(
      config,
      Object.entries(properties)
        .map(([name, value]) => `${name}=${value}\n`)
        .join(''),
    );
    if (!existsSync(join(data, 'meta.properties'))) {
      await promisify(execFile)(java, [
        ...javaArgs,
        'kafka.tools.StorageTool',
        'format',
        '-t',
        CLUSTER_ID,
        '-c',
        config,
      ]);
    }
    return new Child({
      name: `Kafka broker ${node.id}`,
      command: java,
      args: [...javaArgs, 'kafka.Kafka', config],
      logFile: join(home, 'kafka.log'),
      isReady: () => isListening(node.port),
    }).start();
  };
  // No node is ready without a quorum, so they start together.
  const children = await Promise.all(nodes.map(startNode));
  return { brokers: nodes.map(({ port }) => `${LOOPBACK}:${port}`).join(), children };
}
