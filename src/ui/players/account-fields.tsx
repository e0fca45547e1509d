import type { ComponentProps, VNode } from 'preact';
import type { Login } from '../../logic/players/accounts';
import { t } from '../../platform/language';
import { Checkbox, TextField } from './form';

// Each field's name, type and autocomplete are what a password manager goes by.

type Typing = Pick<ComponentProps<typeof TextField>, 'start' | 'onInput'>;

export function NameField(props: Typing): VNode {
  return <TextField name="name" label={t('Name')} autocomplete="nickname" {...props} />;
}

export function EmailField(props: Typing): VNode {
  return <TextField name="email" label={t('Email')} type="email" autocomplete="username" {...props} />;
}

export function PasswordField({ label, isNew }: { readonly label: string; readonly isNew?: boolean }): VNode {
  const autocomplete = isNew ? 'new-password' : 'current-password';
  return <TextField name="password" label={label} type="password" autocomplete={autocomplete} />;
}

/** Asks for the password before a change. The hidden email tells a password manager whose it is. */
export function CurrentPassword({ login }: { readonly login: Login }): VNode {
  return (
    <>
      <input type="email" name="email" autocomplete="username" value={login.email} readOnly hidden />
      <TextField
        name="current"
        label={t('Current password')}
        type="password"
        autocomplete="current-password"
      />
    </>
  );
}

export function RememberMe(props: Pick<ComponentProps<typeof Checkbox>, 'isChecked' | 'onChange'>): VNode {
  return <Checkbox label={t('Remember me')} note={t('Switch in with one tap')} {...props} />;
}
