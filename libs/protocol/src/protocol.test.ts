import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  AskfirstError,
  AskRequest,
  ERROR_STATUS,
  LIMITS,
  PersonAnswersRequest,
  validate,
  VERSION,
  wordingKey,
} from './index';

describe('validate', () => {
  test.each([
    [{}, 'questions is required'],
    [[], 'the input must be of type object'],
    [{ questions: [{}] }, 'questions[0].text is required'],
    [{ questions: [{ text: 5 }] }, 'questions[0].text must be of type string'],
    [
      { questions: [{ text: 'a', kind: 'x' }] },
      'questions[0].kind must be one of single, multi, text, confirm',
    ],
    [{ questions: Array(21).fill({ text: 'a' }) }, 'questions is over the limit of 20 items'],
    [
      { questions: [{ text: 'a'.repeat(200_001) }] },
      'questions[0].text is over the limit of 200,000 characters',
    ],
  ])('names the field: %#', (value, message) => {
    expect(() => validate(AskRequest, value)).toThrow(message);
  });

  test('names the limit inside a union', () => {
    const answers = [{ questionId: 'q1', answer: 'a'.repeat(LIMITS.answerCharacters + 1) }];
    expect(() => validate(PersonAnswersRequest, { sessionId: 's', answers })).toThrow(
      'answers[0].answer is over the limit of 1,000,000 characters',
    );
  });

  test('counts characters, not UTF-16 units', () => {
    const request = { questions: [{ text: '🙂'.repeat(LIMITS.textCharacters) }] };
    expect(validate(AskRequest, request)).toBe(request);
  });

  test('refuses any other JSON with an error of its own', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (questions) => {
        expect(() => validate(AskRequest, { questions })).toThrow(AskfirstError);
      }),
      { seed: 1 },
    );
  });
});

describe('wordingKey', () => {
  test('ignores case, spacing and punctuation', () => {
    expect(wordingKey('  Which AUTH  scheme?? ')).toBe(wordingKey('which auth-scheme'));
  });

  test.each([
    ['Use C?', 'Use C++?'],
    ['Use C?', 'Use C#?'],
    ['Version 1.5?', 'Version 15?'],
  ])('tells %s from %s', (one, other) => {
    expect(wordingKey(one)).not.toBe(wordingKey(other));
  });
});

test('the error codes that programs rely on keep their status', () => {
  expect(ERROR_STATUS).toMatchObject({
    invalid_input: 400,
    limit_exceeded: 400,
    unauthorized: 401,
    person_only: 403,
    not_found: 404,
    already_answered: 409,
    session_closed: 409,
    too_large: 413,
    rate_limited: 429,
    store_unavailable: 503,
  });
});

test("VERSION is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});
