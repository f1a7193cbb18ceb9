/**
 * A WebAssembly module inside a script. A function gives it, since the engine only skims those until
 * they are called.
 */
export type InlineBinary = () => { byteLength: number } & (Words | Sextets);

/**
 * JSON lists of its little-endian 16-bit words, for an entry whose every call needs it. Only
 * built-in code runs over them, which after a global reset is five times as fast as a loop in the
 * interpreter. Short lists spare the garbage collector.
 */
interface Words {
  words: string[];
}

/**
 * Six bits in the low end of each character, for an entry that often does without it. That is half as much
 * to skim after every global reset.
 */
interface Sextets {
  sextets: string;
}

function fromWords(chunks: string[], byteLength: number): ArrayBuffer {
  const words = new Uint16Array(Math.ceil(byteLength / 2));
  let filled = 0;
  for (const chunk of chunks) {
    const list = JSON.parse(chunk) as number[];
    words.set(list, filled);
    filled += list.length;
  }
  return words.buffer;
}

/** Each 32-bit word has five characters of its own. A sixteenth has the top two bits of three. */
function fromSextets(text: string): ArrayBuffer {
  const words = new Int32Array((text.length / 16) * 3);
  for (let at = 0, word = 0; at < text.length;) {
    for (let tops = text.charCodeAt(at++), left = 3; left > 0; left--, tops >>= 2, at += 5) {
      words[word++] =
        (text.charCodeAt(at) & 63) |
        ((text.charCodeAt(at + 1) & 63) << 6) |
        ((text.charCodeAt(at + 2) & 63) << 12) |
        ((text.charCodeAt(at + 3) & 63) << 18) |
        ((text.charCodeAt(at + 4) & 63) << 24) |
        (tops << 30);
    }
  }
  return words.buffer;
}

export function decodeBinary(inline: InlineBinary): Uint8Array {
  const binary = inline();
  const buffer =
    "words" in binary ? fromWords(binary.words, binary.byteLength) : fromSextets(binary.sextets);
  return new Uint8Array(buffer, 0, binary.byteLength);
}
