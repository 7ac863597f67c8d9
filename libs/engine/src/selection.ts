import { nextPosition, type Question, questionId, wordingKey } from '@askfirst/protocol';
import type { Draft } from './planner';

/** A round's questions as they are chosen: numbered, never repeated, and no more than wanted. */
export class Selection {
  readonly questions: Question[] = [];
  readonly #wordings = new Set<string>();
  readonly #topics = new Set<string>();

  constructor(
    private readonly asked: Question[],
    private readonly wanted: number,
    private readonly onQuestion: (question: Question) => void,
  ) {
    for (const question of asked) this.#note(question);
  }

  get room(): number {
    return this.wanted - this.questions.length;
  }

  offer(draft: Draft): void {
    if (this.room === 0 || this.#repeats(draft)) return;
    const question = { id: questionId(nextPosition(this.asked) + this.questions.length), ...draft };
    this.#note(question);
    this.questions.push(question);
    this.onQuestion(question);
  }

  #repeats({ text, topic }: Draft): boolean {
    return this.#wordings.has(wordingKey(text)) || (!!topic && this.#topics.has(wordingKey(topic)));
  }

  #note({ text, topic }: Draft): void {
    this.#wordings.add(wordingKey(text));
    if (topic) this.#topics.add(wordingKey(topic));
  }
}
