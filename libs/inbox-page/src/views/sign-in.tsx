import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { linkProblem, person, signInWithKey } from '../state/account';
import { explain, isLocal, refusedKey } from '../state/server';
import { Brand } from './header';
import { countDrafts, SignOut } from './sign-out';

function Problem({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

function whatBecomesOfDrafts(): string {
  if (isLocal) return 'What you typed is kept.';
  const { name, isAmbiguous } = person.value ?? {};
  if (name) return `Sign in as ${name} again to get your draft back. Any other name discards it.`;
  return isAmbiguous
    ? 'Your draft is kept for that key alone. Any other key discards it.'
    : 'Sign in with the key that replaced it to get your draft back. A named key discards it.';
}

function KeyRefused(): VNode {
  const name = person.value?.name;
  return (
    <>
      <Problem
        text={`${name ? `The key of ${name}` : 'This browser’s key'} is no longer accepted. It was removed or replaced.`}
      />
      {countDrafts() > 0 && <p>{whatBecomesOfDrafts()}</p>}
    </>
  );
}

function KeyForm(): VNode {
  const [problem, setProblem] = useState('');
  const isFirstVisit = !refusedKey.value;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get('key')).trim();
    // No header can carry other characters.
    if (!/^[ -\xff]+$/.test(typed)) return setProblem('A key has only visible ASCII characters.');
    setProblem('');
    signInWithKey(typed).catch((error: unknown) => setProblem(explain(error)));
  };
  return (
    <form onSubmit={submit}>
      {isFirstVisit && (
        <p>
          Sign in once with the server’s <code>ASKFIRST_INBOX_KEY</code>. This browser keeps it.
        </p>
      )}
      <label>
        Inbox key
        {/* Someone whose key was refused just now may still be typing their answer. */}
        <input
          name="key"
          type="password"
          autocomplete="current-password"
          required
          autofocus={isFirstVisit}
        />
      </label>
      <Problem text={problem} />
      <button class="button primary">Sign in</button>
    </form>
  );
}

function LinkAdvice(): VNode {
  return (
    <>
      <Problem text={linkProblem.value} />
      <p>
        This browser is not signed in. To open the inbox, run <code>askfirst inbox --web</code> in a
        terminal. Each link that it gives works once.
      </p>
    </>
  );
}

export function SignIn(): VNode {
  const isRefused = refusedKey.value !== undefined;
  return (
    <main class="sign-in">
      <div class="sign-in-head">
        <Brand />
        {isRefused && !isLocal && <SignOut />}
      </div>
      {isRefused && <KeyRefused />}
      {isLocal ? <LinkAdvice /> : <KeyForm />}
    </main>
  );
}
