import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Account } from '../../logic/players/accounts';
import { goTo, goToMenu } from '../../platform/navigation';
import { accounts, me, switchTo } from '../../platform/players/roster';
import { CardPage, OnThisDevice } from '../../ui/players/card-page';
import { Entry, Form, Tick, type Answers } from '../../ui/players/form';
import { RecoveryCode } from '../../ui/players/recovery-code';
import { Switcher } from '../../ui/players/switcher';
import { logIn, recover, type Reply } from './registry';

export function Page(): VNode {
  const isRecovering = useSignal(false);
  const become = (account: Account | null): void => {
    switchTo(account);
    goToMenu();
  };
  if (isRecovering.value) return <Recovery back={() => (isRecovering.value = false)} />;
  return (
    <CardPage title="Log in">
      <Switcher
        accounts={accounts.value.filter(({ isRemembered }) => isRemembered)}
        me={me.value}
        become={become}
      />
      <Form
        action="Log in"
        submit={({ text, isTicked }) => logIn(text('email'), text('password'), isTicked('remember'))}
        done={goToMenu}
      >
        <Entry name="email" label="Email" type="email" autocomplete="username" />
        <Entry name="password" label="Password" type="password" autocomplete="current-password" />
        <Tick name="remember" label="Remember me" note="Switch in with one tap" isTicked={false} />
      </Form>
      <div class="row">
        <button type="button" class="button" onClick={() => goTo('signup')}>
          Sign up
        </button>
        <button type="button" class="button" onClick={() => (isRecovering.value = true)}>
          I forgot my password
        </button>
      </div>
      <OnThisDevice />
    </CardPage>
  );
}

function Recovery({ back }: { readonly back: () => void }): VNode {
  const code = useSignal<string | null>(null);
  const submit = async ({ text }: Answers): Promise<Reply> => {
    const reply = await recover(text('email'), text('code'), text('password'));
    code.value = reply.code ?? null;
    return reply;
  };
  if (code.value !== null) {
    return (
      <CardPage title="Log in">
        <p>Your password is changed, and the old code no longer works.</p>
        <RecoveryCode code={code.value} done={goToMenu} />
      </CardPage>
    );
  }
  return (
    <CardPage title="Log in">
      <h2>Reset your password</h2>
      <p class="muted">
        Parlour sends no email. The code that you were given when you signed up is the only way back in.
      </p>
      <Form action="Reset the password" submit={submit}>
        <Entry name="email" label="Email" type="email" autocomplete="username" />
        <Entry name="code" label="Recovery code" autocomplete="off" />
        <Entry name="password" label="New password" type="password" autocomplete="new-password" />
      </Form>
      <button type="button" class="button" onClick={back}>
        Back to logging in
      </button>
    </CardPage>
  );
}
