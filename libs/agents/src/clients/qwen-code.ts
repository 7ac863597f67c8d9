import { join } from 'node:path';
import type { CodingClient } from '../client';
import { geminiSettings } from '../setup/gemini-settings';

/** It has hooks, but is reported to drop a reply that takes over a minute, as a person's does. */
export const qwenCode: CodingClient = {
  title: 'Qwen Code',
  shortName: 'qwen',

  setup: ({ home }) => geminiSettings(process.env.QWEN_HOME || join(home, '.qwen'), 'QWEN.md'),
};
