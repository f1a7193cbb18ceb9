import { STRUCTURE_TYPES, type StructureType } from "./facts";

export type ByStructure<Value> = Record<StructureType, Value>;

/** Calls `valueOf` in the order of `STRUCTURE_TYPES`. */
export function byStructure<Value>(valueOf: (type: StructureType) => Value): ByStructure<Value> {
  const values = {} as ByStructure<Value>;
  for (const type of STRUCTURE_TYPES) values[type] = valueOf(type);
  return values;
}

export function isStructureType(type: string): type is StructureType {
  return (STRUCTURE_TYPES as readonly string[]).includes(type);
}

/** What people call a type. */
export function nounOf(type: StructureType): string {
  return type === "constructedWall" ? "built wall" : type === "powerSpawn" ? "power spawn" : type;
}

/** A count with its noun, such as "1 spawn" and "2 factories". */
export function countedStructures(count: number, type: StructureType): string {
  return `${count} ${count === 1 ? nounOf(type) : `${nounOf(type).replace(/y$/, "ie")}s`}`;
}
