// RFC 5545's line syntax. Libraries reject a whole file for one bad line; real files have such lines.
import { decodeText } from '../files/decode-text';
import { tooMuch } from '../files/unreadable';

const MAX_LINES = 250_000;
const MAX_PARAMETERS_LENGTH = 2000;
const FOLD = /\n{1,2}[ \t]/g;
const FOLD_IN_CHARACTER = /(?<=[\x80-\xff])\r?\n[ \t]/g;
const CONTENT_LINE = new RegExp(
  `^([\\w-]+)((?:;(?:"[^"]*"|[^":]){0,${MAX_PARAMETERS_LENGTH}})?):(.*)$`,
  's',
);
/** The one parent that each component can have. Meeting it closes whatever a file left open. */
const PARENTS = new Map([
  ...['VEVENT', 'VTODO', 'VJOURNAL', 'VTIMEZONE'].map((name) => [name, 'VCALENDAR'] as const),
  ...['STANDARD', 'DAYLIGHT'].map((name) => [name, 'VTIMEZONE'] as const),
]);
const MAX_NESTING = 8;

export interface Property {
  name: string;
  parameters: string;
  value: string;
}

export interface Component {
  name: string;
  properties: Property[];
  children: Component[];
  isClosed: boolean;
}

export function isCalendar(text: string): boolean {
  return /^[ \t]*BEGIN:(VCALENDAR|VEVENT)[ \t]*$/im.test(text.slice(0, 4000));
}

/** Blanks before a fold belong to the value, unless a mailer or an editor has padded every line. */
function withoutPadding(text: string): string {
  const padding = /BEGIN:VCALENDAR([ \t]{1,8})[\r\n]/.exec(text)?.[1];
  return padding ? text.replace(new RegExp(`${padding}(?=[\\r\\n])`, 'g'), '') : text;
}

/** Some writers fold a line in the middle of a character, which is joined before it is decoded. */
export function unfoldedText(bytes: Uint8Array): string {
  const joined = Buffer.from(bytes).toString('latin1').replace(FOLD_IN_CHARACTER, '');
  return withoutPadding(decodeText(Buffer.from(joined, 'latin1'))).replace(FOLD, '');
}

const newComponent = (name: string): Component => ({
  name,
  properties: [],
  children: [],
  isClosed: false,
});

/** Every calendar in the text as one. `isClosed` tells whether the text ended properly. */
export function parseCalendar(unfolded: string): Component & { strayLines: string[] } {
  const lines = unfolded.split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw tooMuch('lines', MAX_LINES);

  const calendar = newComponent('VCALENDAR');
  const open = [calendar];
  const strayLines: string[] = [];
  const depthOf = (name?: string): number => open.findLastIndex((one) => one.name === name);
  for (const line of lines) {
    const [, label, parameters = '', value = ''] = CONTENT_LINE.exec(line.trim()) ?? [];
    const name = label?.toUpperCase();
    const kind = name === 'BEGIN' || name === 'END' ? value.trim().toUpperCase() : undefined;
    if (kind === undefined) {
      if (name) open.at(-1)?.properties.push({ name, parameters, value });
      else if (line.trim() !== '') strayLines.push(line);
    } else if (kind === 'VCALENDAR') {
      open.length = 1;
      calendar.isClosed = name === 'END';
    } else if (name === 'BEGIN') {
      open.length = Math.min(depthOf(PARENTS.get(kind)) + 1 || open.length, MAX_NESTING);
      const component = newComponent(kind);
      open.at(-1)?.children.push(component);
      open.push(component);
    } else if (depthOf(kind) > 0) {
      for (const component of open.splice(depthOf(kind))) component.isClosed = true;
    }
  }
  return { ...calendar, strayLines };
}

export function propertiesOf({ properties }: Component, name: string): Property[] {
  return properties.filter((property) => property.name === name && property.value.trim() !== '');
}

export function parameterOf({ parameters }: Property, name: string): string | undefined {
  const [, inQuotes, bare] =
    new RegExp(`;${name}=(?:"([^"]*)"|([^;]*))`, 'i').exec(parameters) ?? [];
  return inQuotes ?? bare;
}

export function propertyText(component: Component, name: string): string {
  const [property] = propertiesOf(component, name);
  return (property?.value ?? '')
    .replace(/\\([\\;,:"nN])/g, (_, escaped: string) => (/n/i.test(escaped) ? '\n' : escaped))
    .trim();
}
