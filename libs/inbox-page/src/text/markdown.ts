import DOMPurify from 'dompurify';
import { Marked } from 'marked';
import { highlight } from './highlight';
import { hasLongRun } from './runs';

/** Odd text can take a Markdown parser quadratic time. Past this, it is shown as it was written. */
const BUDGET_MS = 1000;
/** More than these would make typing beside them slow. */
const MOST_ELEMENTS = 10_000;
const MOST_CODE_BLOCKS = 200;

const ALLOWED = {
  ALLOWED_TAGS:
    'p br hr h1 h2 h3 h4 h5 h6 ul ol li blockquote pre code span strong em del a table thead tbody tr th td'.split(
      ' ',
    ),
  ALLOWED_ATTR: ['href', 'class', 'align', 'start'],
  ADD_URI_SAFE_ATTR: ['align', 'start'],
  ALLOWED_URI_REGEXP: /^(https?:\/\/|mailto:)/i,
  RETURN_DOM_FRAGMENT: true as const,
};

let deadline = 0;

function stopIfLate(): undefined {
  if (performance.now() > deadline) throw new Error('Markdown took too long');
}

const marked = new Marked({
  breaks: true,
  // These two match nothing, and are asked before every token.
  extensions: [
    { name: 'block-budget', level: 'block', tokenizer: stopIfLate },
    { name: 'inline-budget', level: 'inline', tokenizer: stopIfLate },
  ],
  // `Array<string>` is text, and so is every tag.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    checkbox: ({ checked }) => `<span class="task">${checked ? '☑' : '☐'}</span> `,
    image({ href, text, raw }) {
      const label = `Image: ${text || href}`;
      return this.link({
        type: 'link',
        raw,
        href,
        text: label,
        tokens: [{ type: 'text', raw, text: label }],
      });
    },
    code({ text, lang = '' }) {
      const [language = ''] = lang.split(' ');
      const html = performance.now() < deadline && highlight(text, language);
      return html ? `<pre><code>${html}</code></pre>` : false;
    },
  },
});

/** Sanitised nodes that load nothing. Undefined if the text is too hard to parse or to lay out. */
export function renderMarkdown(text: string): DocumentFragment | undefined {
  if (hasLongRun(text)) return undefined;
  deadline = performance.now() + BUDGET_MS;
  try {
    const html = marked.parse(text, { async: false });
    const count = (tags: RegExp): number => html.match(tags)?.length ?? 0;
    if (count(/<\w/g) > MOST_ELEMENTS || count(/<pre>/g) > MOST_CODE_BLOCKS) return undefined;
    const fragment = DOMPurify.sanitize(html, ALLOWED);
    if (!fragment) return undefined;
    for (const link of fragment.querySelectorAll('a')) {
      // The tooltip shows where a link leads, which an app window has no address bar to do.
      if (link.href) Object.assign(link, { target: '_blank', rel: 'noreferrer', title: link.href });
    }
    return fragment;
  } catch {
    return undefined;
  }
}
