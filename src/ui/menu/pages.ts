import '../styles/calendar.css';
import '../styles/shop.css';
import '../styles/ending.css';
import type { JSX } from 'preact';

import type { MenuPage, Props } from '../model.ts';
import { ServicePage } from '../service/service-page.tsx';
import { CalendarPage } from './calendar-page.tsx';
import { EndingPage } from './ending-page.tsx';
import { FreePage } from './free-page.tsx';
import { SettingsPage } from './settings-page.tsx';
import { ShopPage } from './shop-page.tsx';
import { TodayPage } from './today-page.tsx';

export const PAGES: Readonly<Record<MenuPage, (props: Props) => JSX.Element>> = {
  today: TodayPage,
  calendar: CalendarPage,
  service: ServicePage,
  free: FreePage,
  shop: ShopPage,
  settings: SettingsPage,
  ending: EndingPage,
};
