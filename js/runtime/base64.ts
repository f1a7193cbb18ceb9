const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Decodes trusted, padded base64. The game's sandbox has no decoder. */
export function decodeBase64(text: string): Uint8Array {
  const digits = new Uint8Array(128);
  for (let digit = 0; digit < ALPHABET.length; digit++) digits[ALPHABET.charCodeAt(digit)] = digit;
  const bytes = new Uint8Array((text.length / 4) * 3);
  for (let from = 0, to = 0; from < text.length; from += 4, to += 3) {
    const bits =
      ((digits[text.charCodeAt(from)] as number) << 18) |
      ((digits[text.charCodeAt(from + 1)] as number) << 12) |
      ((digits[text.charCodeAt(from + 2)] as number) << 6) |
      (digits[text.charCodeAt(from + 3)] as number);
    bytes[to] = bits >> 16;
    bytes[to + 1] = bits >> 8;
    bytes[to + 2] = bits;
  }
  const padding = text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0;
  return bytes.subarray(0, bytes.length - padding);
}
