import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { withEmail, type Account } from '../../logic/players/accounts';
import { goTo, goToMenu } from '../../platform/navigation';
import { accounts, me, switchTo } from '../../platform/players/roster';
import { storageFault } from '../../platform/storage/storage';
import { notify } from '../../ui/shell/notices';
import { CardPage, OnThisDevice } from '../../ui/players/card-page';
import { DamagedAccounts } from '../../ui/players/damage';
import { Entry, Form, Tick, type Answers } from '../../ui/players/form';
import { RecoveryCode } from '../../ui/players/recovery-code';
import { Switcher } from '../../ui/players/switcher';
import { useGuestGames } from './guest-games';
import { enterAs, logIn, recover, type GuestsOf, type Reply } from './registry';
import { useShownCode } from './shown-code';

export function Page(): VNode {
  const isRecovering = useSignal(false);
  const email = useSignal('');
  const isRemembered = useSignal<boolean | null>(null);
  const [code, showCode] = useShownCode();
  const guests = useGuestGames();
  const typed = withEmail(accounts.value, email.value);
  // Someone who only switches from one account to another has not been playing as a guest.
  const guestsOf: GuestsOf = ({ name }) => (me.peek() ? [] : guests.keptBy(name));
  const become = async (account: Account | null): Promise<void> => {
    if (account) await enterAs(account, guestsOf(account));
    else switchTo(null);
    goToMenu();
  };
  const fail = (error: unknown): void =>
    notify('menu', { text: `Nothing was changed. ${storageFault(error)}` });
  const reset = async ({ text }: Answers): Promise<Reply> => {
    const reply = await recover(text('email'), text('code'), text('password'), guestsOf);
    showCode(reply.code);
    return reply;
  };

  if (code !== null) {
    return (
      <CardPage title="Log in">
        <p>Your password is changed, and the old code no longer works.</p>
        <RecoveryCode code={code} done={goToMenu} />
      </CardPage>
    );
  }
  if (isRecovering.value) return <Recovery submit={reset} back={() => (isRecovering.value = false)} />;
  return (
    <CardPage title="Log in">
      <DamagedAccounts />
      {me.value === null && guests.boxesFor(typed?.name ?? '')}
      <Switcher
        accounts={accounts.value.filter((account) => account.isRemembered)}
        me={me.value}
        become={(account) => void become(account).catch(fail)}
      />
      <Form
        action="Log in"
        submit={({ text }) => logIn(text('email'), text('password'), isRemembered.value, guestsOf)}
        done={goToMenu}
      >
        <Entry
          name="email"
          label="Email"
          type="email"
          autocomplete="username"
          onInput={(text) => (email.value = text)}
        />
        <Entry name="password" label="Password" type="password" autocomplete="current-password" />
        <Tick
          label="Remember me"
          note="Switch in with one tap"
          isTicked={isRemembered.value ?? typed?.isRemembered ?? false}
          onChange={(isTicked) => (isRemembered.value = isTicked)}
        />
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

interface RecoveryProps {
  readonly submit: (answers: Answers) => Promise<Reply>;
  readonly back: () => void;
}

function Recovery({ submit, back }: RecoveryProps): VNode {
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
