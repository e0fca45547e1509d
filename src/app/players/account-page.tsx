import type { VNode } from 'preact';
import type { Account } from '../../logic/players/accounts';
import { goTo, goToMenu } from '../../platform/navigation';
import { me } from '../../platform/players/roster';
import { storageFault } from '../../platform/storage/storage';
import { confirmLoss } from '../../ui/dialogs/dialogs';
import { Fold, Switch } from '../../ui/forms/fields';
import { notify } from '../../ui/shell/notices';
import { CardPage, OnThisDevice } from '../../ui/players/card-page';
import { Entry, Form, type Answers } from '../../ui/players/form';
import { RecoveryCode } from '../../ui/players/recovery-code';
import { amend, changePassword, deleteAccount, rename, renewCode, type Reply } from './registry';
import { useShownCode } from './shown-code';

export function Page(): VNode {
  const account = me.value;
  return (
    <CardPage title="Your account">
      {account ? (
        <Details key={account.id} account={account} />
      ) : (
        <>
          <p>Nobody is logged in.</p>
          <button type="button" class="button primary" onClick={() => goTo('login')}>
            Log in
          </button>
        </>
      )}
      <OnThisDevice />
    </CardPage>
  );
}

function Details({ account }: { readonly account: Account }): VNode {
  const { name, login } = account;
  const remember = (isRemembered: boolean): void =>
    void amend(account, { isRemembered }).catch((error: unknown) =>
      notify('account', { text: storageFault(error) }),
    );
  // A password is its own moment to think; a child's profile has none.
  const remove = async ({ text }: Answers): Promise<Reply> =>
    login ||
    (await confirmLoss('Delete this profile?', `All of “${name}”’s games and points will be gone.`, 'Delete'))
      ? deleteAccount(account, text('current'))
      : { faults: {} };
  return (
    <>
      <p class="muted">{login?.email ?? 'A child’s profile, with no password.'}</p>
      <Form
        action="Change the name"
        isQuiet
        submit={({ text }) => rename(account, text('name'))}
        success="Your name is changed."
      >
        <Entry name="name" label="Name" autocomplete="nickname" start={name} />
      </Form>
      {login && <Switch label="Remember me" value={account.isRemembered} onChange={remember} />}
      {login && (
        <Fold title="Change the password" summary="">
          <Form
            action="Change it"
            isQuiet
            submit={({ text }) => changePassword(account, text('current'), text('password'))}
            success="Your password is changed."
          >
            <Proof account={account} />
            <Entry name="password" label="New password" type="password" autocomplete="new-password" />
          </Form>
        </Fold>
      )}
      {login && <NewCode account={account} />}
      <Fold title="Delete the account" summary="">
        <p>
          This deletes your games, saves and points, and cannot be undone. A game that you played with someone
          else, finished or not, stays with them, without your name.
        </p>
        <Form action="Delete everything of mine" isDire submit={remove} done={() => me.peek() ?? goToMenu()}>
          <Proof account={account} />
        </Form>
      </Fold>
    </>
  );
}

function NewCode({ account }: { readonly account: Account }): VNode {
  const [code, showCode] = useShownCode();
  const submit = async ({ text }: Answers): Promise<Reply> => {
    const reply = await renewCode(account, text('current'));
    showCode(reply.code);
    return reply;
  };
  if (code !== null) return <RecoveryCode code={code} done={() => showCode()} />;
  return (
    <Fold title="Get a new recovery code" summary="">
      <Form action="Replace the code" isQuiet submit={submit}>
        <Proof account={account} />
      </Form>
    </Fold>
  );
}

// The hidden email tells a password manager whose password this is.
function Proof({ account: { login } }: { readonly account: Account }): VNode | null {
  return (
    login && (
      <>
        <input type="email" name="email" autocomplete="username" value={login.email} readOnly hidden />
        <Entry name="current" label="Current password" type="password" autocomplete="current-password" />
      </>
    )
  );
}
