// The creeps that move energy within the base.
const { hasSurplus, lackOf } = require("./energy");
const { tilesBy } = require("./places");
const { hungryLink } = require("./structures");
const { takeSeat, travel } = require("./travel");

const DRAINED = [STRUCTURE_SPAWN, STRUCTURE_EXTENSION];

/** An idle filler stays where it is, since it makes way for any creep. */
const fill = (creep, base) => base.fill(creep);

/** Stands in a fast filler. Its link feeds it, and its containers keep what is not needed yet. */
function fillFast(creep, { spots, links, containers, parking }) {
  if (!takeSeat(creep, spots.fillers)) takeSeat(creep, parking);
  const [link, container] = [links.others, containers.others].map((all) =>
    all.find((each) => creep.pos.isNearTo(each)),
  );
  const empty = creep.pos
    .findInRange(FIND_MY_STRUCTURES, 1)
    .find((each) => DRAINED.includes(each.structureType) && lackOf(each) > 0);
  const stock = [link, empty && container].find((each) => each && each.store.energy > 0);
  const target = empty || (stock && container && lackOf(container) > 0 && container);
  if (creep.store.energy > 0 && target) creep.transfer(target, RESOURCE_ENERGY);
  else if (stock && lackOf(creep) > 0) creep.withdraw(stock, RESOURCE_ENERGY);
}

/** Stands between the storage and its link. It loads the link while another is hungry, and else empties it. */
function manage(creep, base) {
  const { storage } = creep.room;
  const { hub } = base.links;
  if (!hub || !storage) return;
  const spot = base.spots.hub || tilesBy(hub.pos, base).find((tile) => tile.isNearTo(storage));
  const [from, to] = hungryLink(base) && hasSurplus(creep.room) ? [storage, hub] : [hub, storage];
  const target = creep.store.energy > 0 ? to : from;
  if (!spot) travel(creep, target);
  else if (!takeSeat(creep, [spot])) takeSeat(creep, base.parking);
  if (!creep.pos.isNearTo(target)) return;
  if (target === to && lackOf(to) > 0) creep.transfer(to, RESOURCE_ENERGY);
  else if (target === from && from.store.energy > 0) creep.withdraw(from, RESOURCE_ENERGY);
}

module.exports = { fill, fillFast, manage };
