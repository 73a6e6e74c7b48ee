import { KalamosError, getErrorMessage } from '@kalamos/core';
import { readText } from '@kalamos/core/internal/files';
import { z } from 'zod';

export type Origin = 'real' | 'synthetic';

/** The answer key, which the author of a quiz keeps. It is plain JSON. */
export interface QuizKey {
  kind: 'quiz-key';
  version: 1;
  /** The id of the quiz, which reveals nothing about its answers. */
  quiz: string;
  /** Reproduces the quiz. */
  seed: number;
  /** In the order of the page. `file` is the path of a real crop that was read from a file. */
  items: { label: string; origin: Origin; file?: string }[];
  questions: string[];
}

/** The file that the page saves for a respondent to return. */
export interface QuizAnswers {
  kind: 'quiz-answers';
  version: 1;
  quiz: string;
  name: string;
  /** Null where an image was not answered. */
  answers: (Origin | null)[];
  /** One for each question. */
  replies: string[];
}

const ORIGINS = ['real', 'synthetic'] as const;

/** `input` is a path or parsed JSON. `name` and `description` are for the error message. */
async function readJson<Value>(
  input: string | Value,
  schema: z.ZodType<Value>,
  name: string,
  description: string,
): Promise<Value> {
  const text = typeof input === 'string' ? await readText(input) : undefined;
  try {
    return schema.parse(text === undefined ? input : JSON.parse(text));
  } catch (cause) {
    const issue = cause instanceof z.ZodError ? cause.issues[0] : undefined;
    const reason = issue ? [...issue.path, issue.message].join(': ') : getErrorMessage(cause);
    throw new KalamosError('INVALID_INPUT', `${name} is not ${description}: ${reason}`, { cause });
  }
}

export function readQuizKey(input: string | QuizKey): Promise<QuizKey> {
  const schema = z.object({
    kind: z.literal('quiz-key'),
    version: z.literal(1),
    quiz: z.string(),
    seed: z.number(),
    items: z.array(z.object({ label: z.string(), origin: z.enum(ORIGINS), file: z.string().optional() })),
    questions: z.array(z.string()),
  });
  return readJson(input, schema, typeof input === 'string' ? input : 'key', 'the key of a quiz');
}

export function readQuizAnswers(input: string | QuizAnswers, name: string): Promise<QuizAnswers> {
  const schema = z.object({
    kind: z.literal('quiz-answers'),
    version: z.literal(1),
    quiz: z.string(),
    name: z.string(),
    answers: z.array(z.enum(ORIGINS).nullable()),
    replies: z.array(z.string()),
  });
  return readJson(input, schema, name, 'a set of answers saved by a quiz page');
}
