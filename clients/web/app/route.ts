import { Store } from '../data/store';

const PHONE = matchMedia('(max-width: 760px)');

export const isPhone = new Store(PHONE.matches);
PHONE.addEventListener('change', () => isPhone.set(PHONE.matches));

function current(): string[] {
  const path = location.hash.replace(/^#\/?/, '');
  return (path || (PHONE.matches ? 'today' : 'week')).split('/');
}

/** The segments after `#/`, such as `['settings', 'term']`. */
export const route = new Store(current());
addEventListener('hashchange', () => route.set(current()));

export function goTo(path: string): void {
  location.hash = `/${path}`;
  route.set(current());
}
