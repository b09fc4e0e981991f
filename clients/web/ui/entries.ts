/** What a form's fields hold when it is sent. */
export class Entries {
  constructor(
    private readonly data: FormData,
    /** What they held when the form was opened, or last saved. */
    private readonly before = data,
  ) {}

  /**
   * Those of the fields that `read` gives which the student has changed. Sending only these leaves
   * alone what was changed elsewhere while the form was open.
   */
  changed<Fields extends object>(read: (entries: Entries) => Fields): Partial<Fields> {
    const before = new Map(Object.entries(read(new Entries(this.before))));
    const changed = Object.entries(read(this)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
    return Object.fromEntries(changed) as Partial<Fields>;
  }

  all(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === 'string');
  }

  /** Exactly as typed, for passwords. */
  raw(name: string): string {
    return this.all(name)[0] ?? '';
  }

  text(name: string): string {
    return this.raw(name).trim();
  }

  number(name: string): number {
    return Number(this.raw(name));
  }

  numbers(name: string): number[] {
    return this.all(name).map(Number);
  }

  flag(name: string): boolean {
    return this.data.has(name);
  }
}
