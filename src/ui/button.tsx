import type { ComponentChildren, JSX } from 'preact';

const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'Space', enter: 'Enter', escape: 'Esc' };

interface ButtonProps {
  readonly onPress: () => void;
  readonly children: ComponentChildren;
  readonly shortcut?: string;
  readonly main?: boolean;
  readonly label?: string;
}

export function Button({ onPress, children, shortcut, main, label }: ButtonProps): JSX.Element {
  const keyName = shortcut && (KEY_NAMES[shortcut] ?? shortcut.toUpperCase());
  return (
    <button
      type="button"
      class={main ? 'main' : undefined}
      aria-label={label}
      onClick={onPress}
      // A clicked button that kept the focus would take Space and Enter from the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
      {keyName && <kbd aria-hidden="true">{keyName}</kbd>}
    </button>
  );
}
