/**
 * A WebAssembly module inside a script: JSON lists of its little-endian 16-bit words. Only
 * built-in code runs over them, which after a global reset is five times as fast as decoding
 * base64 in the interpreter. Short lists spare the garbage collector.
 */
export interface InlineBinary {
  byteLength: number;
  chunks: string[];
}

export function decodeBinary({ byteLength, chunks }: InlineBinary): Uint8Array {
  const words = new Uint16Array(Math.ceil(byteLength / 2));
  let filled = 0;
  for (const chunk of chunks) {
    const list = JSON.parse(chunk) as number[];
    words.set(list, filled);
    filled += list.length;
  }
  return new Uint8Array(words.buffer, 0, byteLength);
}
