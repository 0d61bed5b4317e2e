import { BookmarkPlus, type LucideIcon } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Action } from '../input/actions';
import { isEcho } from '../input/doubleClick';
import { usePrompts } from '../input/prompts';

/** The player's own key or button for an action. */
export function Key({ action }: { action: Action }): ReactNode {
  const name = usePrompts()(action);
  return name && <kbd aria-hidden>{name}</kbd>;
}

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** What the button's words apply to, for those who cannot see the row that it is in. */
  about?: string;
  action?: Action;
  primary?: boolean;
  /** Whether it stays where it is and means the same each time, so that quick presses all count. Switches do. */
  repeats?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { icon: Icon, label, about, action, primary, repeats, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={primary ? 'primary' : undefined}
      aria-label={label}
      title={label}
      onClick={(event) => {
        if (isEcho(event, repeats ?? (action !== undefined || 'aria-pressed' in rest))) event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {about && <span className="unseen">: {about}</span>}
      {action && <Key action={action} />}
    </button>
  );
}

/** A button for what cannot be taken back: the first press asks the question, and the second goes ahead. */
export function AskingButton({ question, onClick, ...rest }: ButtonProps & { question: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return <Button {...rest} onClick={() => setAsking(true)} />;
  // The question may move the button from under the pointer, so only a change of focus withdraws it.
  const stopAsking = (): void => setAsking(false);
  return (
    <Button
      primary
      icon={rest.icon}
      onBlur={stopAsking}
      onClick={(event) => {
        stopAsking();
        onClick?.(event);
      }}
    >
      <span className="stacked">
        {question} <small>Press again</small>
      </span>
    </Button>
  );
}

interface ChoiceProps<T> {
  label: string;
  values: readonly T[];
  value: T | undefined;
  onPick: (value: T) => void;
  show?: (value: T) => ReactNode;
  className?: string;
}

/** One of a few values, as a row of buttons: unlike a drop-down, that works with every device. */
export function Choice<T extends string | number>({
  label,
  values,
  value,
  onPick,
  show = String,
  className = 'choice',
}: ChoiceProps<T>): ReactNode {
  return (
    <fieldset className={className} aria-label={label}>
      {values.map((each) => (
        <Button key={each} aria-pressed={each === value} onClick={() => onPick(each)}>
          {show(each)}
        </Button>
      ))}
    </fieldset>
  );
}

export const Meter = ({ label, share }: { label: string; share: number }): ReactNode => (
  <progress aria-label={label} value={share} />
);

/** A line of a list: what it is, a note under that, and its buttons. */
export function Row({
  title,
  note,
  children,
}: {
  title: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="row">
      <div>
        <b>{title}</b>
        {note && <small>{note}</small>}
      </div>
      {children && <div className="cluster">{children}</div>}
    </li>
  );
}

interface NameFormProps {
  label: string;
  /** The name to use when none is typed. */
  suggestion: string;
  longest: number;
  onName: (name: string) => void;
  children: ReactNode;
}

export function NameForm({ label, suggestion, longest, onName, children }: NameFormProps): ReactNode {
  const [name, setName] = useState('');
  return (
    <form
      className="cluster"
      onSubmit={(event) => {
        event.preventDefault();
        onName(name.trim() || suggestion);
        setName('');
      }}
    >
      <input
        type="text"
        aria-label={label}
        placeholder={suggestion}
        maxLength={longest}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" icon={BookmarkPlus}>
        {children}
      </Button>
    </form>
  );
}
