import { createRequire } from 'node:module';
// Its data and not its functions, which are a day off on a server west of Greenwich.
import chineseDays from 'chinese-days/dist/chinese-days.json';
import type DateHolidays from 'date-holidays';
import type { Language } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import type { Holiday, HolidayCountries } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { addDays } from '#time/dates';
import { DAY_MS } from '#time/wall-time';

// The package's ES module, since the CommonJS build of its dependency date-chinese 2.2 cannot load.
const fromPackage = createRequire(require.resolve('date-holidays/package.json'));
const { default: Holidays } = fromPackage('./src/index.js') as { default: typeof DateHolidays };

const CHINA = 'CN';
/** In China's law it frees only children. */
const CHILDRENS_DAY = '06-01';

export interface HolidayRequest {
  /** If absent, that of the time zone. */
  country?: string;
  region?: string;
  timeZone: string;
  from: LocalDate;
  to: LocalDate;
  /** If absent, the country's own. */
  language?: Language;
}

export type CountriesRequest = Required<Pick<HolidayRequest, 'timeZone' | 'language'>>;

const canonical = (timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

function countryOf(timeZone: string): string | undefined {
  const [names, holidays] = [[timeZone, canonical(timeZone)], new Holidays()];
  return Object.keys(holidays.getCountries()).find((country) => {
    holidays.init(country);
    return holidays.getTimezones().some((zone) => names.includes(zone));
  });
}

export function listHolidayCountries({ timeZone, language }: CountriesRequest): HolidayCountries {
  const holidays = new Holidays();
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const countries = Object.keys(holidays.getCountries()).map((code) => {
    const states = holidays.getStates(code, language) as Record<string, string> | undefined;
    const regions = Object.entries(states ?? {}).map(([region, name]) => ({ code: region, name }));
    return { code, name: names.of(code) ?? code, regions };
  });
  countries.sort((a, b) => a.name.localeCompare(b.name, language));
  return { countries, suggested: countryOf(timeZone) ?? null };
}

/** Those that the law gives, and that last whole days. */
function statutory(holidays: DateHolidays, year: number, language?: Language): Holiday[] {
  return holidays
    .getHolidays(year, language)
    .filter(({ type, date }) => type === 'public' && date.includes(' 00:00'))
    .flatMap(({ date, name, start, end }) =>
      range(0, Math.round((end.getTime() - start.getTime()) / DAY_MS) - 1).map((offset) => ({
        date: addDays(date.slice(0, 10), offset),
        // The package gives one of China's in both scripts, as 清明节 清明節.
        name: name.replace(/(?<=\p{sc=Han}) \p{sc=Han}+$/u, ''),
        is_off: true,
      })),
    );
}

/** The State Council's notice for a year, with its make-up days. Empty until it is out. */
function announcedInChina(year: number, language?: Language): Holiday[] {
  const { holidays, workdays } = chineseDays;
  return Object.entries({ ...holidays, ...workdays })
    .filter(([date]) => date.startsWith(`${year}-`))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([date, names]) => {
      const [en = '', zh = ''] = names.split(',');
      return { date, name: language === 'en' ? en : zh, is_off: date in holidays };
    });
}

/** `isProvisional` if China has not yet said which further days are off, and which are worked for them. */
export function publicHolidays(request: HolidayRequest): {
  holidays: Holiday[];
  isProvisional: boolean;
} {
  const { region = '', from, to, language } = request;
  const country = request.country ?? countryOf(request.timeZone) ?? CHINA;
  const source = new Holidays();
  const states = source.getStates(country) as Record<string, string> | undefined;
  if (!(country in source.getCountries()) || (region && !(region in (states ?? {})))) {
    const message = `country: no holidays are known for "${[country, region].filter(Boolean).join('-')}".`;
    throw new Refusal('invalid-input', message).because({ code: 'malformed', field: 'country' });
  }
  source.init(country, region);

  let isProvisional = false;
  const holidays = range(Number(from.slice(0, 4)), Number(to.slice(0, 4))).flatMap((year) => {
    if (country !== CHINA) return statutory(source, year, language);
    const announced = announcedInChina(year, language);
    isProvisional ||= announced.length === 0;
    if (announced.length > 0) return announced;
    return statutory(source, year, language).filter(({ date }) => !date.endsWith(CHILDRENS_DAY));
  });
  return { holidays, isProvisional };
}
