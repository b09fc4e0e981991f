import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Store, useStore } from '../data/store';
import { describeError } from '../i18n/errors';
import { t } from '../i18n/i18n';

const MAX_TOASTS = 3;
const SHOWN_MS = { note: 7000, error: 12_000, reminder: 60_000 };

interface Toast {
  text: string;
  tone: keyof typeof SHOWN_MS;
  action?: { label: string; run: () => void };
}

const toasts = new Store<Toast[]>([]);
const dismiss = (toast: Toast): void => toasts.set(toasts.get().filter((other) => other !== toast));

export function showToast(text: string, options: Partial<Toast> = {}): void {
  const toast: Toast = { text, tone: 'note', ...options };
  // Of two buttons to undo, it would be unclear which undoes what.
  const isReplaced = (other: Toast): boolean =>
    other.text === text ||
    (other.tone === 'note' &&
      other.action !== undefined &&
      other.action.label === toast.action?.label);
  const others = toasts.get().filter((other) => !isReplaced(other));
  toasts.set([...others, toast].slice(-MAX_TOASTS));
  setTimeout(() => dismiss(toast), SHOWN_MS[toast.tone]);
}

export function showError(error: unknown): void {
  showToast(describeError(error), { tone: 'error' });
}

export function Toasts(): ReactNode {
  const shown = useStore(toasts);
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Only what is shown after a modal dialog lies above it.
    if (document.querySelector('dialog[open]')) layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [shown]);

  return (
    <div
      ref={layer}
      popover="manual"
      className="toasts"
      role="status"
      aria-label={t('Notifications')}
    >
      {shown.map((toast) => (
        <div key={toast.text} className="toast" data-tone={toast.tone}>
          <span className="grow">{toast.text}</span>
          {toast.action && (
            <button
              className="button"
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </button>
          )}
          <button className="icon-button" aria-label={t('Close')} onClick={() => dismiss(toast)}>
            <X />
          </button>
        </div>
      ))}
    </div>
  );
}
