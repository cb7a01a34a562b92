import { LoaderCircle, Lock, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { toast } from './toast.tsx';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-surface hover:bg-accent/90',
  secondary: 'border-edge/60 bg-surface text-ink hover:bg-sunken',
  danger: 'border-transparent bg-danger text-surface hover:bg-danger/90',
  quiet: 'border-transparent text-ink hover:bg-sunken',
};

const SIZES = { normal: 'min-h-10 px-4', small: 'min-h-8 px-2.5' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For a link that should look like a button. */
export const buttonLook = ({ variant = 'secondary', size = 'normal' }: Look = {}) =>
  `inline-flex shrink-0 cursor-pointer items-center justify-center gap-2 rounded-lg border text-sm font-semibold motion-safe:transition-colors disabled:cursor-not-allowed disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-60 ${VARIANTS[variant]} ${SIZES[size]}`;

interface ButtonProps extends Look, Omit<AriaButtonProps, 'className' | 'children'> {
  icon?: LucideIcon;
  /** Disables the button but keeps it focusable, and gives the reason on hover, on a press and to a screen reader. */
  disabledReason?: string;
  className?: string;
  children?: ReactNode;
}

export function Button({
  variant,
  size,
  icon,
  disabledReason,
  className = '',
  children,
  ...props
}: ButtonProps) {
  const reasonId = useId();
  const Icon = props.isPending ? LoaderCircle : disabledReason ? Lock : icon;
  const button = (
    <AriaButton
      {...props}
      {...(disabledReason && {
        type: 'button',
        'aria-disabled': true,
        'aria-describedby': reasonId,
        onPress: () => toast(disabledReason),
      })}
      className={`${buttonLook({ variant, size })} ${className}`}
    >
      {Icon && <Icon aria-hidden className={`size-4 shrink-0 ${props.isPending ? 'animate-spin' : ''}`} />}
      {children}
    </AriaButton>
  );
  return (
    <span className="contents" title={disabledReason}>
      {button}
      {disabledReason && (
        <span id={reasonId} hidden>
          {disabledReason}
        </span>
      )}
    </span>
  );
}
