/** The 32-bit FNV-1a hash of the letters of normalized text, which recognizes a training document. */
export function hashLetters(text: string): number {
  const letters = text.replace(/[ .…]+/g, '');
  let hash = 0x811c9dc5 | 0;
  for (let offset = 0; offset < letters.length; offset++)
    hash = Math.imul(hash ^ letters.charCodeAt(offset), 0x01000193);
  return hash;
}
