/** All the text of a form that is about to be sent. */
export interface FormText {
  message: string;
  fields: FieldText[];
}

export interface FieldText {
  name: string;
  title: string;
  description?: string;
  choices?: string[];
  /** It takes a yes or no, or the reply to a report. */
  isApproval?: boolean;
}

/** What a client does with an MCP form. */
export interface FormHabits {
  /** Refused `server/discover`, it speaks a 2025 revision, in which a form can be withdrawn. */
  fallsBack: boolean;
  /** While it shows, the model is sent no result, so it must not outlive its call. */
  holdsTurn: boolean;
  /** Every field starts unset. Otherwise its first choice may start chosen. */
  startsUnset: boolean;
  /** A digit chooses and sends at once, even in the middle of a sentence. */
  sendsOnDigit: boolean;
  showsLists: boolean;
  /** Whether it shows all of this as written. A server can't see the terminal, so take 80×24. */
  showsWhole(form: FormText): boolean;
}

/** Never too few: from the first wide script on, every character counts as two. */
export function columnsOf(text: string): number {
  return text.length + text.replace(/[\0-\u10ff\u2010-\u2027]/g, '').length;
}

/** The rows that a text takes when wrapped at spaces. Endless if a tab or a long word would be lost. */
export function rowsOf(text: string, columns: number): number {
  let rows = 0;
  for (const line of text.split('\n')) {
    let used = Infinity;
    for (const word of line.split(' ')) {
      const width = columnsOf(word);
      if (width > columns || word.includes('\t')) return Infinity;
      used += 1 + width;
      if (used <= columns) continue;
      rows += 1;
      used = width;
    }
  }
  return rows;
}

const isShort = (text: string): boolean => rowsOf(text, 73) <= 4;

/** It may preselect and it may cut, so it gets an approval only if that is short. */
export const UNKNOWN_FORM: FormHabits = {
  fallsBack: false,
  holdsTurn: false,
  startsUnset: false,
  sendsOnDigit: false,
  showsLists: true,
  showsWhole: ({ message, fields }) =>
    fields
      .filter(({ isApproval }) => isApproval)
      .every(({ title, description = '' }) => [message, title, description].every(isShort)),
};
