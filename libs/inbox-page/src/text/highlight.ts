import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import c from 'highlight.js/lib/languages/c';
import csharp from 'highlight.js/lib/languages/csharp';
import css from 'highlight.js/lib/languages/css';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import go from 'highlight.js/lib/languages/go';
import ini from 'highlight.js/lib/languages/ini';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import python from 'highlight.js/lib/languages/python';
import ruby from 'highlight.js/lib/languages/ruby';
import rust from 'highlight.js/lib/languages/rust';
import sql from 'highlight.js/lib/languages/sql';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import yaml from 'highlight.js/lib/languages/yaml';

/** Some grammars take quadratic time, in the length of a line above all. */
const LONGEST_CODE = 10_000;
const LONGEST_LINE = 300;

const LANGUAGES = {
  bash,
  c,
  csharp,
  css,
  dockerfile,
  go,
  ini,
  java,
  javascript,
  json,
  python,
  ruby,
  rust,
  sql,
  typescript,
  xml,
  yaml,
};
for (const [name, grammar] of Object.entries(LANGUAGES)) hljs.registerLanguage(name, grammar);
hljs.registerAliases(['shell', 'console'], { languageName: 'bash' });
hljs.registerAliases('cpp', { languageName: 'c' });

const ESCAPES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#x27;': "'",
};

export interface Token {
  text: string;
  className?: string;
}

/** highlight.js writes only nested spans and five escapes. Read here, its HTML never reaches the page. */
function toTokens(html: string): Token[] {
  const open: string[] = [];
  const tokens: Token[] = [];
  for (const [, className, text] of html.matchAll(/<span class="([^"]*)">|<\/span>|([^<]+)/g)) {
    if (text) {
      const unescaped = text.replace(/&[^;]+;/g, (escape) => ESCAPES[escape] ?? escape);
      tokens.push({ text: unescaped, className: open.at(-1) });
    } else if (className === undefined) open.pop();
    else open.push(className);
  }
  return tokens;
}

/** Whether all the code of one text can be coloured without a wait. */
export function isQuickToColour(code: string): boolean {
  return (
    code.length <= LONGEST_CODE && code.split('\n').every(({ length }) => length <= LONGEST_LINE)
  );
}

/** The code in coloured pieces, or in one if its language is unknown. */
export function highlight(code: string, language: string): Token[] {
  if (!hljs.getLanguage(language)) return [{ text: code }];
  return toTokens(hljs.highlight(code, { language }).value);
}
