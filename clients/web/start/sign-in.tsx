import { Languages } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { goTo } from '../app/route';
import { api } from '../data/api';
import { keptStore } from '../data/store';
import { language, t } from '../i18n/i18n';
import { deviceTimeZone } from '../time/dates';
import { Button } from '../ui/buttons';
import { Input } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import './start.css';

const MIN_PASSWORD_LENGTH = 8;

/** A browser that has been signed in before opens on signing in, any other on signing up. */
const visitor = keptStore<'new' | 'known'>(localStorage, 'visitor', 'new');

async function enter(entries: Entries, isNew: boolean): Promise<void> {
  const username = entries.text('username');
  const password = entries.raw('password');
  if (isNew) {
    await api.post('/user/register', { username, password });
    goTo('start');
  }
  visitor.set('known');
  await api.signIn(username, password);
  if (isNew) await api.put('/term', { time_zone: deviceTimeZone() });
}

function LanguageSwitch(): ReactNode {
  const other = language.get() === 'zh' ? 'en' : 'zh';
  return (
    <Button icon={Languages} tone="quiet" lang={other} onClick={() => language.set(other)}>
      {other === 'zh' ? '中文' : 'English'}
    </Button>
  );
}

export function SignIn(): ReactNode {
  const [isNew, setIsNew] = useState(visitor.get() === 'new');
  return (
    <main className="welcome">
      <header>
        <img src="/icon.svg" alt="" width={48} height={48} />
        <h1>Termwise</h1>
        <p className="muted">{t('A week you can see, talk to and drag.')}</p>
      </header>
      <section className="card stack sign-in">
        <h2>{isNew ? t('Create your account') : t('Welcome back')}</h2>
        <Form
          submit={isNew ? t('Create account') : t('Sign in')}
          onSubmit={(entries) => enter(entries, isNew)}
        >
          <Input
            label={t('Username')}
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            autoFocus
            required
          />
          <Input
            label={t('Password')}
            hint={isNew ? t('At least 8 characters.') : undefined}
            name="password"
            type="password"
            autoComplete={isNew ? 'new-password' : 'current-password'}
            minLength={isNew ? MIN_PASSWORD_LENGTH : undefined}
            required
          />
        </Form>
      </section>
      <footer className="row">
        <Button tone="quiet" onClick={() => setIsNew(!isNew)}>
          {isNew ? t('I already have an account') : t('I need an account')}
        </Button>
        <LanguageSwitch />
      </footer>
    </main>
  );
}
