/** Outside its strings, JSON has only these. Anything else shows that a brace began prose. */
const JSON_CHARACTER = /[\s\d"{}[\]:,.+\-Eaeflnrstu]/;
const TEXT_KEYS = ['text', 'question'];
const OPTION_KEYS = ['options', 'choices', 'optionDescriptions'];
const OPENS_WITH_JSON = /^\s*(`{3}\w*\s*)?[[{]/;
/** A model with nothing to ask may say so with an empty list, bare or wrapped. */
const EMPTY_LIST = /^[^[]*\[\s*\][\s}`]*$/;
const OPENING_CHARACTERS = 200;

/** An object that has begun and not yet ended. */
interface Candidate {
  source: string;
  depth: number;
  /** The string being read, if any, and then the last one read. */
  string: string;
  inString: boolean;
  escaped: boolean;
  /** The object's own latest key. */
  key: string;
  hasText: boolean;
  /** The last character outside a string that is not white space. */
  previous: string;
}

/**
 * Finds the JSON objects in a model's reply as it arrives, whatever surrounds them: lines, an array,
 * a wrapping object, a code fence or prose. It looks at each character once, and a broken object
 * costs only itself.
 *
 * Some models reason aloud first, drafting questions as they go, and only `</think>` shows where
 * that ended. So the objects of a reply that opens with prose are held back until its end.
 */
export class ObjectScanner {
  #candidate: Candidate | undefined;
  #atLineStart = true;
  /** The last few characters outside any object. */
  #prose = '';
  #thinking = false;
  /** How the reply begins, after any reasoning. */
  #opening = '';
  #held: Record<string, unknown>[] = [];

  /** Takes the reply's next piece, and yields the objects that it completes. */
  *push(piece: string): Generator<Record<string, unknown>> {
    for (const character of piece) {
      if (this.#opening.length < OPENING_CHARACTERS) this.#opening += character;
      const source = this.#read(character);
      this.#atLineStart = character === '\n';
      if (source === undefined) continue;
      const object = parseObject(source);
      if (object) this.#held.push(object);
      if (OPENS_WITH_JSON.test(this.#opening)) yield* this.#held.splice(0);
    }
  }

  /** The objects that were held back. An empty list reads as "ready". */
  end(): Record<string, unknown>[] {
    const isEmptyList = !this.#thinking && EMPTY_LIST.test(this.#opening);
    return isEmptyList && this.#held.length === 0 ? [{ ready: true }] : this.#held;
  }

  /** Returns an object's source if this character ends one. */
  #read(character: string): string | undefined {
    const candidate = this.#candidate;
    if (!candidate) return void this.#readProse(character);
    candidate.source += character;
    if (candidate.inString) return void this.#readString(candidate, character);

    if (!JSON_CHARACTER.test(character) || (character === '{' && !this.#mayNest(candidate))) {
      this.#candidate = undefined;
      this.#readProse(character);
      // A wrapper's own first field would otherwise be lost with it.
      const ready = /^\{\s*"ready"\s*:\s*\w+(?=\s*,)/.exec(candidate.source);
      return ready ? `${ready[0]}}` : undefined;
    }
    if (character === '"') {
      candidate.inString = true;
      candidate.string = '';
    } else if (character === ':' && candidate.depth === 1) {
      candidate.key = candidate.string;
      candidate.hasText ||= TEXT_KEYS.includes(candidate.key);
    } else if (character === '{') {
      candidate.depth += 1;
    } else if (character === '}' && --candidate.depth === 0) {
      this.#candidate = undefined;
      return candidate.source;
    }
    if (character.trim()) candidate.previous = character;
    return undefined;
  }

  /** Whether a brace here is part of a question. If not, what came before is broken or a wrapper. */
  #mayNest({ previous, hasText, key }: Candidate): boolean {
    if (this.#atLineStart || !':[,'.includes(previous)) return false;
    return OPTION_KEYS.includes(key) || (hasText && !TEXT_KEYS.includes(key));
  }

  #readString(candidate: Candidate, character: string): void {
    // No JSON string spans lines, so this one was never closed.
    if (character === '\n') this.#candidate = undefined;
    else if (character === '"' && !candidate.escaped) candidate.inString = false;
    else candidate.string += character;
    candidate.escaped = character === '\\' && !candidate.escaped;
  }

  #readProse(character: string): void {
    this.#prose = (this.#prose + character).slice(-'</think>'.length);
    if (this.#prose.endsWith('<think>')) this.#thinking = true;
    if (this.#prose === '</think>') {
      this.#thinking = false;
      this.#opening = '';
      this.#held = [];
    }
    if (character !== '{' || this.#thinking) return;
    this.#candidate = {
      source: '{',
      depth: 1,
      string: '',
      inString: false,
      escaped: false,
      key: '',
      hasText: false,
      previous: '{',
    };
  }
}

function parseObject(source: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(source) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}
