// The dialog in which a person writes. Unlike a message, it hands over exactly what was typed.
import { LIMITS, type Question } from '@askfirst/protocol';
import type { InputBlock, ModalView, PlainTextOption } from '@slack/web-api';
import { optionLabel } from '../chat/buttons';
import type { FilledForm } from '../chat/visit';
import { plain, sections } from './blocks';
import { type SlackFile, toAttachment } from './typed';

const MOST_IN_GROUP = 10;
/** Of Slack's 75, even if each takes two UTF-16 units. */
const LABEL_CHARACTERS = 35;

interface Field {
  value?: string | null;
  selected_option?: { value: string } | null;
  selected_options?: { value: string }[];
  files?: SlackFile[];
}

export interface SubmittedView {
  id: string;
  /** The button's data. */
  private_metadata: string;
  state: { values: Record<string, Record<string, Field | undefined> | undefined> };
}

type FieldName = 'chosen' | 'text' | 'note' | 'images';

function input(name: FieldName, label: string, element: InputBlock['element']): InputBlock {
  const named = { ...element, action_id: name };
  return { type: 'input', block_id: name, label: plain(label), optional: true, element: named };
}

const TEXT = { type: 'plain_text_input', multiline: true } as const;

function choice({ kind, options: given }: Question): InputBlock[] {
  const labels =
    kind === 'confirm'
      ? ['Yes', 'No']
      : given.map((one, at) => optionLabel(one, at, LABEL_CHARACTERS));
  const options = labels.map((label, at): PlainTextOption => ({
    text: plain(label),
    value: String(at),
  }));
  if (options.length === 0) return [];
  const isFew = options.length <= MOST_IN_GROUP;
  // A radio button cannot be cleared again, which own words would need.
  const one = kind === 'confirm' ? 'radio_buttons' : 'static_select';
  const type = kind === 'multi' ? (isFew ? 'checkboxes' : 'multi_static_select') : one;
  return [{ ...input('chosen', 'Your answer', { type, options }), optional: kind !== 'confirm' }];
}

function answerFields(question: Question): InputBlock[] {
  const chosen = choice(question);
  const textLabel = chosen.length > 0 ? 'Your own words' : 'Your answer';
  const filetypes = ['png', 'jpg', 'jpeg', 'webp', 'gif'];
  return [
    ...chosen,
    ...(question.kind === 'confirm' ? [] : [input('text', textLabel, TEXT)]),
    input('note', 'A note', TEXT),
    input('images', 'Images', { type: 'file_input', filetypes, max_files: LIMITS.imagesPerAnswer }),
  ];
}

export function toForm(
  buttonData: string,
  isMessage: boolean,
  { summary, question }: { summary: string; question: Question },
): ModalView {
  const message = { ...input('text', 'Your message to the agent', TEXT), optional: false };
  return {
    type: 'modal',
    title: plain(isMessage ? 'Ask back' : 'Answer'),
    submit: plain('Send'),
    private_metadata: buttonData,
    blocks: [...sections(summary), ...(isMessage ? [message] : answerFields(question))],
  };
}

export function fromForm({ state }: SubmittedView): FilledForm {
  const field = (name: FieldName): Field => state.values[name]?.[name] ?? {};
  const { selected_option: one, selected_options: several = [] } = field('chosen');
  return {
    chosen: (one ? [one] : several).map(({ value }) => Number(value)),
    text: field('text').value ?? '',
    note: field('note').value ?? '',
    attachments: (field('images').files ?? []).map(toAttachment),
  };
}

/** An acknowledgement that keeps the dialog open, with what was typed in it. */
export function showInForm({ state }: SubmittedView, text: string): object {
  const name: FieldName = state.values.text ? 'text' : 'chosen';
  return { response_action: 'errors', errors: { [name]: text } };
}
