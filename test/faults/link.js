const { once } = require('node:events');
const { connect, createServer } = require('node:net');
const { freePort } = require('../../dist/deploy/local/ports.js');

/** A loopback connection that can be cut. With several targets it balances, as a Kubernetes Service does. */
class Link {
  sockets = new Set();
  isCut = false;
  turn = 0;

  /** `targets()` gives the ports that may be used at the moment. */
  static async open(targets) {
    const link = new Link();
    link.port = await freePort();
    link.server = createServer({ noDelay: true }, (client) => link.forward(client, targets()));
    await once(link.server.listen(link.port, '127.0.0.1'), 'listening');
    return link;
  }

  forward(client, ports) {
    if (this.isCut || ports.length === 0) return client.on('error', () => {}).resetAndDestroy();
    const server = connect({
      port: ports[this.turn++ % ports.length],
      host: '127.0.0.1',
      noDelay: true,
    });
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      this.sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => this.sockets.delete(from));
      from.pipe(to);
    }
  }

  cut() {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  heal() {
    this.isCut = false;
  }

  close() {
    this.cut();
    this.server.close();
  }
}

module.exports = { Link };
