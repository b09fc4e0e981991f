import { type ReactNode, useEffect } from 'react';
import { signedIn } from '../data/api';
import { useGet } from '../data/queries';
import { useStore } from '../data/store';
import { TermContext } from '../data/term';
import { language, locale } from '../i18n/i18n';
import { SignIn } from '../start/sign-in';
import { firstDay, hourCycle } from '../time/conventions';
import { DialogHost } from '../ui/dialog';
import { Loaded } from '../ui/layout';
import { Toasts } from '../ui/toasts';
import { Workspace } from './workspace';

function SignedIn(): ReactNode {
  return (
    <Loaded query={useGet('/term')}>
      {(term) => (
        <TermContext value={term}>
          <Workspace />
          <DialogHost />
        </TermContext>
      )}
    </Loaded>
  );
}

export function App(): ReactNode {
  // Everything below renders again when one of these changes, and so reads it anew.
  const chosen = useStore(language);
  useStore(hourCycle);
  useStore(firstDay);
  useEffect(() => {
    document.documentElement.lang = locale();
  }, [chosen]);

  const isSignedIn = useStore(signedIn);
  if (isSignedIn === undefined) return null;
  return (
    <>
      {isSignedIn ? <SignedIn /> : <SignIn />}
      <Toasts />
    </>
  );
}
