import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { withEmail, type Account } from '../../logic/players/accounts';
import { msg, sentences } from '../../logic/text/message';
import { t } from '../../platform/language';
import { goTo, goToMenu } from '../../platform/navigation';
import { accounts, me, switchTo } from '../../platform/players/current-player';
import { storageFault } from '../../platform/storage/storage';
import { Button } from '../../ui/forms/button';
import { EmailField, PasswordField, RememberMe } from '../../ui/players/account-fields';
import { CardPage, OnThisDevice } from '../../ui/players/card-page';
import { DamagedAccounts } from '../../ui/players/damage';
import { Form, TextField, type Answers, type Reply } from '../../ui/players/form';
import { RecoveryCode } from '../../ui/players/recovery-code';
import { Switcher } from '../../ui/players/switcher';
import { notify } from '../../ui/shell/notices';
import { enterAs, logIn, recover, type GuestsOf } from './account-actions';
import { useGuestGames } from './guest-games';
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
    notify('menu', { text: sentences(msg('Nothing was changed.'), storageFault(error)) });
  const reset = ({ text }: Answers): Promise<Reply> =>
    recover(text('email'), text('code'), text('password'), guestsOf);

  if (code !== null) {
    return (
      <CardPage title={t('Log in')}>
        <p>{t('Your password is changed, and the old code no longer works.')}</p>
        <RecoveryCode code={code} done={goToMenu} />
      </CardPage>
    );
  }
  if (isRecovering.value)
    return (
      <CardPage key="recovery" title={t('Log in')}>
        <h2>{t('Reset your password')}</h2>
        <p class="muted">
          {t(
            'Parlour sends no email. The code that you were given when you signed up is the only way back in.',
          )}
        </p>
        <Form action={t('Reset the password')} submit={reset} done={showCode}>
          <EmailField />
          <TextField name="code" label={t('Recovery code')} autocomplete="off" />
          <PasswordField label={t('New password')} isNew />
        </Form>
        <Button onClick={() => (isRecovering.value = false)}>{t('Back to logging in')}</Button>
      </CardPage>
    );
  return (
    <CardPage title={t('Log in')}>
      <DamagedAccounts />
      {me.value === null && guests.boxesFor(typed?.name ?? '')}
      <Switcher
        accounts={accounts.value.filter((account) => account.isRemembered)}
        me={me.value}
        become={(account) => void become(account).catch(fail)}
      />
      <Form
        action={t('Log in')}
        submit={({ text }) => logIn(text('email'), text('password'), isRemembered.value, guestsOf)}
        done={goToMenu}
      >
        <EmailField onInput={(text) => (email.value = text)} />
        <PasswordField label={t('Password')} />
        <RememberMe
          isChecked={isRemembered.value ?? typed?.isRemembered ?? false}
          onChange={(isOn) => (isRemembered.value = isOn)}
        />
      </Form>
      <div class="row">
        <Button onClick={() => goTo('signup')}>{t('Sign up')}</Button>
        <Button onClick={() => (isRecovering.value = true)}>{t('I forgot my password')}</Button>
      </div>
      <OnThisDevice />
    </CardPage>
  );
}
