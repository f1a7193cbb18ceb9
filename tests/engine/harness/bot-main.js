/* global Memory */
// The main module of every bot, inside the sandbox: a tick runs the job that waits in Memory, or
// else the player's own loop.
module.exports.loop = function () {
  const job = Memory.harnessJob;
  if (!job) {
    require("player-main").loop();
    return;
  }
  job.result = (0, eval)(`(${job.source})`)(...job.args);
  job.done = true;
};
