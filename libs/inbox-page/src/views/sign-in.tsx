import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain, isLocal, Refusal, signInWithKey } from '../state/server';
import { Brand } from './header';

const WRONG_KEY = 'That is not an inbox key. The agents’ key does not open this page.';

function KeyForm(): VNode {
  const [problem, setProblem] = useState('');
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get('key')).trim();
    // No header can carry other characters.
    if (!/^[ -\xff]+$/.test(typed)) return setProblem(WRONG_KEY);
    signInWithKey(typed).catch((error: unknown) =>
      setProblem(error instanceof Refusal && error.status === 401 ? WRONG_KEY : explain(error)),
    );
  };
  return (
    <form onSubmit={submit}>
      <p>
        Sign in once with the server’s <code>ASKFIRST_INBOX_KEY</code>. This browser keeps it.
      </p>
      <label>
        Inbox key
        <input name="key" type="password" autocomplete="current-password" required autofocus />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button class="button primary">Sign in</button>
    </form>
  );
}

export function SignIn(): VNode {
  return (
    <main class="sign-in">
      <Brand />
      {isLocal ? (
        <p>
          This browser is not signed in. To open the inbox, run <code>askfirst inbox --web</code> in
          a terminal. Each link that it gives works once.
        </p>
      ) : (
        <KeyForm />
      )}
    </main>
  );
}
