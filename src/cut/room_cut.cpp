#include "cut/room_cut.hpp"

#include "cut/unit_cut.hpp"
#include "cut/weighted_cut.hpp"

namespace bastion {
namespace {

/// What lies on each side of a cut.
class Sides {
 public:
  /// No wall goes on or beside an exit, or on a tile of `forbidden`.
  Sides(MaskView walls, MaskView centerMask, const CutOptions& options, const Bitboard* forbidden)
      : open(~Bitboard::pack(walls, kWallBit)),
        hugsCenter_(options.closestTo == ClosestTo::kCenter) {
    const Bitboard borderExits = open - Bitboard::of({1, 1, kRoomSide - 2, kRoomSide - 2});
    const Bitboard unbuildable = borderExits.dilate() & open;
    exposed_ = options.exits.empty() ? unbuildable : Bitboard::pack(options.exits) & open;
    if (forbidden != nullptr)
      exposed_ = exposed_.flood(unbuildable | (*forbidden & open));
    else if (!options.exits.empty())
      exposed_ = exposed_.flood(unbuildable);
    const Bitboard center = Bitboard::pack(centerMask);
    const bool hasCore = options.padding > 0 || !options.wallsOnCenter;
    const Bitboard padded = options.padding > 0 ? center.dilate(options.padding) : center & open;
    guarded_ = padded.dilate(hasCore ? 1 : 0) & open;
    ground = hasCore ? open - padded - exposed_ : open - exposed_;
    isSimple = padded.any() && !guarded_.intersects(exposed_) && !ground.intersects(unbuildable);
    finals_ = exposed_.dilate();
  }

  /// The ends of the walks over `ground`. The cut lies nearest to the first.
  const Bitboard& near() const { return hugsCenter_ ? guarded_ : finals_; }
  const Bitboard& far() const { return hugsCenter_ ? finals_ : guarded_; }
  const Bitboard& farSeeds() const { return hugsCenter_ ? exposed_ : guarded_; }

  Bitboard open;
  /// Where a wall may go.
  Bitboard ground;
  /// Whether a cut exists, and may take any tile of `ground`.
  bool isSimple = false;

 private:
  bool hugsCenter_;
  Bitboard exposed_;
  Bitboard guarded_;
  Bitboard finals_;
};

}  // namespace

std::optional<Bitboard> unitRoomCut(MaskView walls, MaskView center, const CutOptions& options) {
  const Sides sides(walls, center, options, nullptr);
  if (!sides.isSimple) return std::nullopt;
  return unitCut(sides.ground, sides.near(), sides.far());
}

std::optional<Bitboard> weightedRoomCut(MaskView walls, MaskView center,
                                        const CutOptions& options) {
  const Bitboard forbidden = Bitboard::packFull(options.weights);
  const Sides sides(walls, center, options, &forbidden);
  if (!sides.isSimple) return std::nullopt;
  const Bitboard rim = weightedCut(sides.ground, options.weights, sides.near(), sides.far());
  if (!(rim - Bitboard::pack(options.weights)).any()) return rim;
  // A free tile is needed only if the far side gets to it.
  const Bitboard& seeds = sides.farSeeds();
  return rim & ((seeds - rim).flood(sides.open - rim).dilate() | seeds);
}

}  // namespace bastion
