import { Languages } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BodyOf } from '#client/routes';
import { goTo } from '../app/route';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { keptStore } from '../data/store';
import { language, t } from '../i18n/i18n';
import { deviceTimeZone, mondayOf, wallClock } from '../time/dates';
import { Button } from '../ui/buttons';
import { Input } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import './start.css';

const MIN_PASSWORD_LENGTH = 8;
const USUAL_WEEKS = 16;
/** Only there does a term begin with the usual Chinese bells. */
const CHINESE_ZONE = /^(Asia\/(Shanghai|Chongqing|Harbin|Urumqi)|PRC)$/;

/** A browser that has been signed in before opens on signing in, any other on signing up. */
const visitor = keptStore<'new' | 'known'>(localStorage, 'visitor', 'new');

/** The server's default term is China's. Elsewhere it could start weeks from now, and show no lessons until then. */
function firstTerm(time_zone: string): BodyOf<'put', '/term'> {
  if (CHINESE_ZONE.test(time_zone)) return { time_zone, has_sections: true };
  const start_date = mondayOf(wallClock(new Date(), time_zone).date);
  return { time_zone, has_sections: false, start_date, weeks: USUAL_WEEKS };
}

async function enter(entries: Entries, isNew: boolean): Promise<void> {
  const username = entries.text('username');
  const password = entries.raw('password');
  if (isNew) {
    await api.post('/user/register', {
      username,
      password,
      admin_code: entries.text('admin_code') || undefined,
    });
    goTo('start');
  }
  visitor.set('known');
  await api.signIn(username, password);
  if (isNew) await api.put('/term', firstTerm(deviceTimeZone()));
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
  const [wantsAccount, setWantsAccount] = useState(visitor.get() === 'new');
  const { is_open = true, needs_admin = false } = useGet('/user/registration').data ?? {};
  const canRegister = is_open || needs_admin;
  const isNew = wantsAccount && canRegister;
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
          {isNew && needs_admin && (
            <Input
              label={t('Administrator code')}
              hint={t('Printed when the server started. It makes this account the administrator.')}
              name="admin_code"
              autoComplete="off"
              required={!is_open}
            />
          )}
        </Form>
        {!canRegister && (
          <p className="muted">{t('Accounts are made by whoever runs this server.')}</p>
        )}
      </section>
      <footer className="row">
        {canRegister && (
          <Button tone="quiet" onClick={() => setWantsAccount(!isNew)}>
            {isNew ? t('I already have an account') : t('I need an account')}
          </Button>
        )}
        <LanguageSwitch />
      </footer>
    </main>
  );
}
