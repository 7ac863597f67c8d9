import { randomUUID } from 'node:crypto';
import { type Sandbox, startAskfirst } from './sandbox';

/**
 * Runs the built hook as Claude Code does when a tool needs the person. Resolves to the decision
 * that it prints, or to undefined if it leaves the client's own dialog.
 */
export async function raiseDialog(
  sandbox: Sandbox,
  tool: string,
  input: object,
): Promise<{ behavior: string; message?: string } | undefined> {
  const hook = startAskfirst(sandbox, 'hook', 'claude-code');
  hook.child.stdin?.end(
    JSON.stringify({
      session_id: randomUUID(),
      cwd: sandbox.cwd,
      hook_event_name: 'PermissionRequest',
      tool_name: tool,
      tool_input: input,
    }),
  );
  const { stdout } = await hook.finished;
  return stdout.trim() ? JSON.parse(stdout).hookSpecificOutput.decision : undefined;
}
