#include "plan/enclosure/perimeter.hpp"

#include "cut/unit_cut.hpp"

namespace bastion {

Bitboard perimeterAround(const Field& field, Bitboard core, const Bitboard& coverable, Fit fit) {
  Bitboard exposed = field.exposed;
  while (true) {
    const Bitboard ground = field.ground - core - exposed;
    const Bitboard entries = core.dilate() | coverable;
    const Bitboard finals = exposed.dilate();
    const Bitboard cut =
        fit == Fit::kTight ? unitCut(ground, entries, finals) : unitCut(ground, finals, entries);
    if (!cut.intersects(field.unwallable)) return cut;
    const Bitboard inTheWay = (cut & field.unwallable).flood(field.unwallable);
    (fit == Fit::kTight && !inTheWay.intersects(entries) ? exposed : core) |= inTheWay;
  }
}

}  // namespace bastion
