import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../data/queries';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { Input } from '../ui/fields';
import { showError, showToast } from '../ui/toasts';

interface SwitchProps {
  label: string;
  isOn: boolean;
  onSwitch: (isOn: boolean) => Promise<unknown>;
}

/** Takes effect at once, and shows only what the server has confirmed. */
export function Switch({ label, isOn, onSwitch }: SwitchProps): ReactNode {
  const { mutate, isPending } = useAction();
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-label={label}
      aria-checked={isOn}
      aria-busy={isPending}
      onClick={() => !isPending && mutate(() => onSwitch(!isOn))}
    />
  );
}

/** Over plain HTTP a page may not write the clipboard, so the text also selects itself. */
export function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const copy = (): void =>
    void navigator.clipboard.writeText(value).then(() => showToast(t('Copied.')), showError);
  return (
    <div className="copyable">
      <Input label={label} value={value} readOnly onFocus={(event) => event.target.select()} />
      {isSecureContext && (
        <Button icon={Copy} onClick={copy}>
          {t('Copy')}
        </Button>
      )}
    </div>
  );
}
