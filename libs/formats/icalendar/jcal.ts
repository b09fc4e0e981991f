// jCal (RFC 7265): iCalendar as arrays, from which ical.js writes the text.
type ValueType = 'text' | 'integer' | 'date' | 'date-time' | 'duration' | 'utc-offset' | 'unknown';

export type JProperty = [name: string, parameters: object, type: ValueType, value: unknown];
export type JComponent = [name: string, properties: JProperty[], children: JComponent[]];

export function property(name: string, type: ValueType, value: string | number): JProperty {
  return [name, {}, type, value];
}
