#include "plan/enclosure/perimeter.hpp"

#include "cut/unit_cut.hpp"

namespace bastion {

Bitboard perimeterAround(const CutArea& area, Bitboard core, const Bitboard& coverable, Fit fit) {
  Bitboard exposed = area.exposed;
  while (true) {
    const Bitboard ground = area.ground - core - exposed;
    const Bitboard entries = core.dilate() | coverable;
    const Bitboard finals = exposed.dilate();
    const Bitboard cut =
        fit == Fit::kTight ? unitCut(ground, entries, finals) : unitCut(ground, finals, entries);
    if (!cut.intersects(area.unwallable)) return cut;
    const Bitboard inTheWay = (cut & area.unwallable).flood(area.unwallable);
    (fit == Fit::kTight && !inTheWay.intersects(entries) ? exposed : core) |= inTheWay;
  }
}

}  // namespace bastion
