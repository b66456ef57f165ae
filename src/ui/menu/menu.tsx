import '../styles/menu.css';
import '../styles/today.css';
import '../styles/calendar.css';
import '../styles/free.css';
import '../styles/shop.css';
import '../styles/settings.css';
import '../styles/ending.css';
import type { JSX } from 'preact';

import { tipsLeft } from '../../career/tips.ts';
import { Button } from '../button.tsx';
import { Modal } from '../modal.tsx';
import type { MenuPage, Props } from '../model.ts';
import { pounds } from '../wording.ts';
import { CalendarPage } from './calendar-page.tsx';
import { EndingPage } from './ending-page.tsx';
import { FreePage } from './free-page.tsx';
import { Icon } from './icons.tsx';
import { SettingsPage } from './settings-page.tsx';
import { ShopPage } from './shop-page.tsx';
import { TodayPage } from './today-page.tsx';

const PAGES: Readonly<Record<MenuPage, (props: Props) => JSX.Element>> = {
  today: TodayPage,
  calendar: CalendarPage,
  free: FreePage,
  shop: ShopPage,
  settings: SettingsPage,
  ending: EndingPage,
};

const TABS = [
  ['today', 'Orders'],
  ['calendar', 'Calendar'],
  ['free', 'Free kitchen'],
  ['shop', 'Shop'],
  ['settings', 'Settings'],
] as const;

/** The kitchen is paused while this is open. */
export function Menu(props: Props): JSX.Element | null {
  const { menu, career, outcome } = props.model;
  const page = menu.value;
  if (!page) return null;
  const Page = PAGES[page];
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
        <Page {...props} />
      </div>
    </Modal>
  );
}
