import type { VNode } from 'preact';
import type { Account } from '../../logic/players/accounts';
import { goTo } from '../../platform/navigation';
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
          <p>
            You are logged in as{' '}
            <strong>
              <bdi>{me.name}</bdi>
            </strong>
            .
          </p>
          <div class="row">
            <button type="button" class="button" onClick={() => goTo('account')}>
              Your account
            </button>
            <button type="button" class="button" onClick={() => become(null)}>
              Log out
            </button>
          </div>
        </>
      )}
      {others.length > 0 && (
        <>
          <h2 class="eyebrow">Switch to</h2>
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
