import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { renderReport } from './index.js';

test('text stays text in every part of a report', () => {
  const text = '"><b>Ὧρος</b> &amp;';
  const blocks = [
    text,
    { list: [text] },
    { columns: [text, 'n'], rows: [[text, 0.123456]], caption: text },
    { png: Uint8Array.of(1, 2, 3), caption: text },
  ];
  const { document } = parseHTML(
    renderReport({
      title: text,
      notice: { status: text, reason: text },
      summary: text,
      sections: [{ heading: text, blocks }],
    }),
  );
  expect(document.querySelector('b')).toBeNull();
  for (const tag of ['h1', 'h2', 'h1 + .notice strong', '.summary', 'h2 + p', 'li', 'th', 'td', 'figcaption']) {
    expect(document.querySelector(tag).textContent).toBe(text);
  }
  expect(document.querySelector('td.number').textContent).toBe('0.1235');
  expect(document.querySelector('img').getAttribute('src')).toBe('data:image/png;base64,AQID');
});
