import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { NAMELESS, nameOf } from '../../logic/players/people';
import { sameName } from '../../logic/players/accounts';
import { counted } from '../../logic/text/words';
import { goTo, goToMenu } from '../../platform/navigation';
import { guestsOf, type GuestEarnings } from '../../platform/players/belongings';
import { store } from '../../platform/storage';
import { CardPage, OnThisDevice } from '../../ui/players/card-page';
import { Entry, Form, Tick, type Answers } from '../../ui/players/form';
import { RecoveryCode } from '../../ui/players/recovery-code';
import { useLoaded } from '../loading';
import { signUp, type Reply } from './registry';

export function Page(): VNode {
  const guests = useLoaded(readGuests) ?? [];
  const isChild = useSignal(false);
  const name = useSignal('');
  const code = useSignal<string | null>(null);
  const submit = async (answers: Answers): Promise<Reply> => {
    const reply = await signUp({
      name: answers.text('name'),
      credentials: isChild.value
        ? null
        : { email: answers.text('email'), password: answers.text('password') },
      isRemembered: isChild.value || answers.isTicked('remember'),
      guests: guests.map(({ who }) => who).filter(answers.isTicked),
    });
    code.value = reply.code ?? null;
    return reply;
  };
  const isLikelyMe = ({ who }: GuestEarnings): boolean =>
    who === NAMELESS || sameName(nameOf(who, []) ?? '', name.value);

  if (code.value !== null)
    return (
      <CardPage title="Sign up">
        <RecoveryCode code={code.value} done={goToMenu} />
      </CardPage>
    );
  return (
    <CardPage title="Sign up">
      <Form
        key={isChild.value}
        action={isChild.value ? 'Make the profile' : 'Sign up'}
        submit={submit}
        done={() => isChild.value && goToMenu()}
      >
        {isChild.value && <p>A child’s profile has only a name, and anyone can switch to it with one tap.</p>}
        <Entry
          name="name"
          label="Name"
          autocomplete="nickname"
          start={name.peek()}
          onInput={(typed) => (name.value = typed)}
        />
        {!isChild.value && (
          <>
            <Entry name="email" label="Email" type="email" autocomplete="username" />
            <Entry name="password" label="Password" type="password" autocomplete="new-password" />
            <Tick name="remember" label="Remember me" note="Switch in with one tap" isTicked />
          </>
        )}
        {guests.length > 0 && <p class="eyebrow">Keep what you earned as a guest</p>}
        {guests.map((guest) => (
          <Tick
            key={guest.who}
            name={guest.who}
            label={`Played as ${nameOf(guest.who, [])}`}
            note={`${counted(guest.games, 'game')}, ${counted(guest.points, 'point')}`}
            isTicked={isLikelyMe(guest)}
          />
        ))}
      </Form>
      <div class="row">
        <button type="button" class="button" onClick={() => (isChild.value = !isChild.value)}>
          {isChild.value ? 'Make a full account' : 'Make a child’s profile'}
        </button>
        <button type="button" class="button" onClick={() => goTo('login')}>
          I have an account
        </button>
      </div>
      <OnThisDevice />
    </CardPage>
  );
}

// With storage blocked there is nothing to keep, and signing up says why it cannot be done.
function readGuests(): Promise<GuestEarnings[]> {
  return store.atomically(guestsOf).catch(() => []);
}
