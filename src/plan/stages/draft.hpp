#pragma once

#include <vector>

#include "grid/random.hpp"
#include "plan/enclosure/enclosure.hpp"
#include "plan/layout.hpp"

namespace bastion {

/// All that a layout follows from.
struct LayoutSpec {
  Enclosure enclosure;
  std::uint64_t seed = 0;
  /// A layout whose choices are kept where they still fit, or null.
  const Layout* parent = nullptr;
  bool keepsHub = true;
  bool keepsLabs = true;
  bool keepsStreets = true;
  /// The usual layouts have all failed, so the stages may try what is seldom better.
  bool isRescue = false;
  /// How many changes the streets' annealing tries.
  int polish = 0;
  /// The standing structures to do without.
  Bitboard givenUp = {};
};

/// A tile beside a road, on which a structure can go.
struct Slot {
  Tile tile;
  int ticks;
  /// The cost for a refilled structure: its ticks, a rampart if attackers can shoot at it, and
  /// another if they can at the way to it.
  int cost;
};

/// A layout on its way through the stages, each of which adds what is still missing of its part.
struct Draft {
  Draft(const PlanContext& theContext, const LayoutSpec& theSpec);

  Bitboard& roads() { return layout.structures[Structure::kRoad]; }
  const Bitboard& roads() const { return layout.structures[Structure::kRoad]; }
  int missing(Structure type) const { return context.missing(type, layout.structures); }
  int missingRefills() const;
  int missingCore() const;
  /// The placed spawn that is nearest to the storage. Kept spawns go first.
  Tile standingFirstSpawn() const;
  /// Where the parent has this type.
  Bitboard inherited(Structure type) const;

  /// Where a road may go, where a creep can walk, and where a structure may go, inside or not.
  Bitboard pavable() const { return context.pavable - solid - reserved; }
  Bitboard passable() const { return context.walkable - solid - layout.parked(); }
  Bitboard plots() const;
  /// The roads that lead to the storage, and those that do so without leaving the perimeter.
  Bitboard network() const { return loadingTiles.flood(roads() - solid - layout.parked()); }
  Bitboard innerNetwork() const;
  /// The free plots beside the inner network, the cheapest first.
  std::vector<Slot> slots() const;
  int exposureCost(Tile tile) const { return defense.inRange.has(tile) ? weights.rampart : 0; }

  /// What is lost when something else takes `tile`.
  int clearingCost(Tile tile) const;
  /// `clearingCost` for a structure of this type, which is negative where such a one stands.
  int reuseCost(Structure type, Tile tile) const;

  void place(Structure type, Tile tile);
  /// Adds roads that the streets must leave as they are.
  void pin(const Bitboard& tiles);

  const PlanContext& context;
  const LayoutSpec& spec;
  Random random;
  Layout layout;
  Defense defense;
  /// The context's weights, with the price of a rampart in a base of this size.
  Weights weights;
  /// The structures that block movement.
  Bitboard solid;
  /// Where creeps stand, which takes neither structure nor road, and ways that take no structure.
  Bitboard reserved;
  Bitboard walkways;
  /// The roads beside the storage, which are joined to each other.
  Bitboard loadingTiles;
  Bitboard pinned;
  /// What must have a road beside it.
  Bitboard served;
  /// The part of the enclosed ground near the storage, in which the streets run.
  Bitboard zone;
  /// Where the streets would like to run: a lattice, or the parent's roads.
  Bitboard favored;
  /// The standing structures that the layout means to reuse.
  Bitboard toReuse;
  /// What a failed stage could not serve.
  Bitboard stuck;
  bool hasStamps = false;
  /// The cost of what a good player would frown at and the figures miss.
  int penalties = 0;
};

}  // namespace bastion
