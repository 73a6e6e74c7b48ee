import { escapeMarkup } from '@kalamos/core/report';

/** `pixels` are bare red, green and blue bytes in base 64: no file format, so no header or compressed length can tell. */
export interface PageItem {
  label: string;
  width: number;
  height: number;
  pixels: string;
}

const STYLE = `
body { max-width: 38rem; margin: 2rem auto; padding: 0 1.25rem; font: 16px/1.5 system-ui, sans-serif; color: #222; background: white; }
h1 { font-size: 1.6rem; line-height: 1.2; }
#judging { text-align: center; }
#frame { display: grid; place-items: center; height: 192px; margin: 1rem 0; background: #eee; }
progress, textarea, input { box-sizing: border-box; width: 100%; }
button, textarea, input { font: inherit; padding: 0.5rem 0.9rem; }
button[aria-pressed=true] { outline: 3px solid #0072b2; }
label { display: block; margin: 1rem 0; }`;

const SCRIPT = `
const { quiz, items } = JSON.parse(document.getElementById('quiz').textContent);
const find = (id) => document.getElementById(id);
const fields = [find('name'), ...document.querySelectorAll('textarea')];
let state = { place: 0, answers: items.map(() => null), texts: [] };
// A browser may deny storage to a local file; the quiz then only forgets on reloading.
try { state = JSON.parse(localStorage.getItem(quiz)) ?? state; } catch {}
fields.forEach((field, index) => (field.value = state.texts[index] ?? ''));

function remember() {
  state.texts = fields.map((field) => field.value);
  try { localStorage.setItem(quiz, JSON.stringify(state)); } catch {}
}

function show() {
  const item = items[state.place];
  find('judging').hidden = !item;
  find('survey').hidden = Boolean(item);
  find('back').disabled = state.place === 0;
  find('progress').value = state.answers.filter(Boolean).length;
  if (!item) return;
  find('caption').textContent = item.label + ': image ' + (state.place + 1) + ' of ' + items.length;
  for (const origin of ['real', 'synthetic']) find(origin).setAttribute('aria-pressed', state.answers[state.place] === origin);
  const { width, height } = item;
  const bytes = atob(item.pixels);
  const image = new ImageData(width, height);
  image.data.forEach((_, at) => (image.data[at] = at % 4 === 3 ? 255 : bytes.charCodeAt(at - (at >> 2))));
  const canvas = Object.assign(find('letter'), { width, height });
  canvas.style.width = (128 * width) / Math.max(width, height) + 'px';
  canvas.getContext('2d').putImageData(image, 0, 0);
}

function move(place) {
  state.place = Math.max(0, place);
  remember();
  show();
}

function judge(origin) {
  state.answers[state.place] = origin;
  move(state.place + 1);
}

find('real').onclick = () => judge('real');
find('synthetic').onclick = () => judge('synthetic');
find('back').onclick = () => move(state.place - 1);
find('survey').oninput = remember;
find('restart').onclick = () => {
  if (!confirm('Erase all answers and start again?')) return;
  state.answers.fill(null);
  for (const field of fields) field.value = '';
  move(0);
};
document.onkeydown = (event) => {
  if (find('judging').hidden || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // Codes name places on the keyboard, and so work under a Greek layout too.
  const button = { KeyR: 'real', KeyS: 'synthetic', ArrowLeft: 'back' }[event.code];
  if (button) find(button).click();
};
find('save').onclick = () => {
  const [name, ...replies] = fields.map((field) => field.value);
  const saved = { kind: 'quiz-answers', version: 1, quiz, name, answers: state.answers, replies };
  const href = URL.createObjectURL(new Blob([JSON.stringify(saved)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'quiz-answers.json' }).click();
  find('saved').hidden = false;
};
show();`;

const CONTENT_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

export function renderQuizPage(
  quiz: string,
  items: readonly PageItem[],
  { title, questions }: { title: string; questions: readonly string[] },
): string {
  // Without any "<", a label cannot end the element that holds it.
  const data = JSON.stringify({ quiz, items }).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<title>${escapeMarkup(title)}</title><style>${STYLE}</style></head><body>
<h1>${escapeMarkup(title)}</h1>
<p>Half of these letters are cut from photographs of manuscripts, and half were drawn by a program. All have been
brought to one resolution. This page sends nothing: at the end, save your answers and return the file.</p>
<noscript>This page needs JavaScript.</noscript>
<progress id="progress" max="${items.length}" aria-label="Images judged"></progress>
<section id="judging">
<div id="frame"><canvas id="letter" role="img" aria-labelledby="caption"></canvas></div>
<p id="caption" aria-live="polite"></p>
<button id="real">Real (R)</button> <button id="synthetic">Synthetic (S)</button>
</section>
<section id="survey" hidden>
${questions.map((question) => `<label>${escapeMarkup(question)}<textarea rows="3"></textarea></label>`).join('\n')}
<label>Your name or initials, if you wish<input id="name"></label>
<button id="save">Save my answers</button>
<p id="saved" role="status" hidden>Look for quiz-answers.json among your downloads.</p>
</section>
<p><button id="back">Back (←)</button> <button id="restart">Start again</button></p>
<script type="application/json" id="quiz">${data}</script>
<script>${SCRIPT}</script>
</body></html>
`;
}
