import type { ComponentChildren, JSX } from 'preact';

import { KeyCap } from './key-cap.tsx';

interface ButtonProps {
  readonly onPress: () => void;
  readonly children: ComponentChildren;
  readonly shortcut?: string;
  readonly main?: boolean;
  readonly label?: string;
  /** The id of its action, by which a prompt finds it. */
  readonly action?: string;
  /** For a button that unfolds others. */
  readonly expanded?: boolean;
}

export function Button({
  onPress,
  children,
  shortcut,
  main,
  label,
  action,
  expanded,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'main' : undefined}
      data-action={action}
      aria-label={label}
      aria-expanded={expanded}
      onClick={onPress}
      // A clicked button that kept the focus would take Space and Enter from the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
      <KeyCap of={shortcut} />
    </button>
  );
}
