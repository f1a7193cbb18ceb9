// A body made of numbered sections, in rising order, of which a reader skips those it does not know.

import { type ByteReader, ByteWriter } from "./bytes";

export function writeSection(
  writer: ByteWriter,
  id: number,
  write: (section: ByteWriter) => void,
): void {
  const section = new ByteWriter();
  write(section);
  writer.count(id);
  writer.block(section.finish());
}

export class Sections {
  private readonly byId = new Map<number, ByteReader>();

  constructor(reader: ByteReader) {
    for (let last = -1; reader.left > 0;) {
      const id = reader.count();
      if (id <= last) throw reader.malformed();
      this.byId.set((last = id), reader.block());
    }
  }

  /** What `read` makes of a section, all of which it must take; undefined if there is none. */
  read<Value>(id: number, read: (section: ByteReader) => Value): Value | undefined {
    const section = this.byId.get(id);
    const value = section && read(section);
    section?.finish();
    return value;
  }
}
