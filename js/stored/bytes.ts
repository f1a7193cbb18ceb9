// The numbers and text that a stored format is made of. See docs/stored-formats.md.

const MORE = 0x80;
export const FLOAT_BYTES = 8;
export const LONGEST_COUNT_BITS = 28;

export class ByteWriter {
  private readonly written: number[] = [];

  byte(value: number): void {
    this.written.push(value);
  }

  /** Writes a count with seven bits a byte, the lowest first. */
  count(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest >>>= 7) this.byte((rest % MORE) | MORE);
    this.byte(rest);
  }

  float(value: number): void {
    const bytes = new Uint8Array(FLOAT_BYTES);
    new DataView(bytes.buffer).setFloat64(0, value);
    this.written.push(...bytes);
  }

  /** Writes a text as UTF-16 code units, since UTF-8 cannot hold half a surrogate. */
  optionalText(text: string | undefined): void {
    this.count(text === undefined ? 0 : text.length + 1);
    for (let at = 0; text && at < text.length; at++) this.count(text.charCodeAt(at));
  }

  /** Writes the number of bytes, then the bytes. */
  block(bytes: Uint8Array): void {
    this.count(bytes.length);
    bytes.forEach((byte) => this.byte(byte));
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.written);
  }
}

/** Reads what `ByteWriter` wrote, and throws `malformed()` where the bytes are something else. */
export class ByteReader {
  private at = 0;

  constructor(
    private readonly bytes: Uint8Array,
    readonly malformed: () => Error,
  ) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  byte(): number {
    if (this.at >= this.bytes.length) throw this.malformed();
    return this.bytes[this.at++];
  }

  count(): number {
    for (let value = 0, shift = 0; shift < LONGEST_COUNT_BITS; shift += 7) {
      const byte = this.byte();
      value |= (byte % MORE) << shift;
      if (byte < MORE) return value;
    }
    throw this.malformed();
  }

  float(): number {
    const view = new DataView(new ArrayBuffer(FLOAT_BYTES));
    for (let at = 0; at < FLOAT_BYTES; at++) view.setUint8(at, this.byte());
    return view.getFloat64(0);
  }

  optionalText(): string | undefined {
    const length = this.count() - 1;
    if (length < 0) return undefined;
    let text = "";
    while (text.length < length) text += String.fromCharCode(this.count());
    return text;
  }

  block(): ByteReader {
    const length = this.count();
    if (length > this.left) throw this.malformed();
    return new ByteReader(this.bytes.subarray(this.at, (this.at += length)), this.malformed);
  }

  finish(): void {
    if (this.left > 0) throw this.malformed();
  }
}
