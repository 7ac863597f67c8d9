import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentName } from '@askfirst/protocol';
import type { Environment } from '../sandbox';
import { MODEL_URL } from './network';

/** How one client is started against the stand-in, with its first-run questions answered. */
export interface Profile {
  command: string;
  /** Below the pinned package's `node_modules`. No install script ran to link a native program. */
  program: string;
  /** The arguments before the prompt, for a run with no terminal. */
  headless: string[];
  /** What its terminal shows once it takes a prompt. */
  readyText: string;
  env: Environment;
  /** The variable that holds its key. */
  keyName: string;
  /** Changes what `askfirst setup` wrote, where a test needs more than a user does. */
  afterSetUp?(userHome: string): void;
  /** By their paths in the user's home. */
  files(project: string): Record<string, string>;
}

export const KEY = 'made-up-key-00000000000000000000';
const PLATFORM = `linux-${process.arch}`;

export const PROFILES: Record<AgentName, Profile> = {
  'claude-code': {
    command: 'claude',
    program: `@anthropic-ai/claude-code-${PLATFORM}/claude`,
    headless: ['--print'],
    readyText: 'mode on',
    env: {
      ANTHROPIC_BASE_URL: MODEL_URL,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    keyName: 'ANTHROPIC_API_KEY',
    files: (project) => ({
      '.claude.json': JSON.stringify({
        hasCompletedOnboarding: true,
        theme: 'dark',
        // It knows a key by its last 20 characters.
        customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
        projects: { [project]: { hasTrustDialogAccepted: true } },
      }),
    }),
  },
  codex: {
    command: 'codex',
    program: '.bin/codex',
    headless: ['exec'],
    readyText: 'Ask Codex',
    env: {},
    keyName: 'STAND_IN_KEY',
    // Otherwise it starts a turn without a server that is slow to start.
    afterSetUp(userHome) {
      const file = join(userHome, '.codex/config.toml');
      const config = readFileSync(file, 'utf8');
      writeFileSync(file, config.replace('[mcp_servers.askfirst]', '$&\nrequired = true'));
    },
    files: (project) => ({
      '.codex/config.toml': `model_provider = "stand-in"
check_for_update_on_startup = false
analytics.enabled = false

[model_providers.stand-in]
name = "stand-in"
base_url = "${MODEL_URL}/v1"
env_key = "STAND_IN_KEY"
wire_api = "responses"

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    }),
  },
  'gemini-cli': {
    command: 'gemini',
    program: '.bin/gemini',
    headless: ['--prompt'],
    readyText: 'Type your message',
    env: { GOOGLE_GEMINI_BASE_URL: MODEL_URL },
    keyName: 'GEMINI_API_KEY',
    files: (project) => ({
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        // A named model spares the request that chooses one.
        model: { name: 'gemini-2.5-pro' },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
      }),
      '.gemini/trustedFolders.json': JSON.stringify({ [project]: 'TRUST_FOLDER' }),
    }),
  },
  opencode: {
    command: 'opencode',
    program: `opencode-${PLATFORM}/bin/opencode`,
    headless: ['run'],
    readyText: 'Ask anything',
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      // It installs its plug-in package at start, and would wait for the registry.
      npm_config_offline: 'true',
    },
    keyName: 'STAND_IN_KEY',
    files: () => ({
      '.config/opencode/opencode.json': JSON.stringify({
        share: 'disabled',
        model: 'stand-in/model',
        provider: {
          'stand-in': {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${MODEL_URL}/v1`, apiKey: '{env:STAND_IN_KEY}' },
            models: { model: { tool_call: true } },
          },
        },
      }),
    }),
  },
};
