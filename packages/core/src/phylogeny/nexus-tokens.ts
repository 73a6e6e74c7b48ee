import { KalamosError } from '../error.js';

export interface Token {
  text: string;
  /** A quoted token is never punctuation or a keyword. */
  quoted: boolean;
  /** 1-based line number. */
  line: number;
}

export function createSyntaxError(source: string, line: number, message: string): KalamosError {
  return new KalamosError('INVALID_INPUT', `${source}, line ${line}: ${message}.`);
}

/** Tests for a keyword (case-insensitive; pass it in upper case) or a punctuation mark. */
export function isToken(token: Token | undefined, text: string): boolean {
  return token !== undefined && !token.quoted && token.text.toUpperCase() === text;
}

/** Returns the name that a token spells: outside quotes, an underscore stands for a space. */
export function getName({ text, quoted }: Token): string {
  return quoted ? text : text.replaceAll('_', ' ');
}

/** Splits NEXUS text into commands, each without its semicolon. Comments, which may nest, are dropped. */
export function tokenizeCommands(text: string, source: string): Token[][] {
  const commands: Token[][] = [[]];
  const wordPattern = /[^\s[\]'"(){},;=/][^\s[\](){},;=/]*/y;
  let line = 1;
  for (let offset = 0; offset < text.length;) {
    const start = offset;
    const character = text[offset++];
    if (character === '[') {
      for (let depth = 1; depth > 0; offset++) {
        if (offset >= text.length) throw createSyntaxError(source, line, 'unterminated comment');
        depth += Number(text[offset] === '[') - Number(text[offset] === ']');
      }
    } else if (character === "'" || character === '"') {
      // A doubled quote is an escaped quote.
      for (offset = start; text[offset] === character;) {
        offset = text.indexOf(character, offset + 1) + 1;
        if (offset === 0) throw createSyntaxError(source, line, `unterminated ${character} quote`);
      }
      const content = text.slice(start + 1, offset - 1).replaceAll(character + character, character);
      commands.at(-1)!.push({ text: content, quoted: true, line });
    } else if (character === ';') {
      commands.push([]);
    } else if (!/\s/.test(character)) {
      wordPattern.lastIndex = start;
      if (wordPattern.test(text)) offset = wordPattern.lastIndex;
      commands.at(-1)!.push({ text: text.slice(start, offset), quoted: false, line });
    }
    // Lines end in LF, CRLF or, in files from classic Mac OS programs, CR.
    for (let index = start; index < offset; index++) {
      if (text[index] === '\n' || (text[index] === '\r' && text[index + 1] !== '\n')) line++;
    }
  }
  return commands.filter(({ length }) => length > 0);
}
