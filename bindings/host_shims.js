// Shadows what Emscripten's glue expects of its host, which the game's sandbox lacks.
/* eslint-disable */
var console = { log() {}, error() {} },
  globalThis = {},
  print,
  quit;
