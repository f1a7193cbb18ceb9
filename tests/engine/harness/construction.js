/* global Game */
const BUILD_RANGE = 3;

/** A tile in reach of `site` where a creep blocks no site and does not leave the room. */
function standingTile(site, sites) {
  const isFree = (x, y) =>
    Math.min(x, y) > 0 &&
    Math.max(x, y) < 49 &&
    !sites.some((other) => other.room === site.room && other.x === x && other.y === y);
  for (let y = site.y - BUILD_RANGE; y <= site.y + BUILD_RANGE; y++) {
    for (let x = site.x - BUILD_RANGE; x <= site.x + BUILD_RANGE; x++) {
      if (isFree(x, y)) return { x, y };
    }
  }
  return { x: site.x, y: site.y }; // Amid other sites; enough for whatever is walkable.
}

function builderFor(site, sites) {
  return {
    type: "creep",
    name: `builder-${site._id}`,
    user: site.user,
    room: site.room,
    ...standingTile(site, sites),
    body: ["work", "carry"].map((type) => ({ type, hits: 100 })),
    hits: 200,
    hitsMax: 200,
    store: { energy: 50 },
    storeCapacity: 50,
    fatigue: 0,
    spawning: false,
  };
}

/** Passing creeps do the last stroke of work, so the engine itself makes each structure. */
async function completeSites(server, bot) {
  const sites = await server.findObjects({ type: "constructionSite", user: bot.id });
  const tasks = [];
  for (const site of sites) {
    await server.updateObjects({ _id: site._id }, { progress: site.progressTotal - 1 });
    const builder = await server.addObject(builderFor(site, sites));
    tasks.push({ builder: builder._id, site: site._id });
  }
  await bot.run((all) => {
    for (const task of all) Game.getObjectById(task.builder).build(Game.getObjectById(task.site));
  }, tasks);
  for (const { builder } of tasks) await server.removeObjects({ _id: builder });
}

module.exports = { completeSites };
