// Three Kafka brokers, MySQL, Redis and two replicas of each service, all behind links that can be cut.
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { SERVICE_NAMES } = require('../../dist/contracts/call.js');
const { freePort } = require('../../dist/deploy/local/ports.js');
const { startServers } = require('../../dist/deploy/local/servers.js');
const { serviceProcess } = require('../../dist/deploy/local/services.js');
const { newInstallation } = require('../support/stack');
const { Link } = require('./link');

const BROKERS = 3;
const REPLICAS = 2;
const SETTINGS = {
  RATE_LIMIT_PER_MINUTE: '0',
  TOKEN_QUOTA_PER_WEEK: '0',
  LEASE_MS: '4000',
  DRAIN_MS: '1000',
  KAFKA_PARTITIONS: '4',
  ACCESS_TOKEN_SECONDS: '86400',
};

const portOf = (url) => Number(new URL(url).port);
const through = (url, link) => url.replace(`:${portOf(url)}`, `:${link.port}`);

class Arena {
  /** What a fault can hit: `{name, child, links, isService}`. */
  members = [];
  links = [];
  folder = mkdtempSync(join(tmpdir(), 'termwise-faults-'));

  async link(targets) {
    const link = await Link.open(targets);
    this.links.push(link);
    return link;
  }

  async startServers() {
    const brokerPorts = [];
    const brokerLinks = [];
    for (let index = 0; index < BROKERS; index++)
      brokerLinks.push(await this.link(() => [brokerPorts[index]]));
    const properties = ({ id, port }) => {
      brokerPorts[id - 1] = port;
      return {
        'advertised.listeners': `PLAINTEXT://127.0.0.1:${brokerLinks[id - 1].port}`,
        'replica.lag.time.max.ms': 5000,
      };
    };
    const servers = await startServers(this.folder, {
      kafka: { brokerCount: BROKERS, properties },
    });
    this.members.push(
      ...servers.kafka.map((child, index) => ({
        name: `kafka-${index + 1}`,
        child,
        links: [brokerLinks[index]],
      })),
      (this.mysql = { name: 'mysql', child: servers.mysql, links: [] }),
      (this.redis = { name: 'redis', child: servers.redis, links: [] }),
    );
    const KAFKA_BROKERS = brokerLinks.map(({ port }) => `127.0.0.1:${port}`).join();
    this.installation = await newInstallation({ ...servers.settings, KAFKA_BROKERS });
  }

  /** A replica is cut off from its callers, its clients, MySQL and Redis at once. */
  async addReplica(service, number, env) {
    const [internalPort, publicPort] = [await freePort(), await freePort()];
    const [inbound, clients, mysql, redis] = await Promise.all(
      [internalPort, publicPort, portOf(env.DATABASE_URL), portOf(env.REDIS_URL)].map((port) =>
        this.link(() => [port]),
      ),
    );
    const clockFile = join(this.folder, `${service}-${number}.clock`);
    writeFileSync(clockFile, '0');
    const own = {
      CLOCK_FILE: clockFile,
      NODE_OPTIONS: `--require ${JSON.stringify(require.resolve('../support/shifted-machine-clock.js'))}`,
      PORT: String(publicPort),
      DATABASE_URL: through(env.DATABASE_URL, mysql),
      REDIS_URL: through(env.REDIS_URL, redis),
    };
    const child = serviceProcess(service, {
      env: { ...env, ...own },
      internalPort,
      logFolder: this.folder,
    });
    this.mysql.links.push(mysql);
    this.redis.links.push(redis);
    this.members.push({
      name: `${service}-${number}`,
      service,
      child,
      clockFile,
      inbound,
      clients,
      links: [inbound, clients, mysql, redis],
      isReady: true,
    });
  }

  balancer(service, side) {
    return this.link(() =>
      this.members
        .filter((member) => member.service === service && member.isReady)
        .map((member) => member[side].port),
    );
  }

  async start(settings) {
    await this.startServers();
    const env = { ...SETTINGS, ...this.installation, ...settings };
    for (const service of SERVICE_NAMES) {
      env[`${service.replace('-', '_').toUpperCase()}_URL`] =
        `http://127.0.0.1:${(await this.balancer(service, 'inbound')).port}`;
    }
    for (const service of SERVICE_NAMES) {
      for (let number = 1; number <= REPLICAS; number++)
        await this.addReplica(service, number, env);
    }
    await Promise.all(
      this.members.filter(({ service }) => service).map(({ child }) => child.start()),
    );
    this.origin = `http://127.0.0.1:${(await this.balancer('gateway', 'clients')).port}`;
  }

  async stop() {
    await Promise.all(this.members.map(({ child }) => child.kill()));
    for (const link of this.links) link.close();
    if (process.env.SHOW_LOGS) console.error(`The logs are in ${this.folder}`);
    else rmSync(this.folder, { recursive: true, force: true });
  }
}

module.exports = { Arena };
