import { useMutation } from '@tanstack/react-query';
import { FlaskConical, Unplug } from 'lucide-react';
import { Fragment, type MouseEvent, type ReactNode } from 'react';
import type { BodyOf, DataOf } from '#client/routes';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { describeCause, describeError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { count } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { Failure } from '../ui/failure';
import { Checkbox, Input } from '../ui/fields';
import { Entries, Form } from '../ui/form';
import { Card, Loaded } from '../ui/layout';
import { showToast } from '../ui/toasts';

type Setup = DataOf<'get', '/admin/model'>;
type Choice = BodyOf<'put', '/admin/model'>;

function choiceOf(entries: Entries): Choice {
  return {
    base_url: entries.text('url'),
    model: entries.text('model'),
    api_key: entries.text('key') || undefined,
    strategist_model: entries.text('strategist') || undefined,
    is_small: entries.flag('is_small'),
  };
}

/** Tries the given model without storing it, or else the one in use. */
function useModelTest(): {
  run: (choice?: Choice) => void;
  isRunning: boolean;
  verdict: ReactNode;
} {
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: (choice?: Choice) => api.post('/admin/model/test', choice ?? {}),
  });
  const verdict = (
    <div role="status" className="verdict">
      {isPending && <p className="notice">{t('Asking the model to call a tool…')}</p>}
      {error && <p className="notice error">{describeError(error)}</p>}
      {data?.cause && (
        <Failure details={data.message}>{describeCause({ code: data.cause })}</Failure>
      )}
      {data?.ok && (
        <p className="notice good">
          {t('It works. The model called a tool in {ms} ms.', { ms: count(data.latency_ms) })}
        </p>
      )}
    </div>
  );
  return { run: mutate, isRunning: isPending, verdict };
}

function ModelInUse({ source, model = '', base_url, can_change }: Setup): ReactNode {
  const test = useModelTest();
  if (source === 'none') {
    return (
      <Card
        title={t('No model is connected')}
        hint={t(
          'The built-in interpreter answers. It understands common requests; a model understands many more.',
        )}
      />
    );
  }
  return (
    <Card
      title={t('Connected to {model}', { model })}
      hint={base_url}
      actions={
        <div className="row">
          <Button icon={FlaskConical} aria-busy={test.isRunning} onClick={() => test.run()}>
            {t('Test')}
          </Button>
          {source === 'stored' && (
            <ActionButton icon={Unplug} action={() => api.delete('/admin/model')}>
              {t('Disconnect')}
            </ActionButton>
          )}
        </div>
      }
    >
      {test.verdict}
      {!can_change && (
        <small>{t("The model is named in the server's settings, and is changed there.")}</small>
      )}
    </Card>
  );
}

function ModelForm({ base_url, model, strategist_model, is_small, has_key }: Setup): ReactNode {
  const test = useModelTest();

  function testTyped({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
    if (form?.reportValidity()) test.run(choiceOf(new Entries(new FormData(form))));
  }

  return (
    <Card
      title={model ? t('Change the model') : t('Connect a model')}
      hint={t(
        'Any server with an OpenAI-compatible API and tool calls. It answers for every account here.',
      )}
    >
      <Form
        resets
        submit={t('Connect')}
        onSubmit={(entries) => api.put('/admin/model', choiceOf(entries))}
        onDone={() => showToast(t('Saved.'))}
        actions={
          <Button icon={FlaskConical} aria-busy={test.isRunning} onClick={testTyped}>
            {t('Test first')}
          </Button>
        }
      >
        <Input
          label={t('Base URL')}
          name="url"
          type="url"
          defaultValue={base_url}
          placeholder="http://localhost:11434/v1"
          required
        />
        <Input label={t('Model')} name="model" defaultValue={model} required />
        <Checkbox
          label={t('It is a small local model, of up to about 8 billion parameters')}
          name="is_small"
          defaultChecked={is_small}
        />
        <input type="hidden" name="strategist" value={strategist_model ?? ''} />
        <Input
          label={t('API key')}
          hint={
            has_key
              ? t('A key is stored. Leave this empty to keep it for the same server.')
              : t('It stays on the server and is never shown again.')
          }
          name="key"
          type="password"
          autoComplete="new-password"
        />
        {test.verdict}
      </Form>
    </Card>
  );
}

export function ModelSettings(): ReactNode {
  const query = useGet('/admin/model');
  return (
    <Loaded query={query}>
      {(setup) => (
        <Fragment key={JSON.stringify(setup)}>
          <ModelInUse {...setup} />
          {setup.can_change && <ModelForm {...setup} />}
        </Fragment>
      )}
    </Loaded>
  );
}
