import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';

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
  /** Why it does nothing just now. It can still be reached and pressed, to hear that. */
  readonly whyNot?: string | null | undefined;
  readonly attributes?: ButtonHTMLAttributes<HTMLButtonElement> & Record<`data-${string}`, unknown>;
}

export function Button({
  onPress,
  children,
  shortcut,
  main,
  label,
  action,
  expanded,
  whyNot,
  attributes,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'main' : undefined}
      data-action={action}
      aria-label={label}
      aria-expanded={expanded}
      aria-disabled={whyNot ? true : undefined}
      aria-description={whyNot ?? undefined}
      {...attributes}
      onClick={onPress}
      // A clicked button that kept the focus would take Space and Enter from the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
      <KeyCap of={shortcut} />
    </button>
  );
}
