#include "plan/judge/chokes.hpp"

#include "grid/window.hpp"

namespace bastion {

Chokes::Chokes(const Bitboard& loadingTiles, const Bitboard& passable, const Bitboard& served) {
  nodes_.reserve(passable.count() + 1);
  nodes_.emplace_back();
  Bitboard left = passable;
  for (const Tile loadingTile : loadingTiles) {
    if (left.has(loadingTile)) walkFrom(loadingTile, left);
  }
  const Bitboard walk = passable - left;
  const int count = static_cast<int>(nodes_.size());
  for (int number = count - 1; number > 0; --number) {
    Node& node = nodes_[number];
    if (loadingTiles.has(node.tile)) node.lowest = 0;
    if (node.lowest > 0) {
      Window(walk, node.tile).forEach([&](Tile next, bool /*isSide*/) {
        node.lowest = std::min<int>(node.lowest, numbers_[next]);
      });
    }
    nodes_[node.parent].lowest = std::min(nodes_[node.parent].lowest, node.lowest);
  }
  for (Node& node : nodes_)
    node.dominator = node.lowest >= node.parent ? node.parent : nodes_[node.parent].dominator;

  for (const Tile tile : served) {
    int dominator = -1;
    Window(walk, tile).forEach([&](Tile side, bool /*isSide*/) {
      dominator = dominator < 0 ? numbers_[side] : commonDominator(dominator, numbers_[side]);
    });
    for (; dominator > 0; dominator = nodes_[dominator].dominator) ++nodes_[dominator].shutOff;
  }
}

void Chokes::walkFrom(Tile loadingTile, Bitboard& left) {
  int at = 0;
  const auto enter = [&](Tile tile) {
    const int number = static_cast<int>(nodes_.size());
    nodes_.push_back({.tile = tile, .parent = at, .lowest = number});
    numbers_[tile] = static_cast<std::int16_t>(at = number);
    left.remove(tile);
  };
  for (enter(loadingTile); at != 0;) {
    if (const Window onward(left, nodes_[at].tile); onward.any()) {
      enter(onward.firstOffSides());
    } else {
      at = nodes_[at].parent;
    }
  }
}

int Chokes::commonDominator(int one, int other) const {
  while (one != other) {
    int& deeper = one > other ? one : other;
    deeper = nodes_[deeper].dominator;
  }
  return one;
}

Tile Chokes::worstOf(const Bitboard& lanes) const {
  const Node* worst = nodes_.data();
  for (const Node& node : nodes_) {
    if (node.shutOff > worst->shutOff && lanes.has(node.tile)) worst = &node;
  }
  return worst->tile;
}

}  // namespace bastion
