// Plans, stores, draws and builds every room that you own.
// Upload it beside the package's dist/screeps-bastion.js.
const { tendRooms } = require("screeps-bastion");

module.exports.loop = function () {
  // With demolish: "all", your own structures go too where they are in the plan's way.
  const statuses = tendRooms({ demolish: "foreign", draw: true });

  for (const [name, { state, progress }] of Object.entries(statuses)) {
    Game.rooms[name].visual.text(`${state}, ${Math.floor(100 * progress)}%`, 25, 1);
  }
};
