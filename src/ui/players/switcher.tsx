import type { VNode } from 'preact';
import type { Account } from '../../logic/players/accounts';
import { t } from '../../platform/language';
import { goTo } from '../../platform/navigation';
import { rich } from '../shell/rich-text';
import { Avatar } from './avatar';

interface SwitcherProps {
  /** Those who can switch in with one tap. */
  readonly accounts: readonly Account[];
  readonly me: Account | null;
  readonly become: (account: Account | null) => void;
}

export function Switcher({ accounts, me, become }: SwitcherProps): VNode {
  const others = accounts.filter(({ id }) => id !== me?.id);
  return (
    <>
      {me && (
        <>
          <p>{rich('You are logged in as <strong><bdi>{name}</bdi></strong>.', { name: me.name })}</p>
          <div class="row">
            <button type="button" class="button" onClick={() => goTo('account')}>
              {t('Your account')}
            </button>
            <button type="button" class="button" onClick={() => become(null)}>
              {t('Log out')}
            </button>
          </div>
        </>
      )}
      {others.length > 0 && (
        <>
          <h2 class="eyebrow">{t('Switch to')}</h2>
          <div class="switcher">
            {others.map((account) => (
              <button key={account.id} type="button" class="button" onClick={() => become(account)}>
                <Avatar {...account} /> <bdi>{account.name}</bdi>
              </button>
            ))}
          </div>
        </>
      )}
      {(me || others.length > 0) && <hr />}
    </>
  );
}
