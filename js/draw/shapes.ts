// The primitives that SVG, a canvas and the game's RoomVisual all have. Lengths are in tiles, from
// the middle of a tile.

export interface Paint {
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
}

export type Shape = { paint: Paint } & (
  | { kind: "circle"; x: number; y: number; radius: number }
  | { kind: "rect"; x: number; y: number; width: number; height: number }
  | { kind: "polygon"; points: [number, number][] }
);

/** Shapes from the bottom up. */
export type Look = readonly Shape[];

/** Rounds to two decimals, since every digit counts towards the size of a picture. */
export const short = (length: number): number => Math.round(length * 100) / 100;

export function circle(radius: number, paint: Paint, x = 0, y = 0): Shape {
  return { kind: "circle", x, y, radius, paint };
}

/** A rectangle that is centered on the tile, or `shift` below that. */
export function rect(width: number, height: number, paint: Paint, shift = 0): Shape {
  return { kind: "rect", x: -width / 2, y: shift - height / 2, width, height, paint };
}

/** Mirrors the corners of its right half, which go from top to bottom, to the left. */
export function symmetric(rightHalf: [number, number][], paint: Paint): Shape {
  const leftHalf = rightHalf.filter(([x]) => x > 0).map(([x, y]): [number, number] => [-x, y]);
  return { kind: "polygon", points: [...rightHalf, ...leftHalf.reverse()], paint };
}

/** Goes through `radii` in turn, from a first corner that is `offset` corners past the top. */
export function star(corners: number, radii: number[], paint: Paint, offset = 0): Shape {
  const points = Array.from({ length: corners }, (_, corner): [number, number] => {
    const angle = (2 * Math.PI * (corner + offset)) / corners;
    const radius = radii[corner % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return { kind: "polygon", points, paint };
}
