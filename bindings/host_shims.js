// Emscripten's glue binds `console.error`, which the game's sandbox lacks.
/* eslint-disable */
var console = { error() {} };
