const { once } = require('node:events');
const { connect, createServer } = require('node:net');
const { pipeline } = require('node:stream');

/** A way to the server that a test can break, as a tunnel does a phone's. */
async function startLink(target) {
  const { hostname, port } = new URL(target);
  const sockets = new Set();
  let isBroken = false;
  const server = createServer((socket) => {
    if (isBroken) return socket.destroy();
    sockets.add(socket);
    pipeline(socket, connect(port, hostname), socket, () => sockets.delete(socket));
  });
  await once(server.listen(0, hostname).unref(), 'listening');

  function breakOff() {
    isBroken = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    origin: `http://${hostname}:${server.address().port}`,
    breakOff,
    mend: () => (isBroken = false),
    stop() {
      breakOff();
      server.close();
    },
  };
}

module.exports = { startLink };
