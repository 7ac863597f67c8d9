import { messageOf } from '@askfirst/protocol';
import { editInEditor } from './editor';
import { type Card, close, press, type Step, withEditedText } from './state/card';
import { textOf } from './state/field';
import type { Terminal } from './terminal';
import { Layout, type Surroundings } from './view/layout';

type Effect = NonNullable<Step['effect']>;

/** A card on the screen: gives it the keys and the time, and draws what comes of them. */
export class CardScreen {
  private readonly layout: Layout;
  private readonly dismissal = new AbortController();
  private guardEnd?: NodeJS.Timeout;

  constructor(
    private readonly terminal: Terminal,
    public card: Card,
    body: string,
    private readonly surroundings: () => Surroundings,
  ) {
    this.layout = new Layout(body);
  }

  fitsWhole(): boolean {
    this.draw();
    return !this.layout.isCut;
  }

  closeElsewhere(why: string): void {
    const { card, effect } = close(this.card, why);
    this.card = card;
    if (effect) this.dismissal.abort();
    this.terminal.redraw();
  }

  /** Resolves to undefined if the terminal ends first. */
  async nextEffect(): Promise<Exclude<Effect, 'edit'> | undefined> {
    for (;;) {
      const effect = await this.show(this.dismissal.signal);
      if (effect !== 'edit') return this.dismissal.signal.aborted ? 'leave' : effect;
      try {
        const text = await this.terminal.lend(() => editInEditor(textOf(this.card.draft.field)));
        this.card = withEditedText(this.card, text);
      } catch (error) {
        this.card = { ...this.card, complaint: `Your text is unchanged: ${messageOf(error)}` };
      }
    }
  }

  /** Keeps the card up, and the keys that come meanwhile. */
  async showDuring<Result>(work: Promise<Result>): Promise<Result> {
    const done = new AbortController();
    const [result] = await Promise.all([work.finally(() => done.abort()), this.show(done.signal)]);
    return result;
  }

  private async show(signal: AbortSignal): Promise<Effect | undefined> {
    const effect = await this.terminal.show<Effect>(
      {
        render: () => this.draw(),
        handle: (input) => {
          const key = 'key' in input && !this.card.draft.picking && input.key;
          if (key === 'pageUp') this.layout.scroll(-1);
          if (key === 'pageDown') this.layout.scroll(1);
          const { isShownToEnd } = this.layout;
          const step = press({ ...this.card, isShownToEnd }, input, performance.now());
          this.card = step.card;
          return step.effect;
        },
      },
      signal,
    );
    clearTimeout(this.guardEnd);
    return effect;
  }

  private draw(): string {
    const now = performance.now();
    const guardLeft = (this.card.guard?.until ?? now) - now;
    clearTimeout(this.guardEnd);
    if (guardLeft > 0) this.guardEnd = setTimeout(this.terminal.redraw, guardLeft);
    return this.layout.draw(this.card, this.surroundings(), this.terminal.size, now);
  }
}
