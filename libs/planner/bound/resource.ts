/** The part of its own weight on a cell that a newcomer is quoted for. */
const OWN_SHARE = 0.6;

/** What it costs the plan to supply a resource. */
interface Supply {
  /** How much more each unit of a cell costs than the one before. The first is free. */
  slope: number;
  /** What a unit beyond a cell's room costs; infinite if the room is a hard limit. */
  overPrice: number;
}

/**
 * Cells of one kind that chains compete for, such as every section of the term. A cell may be
 * overbooked. Its toll remembers past demand, and its quote adds the pressure of present demand.
 */
export class Resource {
  readonly tolls: Float64Array;
  private readonly quotes: Float64Array;
  private readonly demand: Int16Array;
  private slope = 0;
  private overPrice = Infinity;
  /** How much one more booking raises a quote. */
  private stiffness = 0;

  constructor(private readonly room: Int16Array) {
    this.tolls = new Float64Array(room.length);
    this.quotes = new Float64Array(room.length);
    this.demand = new Int16Array(room.length);
  }

  open({ slope, overPrice }: Supply, stiffness: number): void {
    this.slope = slope;
    this.overPrice = overPrice;
    this.stiffness = stiffness;
    for (let cell = 0; cell < this.tolls.length; cell++) {
      this.tolls[cell] = Math.min(overPrice, this.tolls[cell] ?? 0);
      this.quotes[cell] = this.clearingPrice(cell, OWN_SHARE);
    }
  }

  cancelBookings(): void {
    this.demand.fill(0);
  }

  /** Books (1) or releases (-1) a run of cells. */
  book(first: number, count: number, change: number): void {
    for (let cell = first; cell < first + count; cell++) {
      this.demand[cell] = (this.demand[cell] ?? 0) + change;
      this.quotes[cell] = this.clearingPrice(cell, OWN_SHARE);
    }
  }

  quote(first: number, count: number): number {
    let price = 0;
    for (let cell = first; cell < first + count; cell++) price += this.quotes[cell] ?? 0;
    return price;
  }

  /** How much more a second unit of a cell would cost than the first. */
  riseOf(cell: number): number {
    return this.clearingPrice(cell, 1 + OWN_SHARE) - (this.quotes[cell] ?? 0);
  }

  /** Moves each toll a part of the way to the price that would clear its present demand. */
  followDemand(share: number): void {
    for (let cell = 0; cell < this.tolls.length; cell++) {
      const toll = this.tolls[cell] ?? 0;
      this.tolls[cell] = toll + share * (this.clearingPrice(cell, 0) - toll);
    }
  }

  /**
   * Supplies each cell as far as its toll pays for. Gives the profit and the units sold beyond the
   * room, and adds the demand that is left over to `excess`, where oversupply counts below zero.
   */
  sell(excess: Float64Array): { profit: number; oversold: number } {
    let [profit, oversold] = [0, 0];
    for (let cell = 0; cell < this.tolls.length; cell++) {
      const toll = this.tolls[cell] ?? 0;
      const demand = this.demand[cell] ?? 0;
      if (toll === 0 && demand === 0) continue;

      const supply = Math.min(this.room[cell] ?? 0, this.unitsPaidFor(toll, demand));
      const over = toll >= this.overPrice ? Math.max(0, demand - supply) : 0;
      profit += supply * (toll - (this.slope * (supply - 1)) / 2);
      oversold += over;
      excess[cell] = (excess[cell] ?? 0) + demand - supply - over;
    }
    return { profit, oversold };
  }

  /** A unit that costs just its toll is supplied only if it is wanted. */
  private unitsPaidFor(toll: number, demand: number): number {
    if (this.slope === 0) return toll > 0 ? Infinity : demand;
    const units = toll / this.slope;
    return Math.max(Math.ceil(units), Math.min(demand, Math.floor(units) + 1));
  }

  /** Each unit in demand raises the toll by the stiffness, and each unit supplied lowers it again. */
  private clearingPrice(cell: number, moreDemand: number): number {
    const { slope, stiffness } = this;
    const room = this.room[cell] ?? 0;
    const pressure = (this.tolls[cell] ?? 0) + stiffness * ((this.demand[cell] ?? 0) + moreDemand);
    if (slope === 0) return Math.min(this.overPrice, Math.max(0, pressure - stiffness * room));

    const units = Math.floor(pressure / (stiffness + slope));
    return Math.max(slope * units, pressure - stiffness * Math.min(units + 1, room));
  }
}
