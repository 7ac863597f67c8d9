import type { Launch } from '@askfirst/agents/setup';
import { VERSION } from '@askfirst/protocol';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const KEPT_CHARACTERS = 10_000;

/** A stdio server, with a real MCP client on it. */
export class ServerProcess {
  readonly client: Client;
  /** The start of what it wrote to stderr. */
  complaints = '';
  private readonly transport: StdioClientTransport;

  /** Besides `env`, it gets the few variables that the SDK passes on, such as HOME and PATH. */
  constructor(clientName: string, launch: Launch & { cwd?: string }) {
    this.client = new Client({ name: clientName, version: VERSION });
    this.transport = new StdioClientTransport({ ...launch, stderr: 'pipe' });
    this.transport.stderr?.on('data', (chunk: Buffer) => {
      if (this.complaints.length < KEPT_CHARACTERS) this.complaints += chunk;
    });
  }

  get pid(): number | null {
    return this.transport.pid;
  }

  start(timeout?: number): Promise<void> {
    return this.client.connect(this.transport, { timeout });
  }

  /** The text of the result's first block. An error result rejects. */
  async call(name: string, input: Record<string, unknown>, timeout: number): Promise<string> {
    const { content, isError } = await this.client.callTool(
      { name, arguments: input },
      { timeout },
    );
    const text = content[0]?.type === 'text' ? content[0].text : '';
    if (isError) throw new Error(text);
    return text;
  }

  kill(): void {
    try {
      if (this.pid) process.kill(this.pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  }
}
