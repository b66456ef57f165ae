import '../styles/menu.css';
import '../styles/today.css';
import '../styles/free.css';
import '../styles/settings.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

import { tipsLeft } from '../../career/tips.ts';
import { loadStations } from '../../content/catalogue.ts';
import { Button } from '../button.tsx';
import { Modal } from '../modal.tsx';
import type { Props } from '../model.ts';
import { pounds } from '../wording.ts';
import { Icon } from './icons.tsx';
import type { PAGES } from './pages.ts';

const pages = signal<typeof PAGES | null>(null);

/** They are downloaded once the first cook has begun. Until then the menu only pauses. */
export async function loadMenuPages(): Promise<void> {
  const loaded = await import('./pages.ts');
  // They show the tickets of other orders.
  await loadStations();
  pages.value = loaded.PAGES;
}

const TABS = [
  ['today', 'Orders'],
  ['calendar', 'Calendar'],
  ['service', 'Service'],
  ['free', 'Free kitchen'],
  ['shop', 'Shop'],
  ['settings', 'Settings'],
] as const;

/** The kitchen is paused while this is open. */
export function Menu(props: Props): JSX.Element | null {
  const { menu, career, outcome } = props.model;
  const page = menu.value;
  if (!page) return null;
  const Page = pages.value?.[page];
  const close = (): void => void (menu.value = null);
  return (
    <Modal class="book" label="Menu" onClose={close}>
      <header>
        <h1>{outcome.value ? 'Toastsim' : 'Paused'}</h1>
        <p class="jar" aria-live="polite">
          <Icon name="jar" />
          <b>{pounds(tipsLeft(career.value))}</b> <span>in tips</span>
        </p>
        <Button main shortcut="escape" onPress={close}>
          Carry on
        </Button>
      </header>
      <nav aria-label="Pages">
        {TABS.map(([tab, name]) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === page ? 'page' : undefined}
            onClick={() => (menu.value = tab)}
          >
            <Icon name={tab} />
            {name}
          </button>
        ))}
      </nav>
      <div class={`page ${page}-page`} key={page}>
        {Page && <Page {...props} />}
      </div>
    </Modal>
  );
}
