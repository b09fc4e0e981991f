import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useAction } from '../data/queries';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  tone?: 'primary' | 'danger' | 'quiet';
  /** For a button that shows only its icon. */
  label?: string;
}

export function Button({ icon: Icon, tone, label, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={label ? 'icon-button' : 'button'}
      data-tone={tone}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A button that changes something on the server. It ignores clicks while it waits. */
export function ActionButton({
  action,
  ...rest
}: ButtonProps & { action: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useAction();
  return (
    <Button
      aria-busy={isPending}
      onClick={isPending ? undefined : () => mutate(action)}
      {...rest}
    />
  );
}
