// Bytes as text that is safe in `Memory`, in segments and in URLs: a tag that names the format, a
// dot, and base64url of the bytes followed by their CRC-32.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_BYTES = 4;
const POLYNOMIAL = 0xedb88320;

let nibbleTable: number[] | undefined;

/** CRC-32 as in zlib, going on from `crc`. A table for four bits is quick to make after a reset. */
export function crc32(bytes: ArrayLike<number>, crc = 0): number {
  const table = (nibbleTable ??= Array.from({ length: 16 }, (_, entry) => {
    for (let bit = 0; bit < 4; bit++) entry = (entry >>> 1) ^ (entry & 1 ? POLYNOMIAL : 0);
    return entry;
  }));
  crc = ~crc;
  for (let index = 0; index < bytes.length; index++) {
    crc ^= bytes[index];
    crc = (crc >>> 4) ^ table[crc & 15];
    crc = (crc >>> 4) ^ table[crc & 15];
  }
  return ~crc >>> 0;
}

/** The CRC-32 of the low bytes of a text's characters. */
export function digestOf(text: string, crc = 0): number {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return crc32(bytes, crc);
}

export function seal(tag: string, bytes: Uint8Array): string {
  const whole = new Uint8Array(bytes.length + CHECKSUM_BYTES);
  whole.set(bytes);
  new DataView(whole.buffer).setUint32(bytes.length, crc32(bytes), true);
  const digits = [];
  let bits = 0;
  let count = 0;
  for (let index = 0; index < whole.length; index++) {
    bits = (bits << 8) | whole[index];
    for (count += 8; count >= 6;) digits.push(DIGITS[(bits >> (count -= 6)) & 63]);
  }
  if (count > 0) digits.push(DIGITS[(bits << (6 - count)) & 63]);
  return `${tag}.${digits.join("")}`;
}

/** What `seal` was given, or undefined if `text` has another tag or is damaged. */
export function unseal(tag: string, text: string): Uint8Array | undefined {
  const start = tag.length + 1;
  const length = Math.floor(((text.length - start) * 3) / 4) - CHECKSUM_BYTES;
  if (!text.startsWith(`${tag}.`) || length < 0) return undefined;
  const values = new Int8Array(128).fill(-1);
  for (let digit = 0; digit < DIGITS.length; digit++) values[DIGITS.charCodeAt(digit)] = digit;

  const whole = new Uint8Array(length + CHECKSUM_BYTES);
  let bits = 0;
  let count = 0;
  for (let index = start, filled = 0; index < text.length; index++) {
    const value = values[Math.min(text.charCodeAt(index), values.length - 1)];
    if (value < 0) return undefined;
    bits = (bits << 6) | value;
    if ((count += 6) >= 8) whole[filled++] = bits >> (count -= 8);
  }
  const bytes = whole.subarray(0, length);
  const endsCleanly = count < 6 && (bits & ((1 << count) - 1)) === 0;
  const isSound =
    endsCleanly && new DataView(whole.buffer).getUint32(length, true) === crc32(bytes);
  return isSound ? bytes : undefined;
}
