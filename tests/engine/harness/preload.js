// Runs first in each of the engine's processes.
const { subscribe } = require("node:diagnostics_channel");

// The storage protocol sends many tiny messages; Nagle's algorithm would delay each by 40 ms.
for (const channel of ["net.client.socket", "net.server.socket"]) {
  subscribe(channel, ({ socket }) => socket.setNoDelay(true));
}

// However the test ends, it leaves no server behind.
process.on("disconnect", () => process.exit());
