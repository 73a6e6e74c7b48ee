/** Drops the control characters that XML forbids even as character references. */
export function stripControlCharacters(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}

/** Makes text safe as the content or quoted attribute of an HTML or SVG element. */
export function escapeMarkup(text: string): string {
  return stripControlCharacters(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
