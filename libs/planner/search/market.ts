/** The part of its own weight on a good that a newcomer is quoted for. */
const OWN_SHARE = 0.6;

/** What it costs the plan to supply a market's goods. */
export interface Terms {
  /** How much more each unit of a good costs than the one before. The first is free. */
  slope: number;
  /** What a unit beyond a good's room costs; infinite if the room is a hard limit. */
  overPrice: number;
}

/**
 * Goods of one kind that chains compete for, such as every section of the term. A good may be
 * overbooked. Its toll remembers past demand, and its quote adds the pressure of present demand.
 */
export class Market {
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

  open({ slope, overPrice }: Terms, stiffness: number): void {
    this.slope = slope;
    this.overPrice = overPrice;
    this.stiffness = stiffness;
    for (let good = 0; good < this.tolls.length; good++) {
      this.tolls[good] = Math.min(overPrice, this.tolls[good] ?? 0);
      this.quotes[good] = this.clearingPrice(good, OWN_SHARE);
    }
  }

  cancelBookings(): void {
    this.demand.fill(0);
  }

  /** Books (1) or releases (-1) a run of goods. */
  book(first: number, count: number, change: number): void {
    for (let good = first; good < first + count; good++) {
      this.demand[good] = (this.demand[good] ?? 0) + change;
      this.quotes[good] = this.clearingPrice(good, OWN_SHARE);
    }
  }

  quote(first: number, count: number): number {
    let price = 0;
    for (let good = first; good < first + count; good++) price += this.quotes[good] ?? 0;
    return price;
  }

  /** How much more a second unit of a good would cost than the first. */
  riseOf(good: number): number {
    return this.clearingPrice(good, 1 + OWN_SHARE) - (this.quotes[good] ?? 0);
  }

  /** Moves each toll a part of the way to the price that would clear its present demand. */
  followDemand(share: number): void {
    for (let good = 0; good < this.tolls.length; good++) {
      const toll = this.tolls[good] ?? 0;
      this.tolls[good] = toll + share * (this.clearingPrice(good, 0) - toll);
    }
  }

  /**
   * Supplies each good as far as its toll pays for. Gives the profit and the units sold beyond the
   * room, and adds the demand that is left over to `excess`, where oversupply counts below zero.
   */
  sell(excess: Float64Array): { profit: number; oversold: number } {
    let [profit, oversold] = [0, 0];
    for (let good = 0; good < this.tolls.length; good++) {
      const toll = this.tolls[good] ?? 0;
      const demand = this.demand[good] ?? 0;
      if (toll === 0 && demand === 0) continue;

      const supply = Math.min(this.room[good] ?? 0, this.unitsPaidFor(toll, demand));
      const over = toll >= this.overPrice ? Math.max(0, demand - supply) : 0;
      profit += supply * (toll - (this.slope * (supply - 1)) / 2);
      oversold += over;
      excess[good] = (excess[good] ?? 0) + demand - supply - over;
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
  private clearingPrice(good: number, moreDemand: number): number {
    const { slope, stiffness } = this;
    const room = this.room[good] ?? 0;
    const pressure = (this.tolls[good] ?? 0) + stiffness * ((this.demand[good] ?? 0) + moreDemand);
    if (slope === 0) return Math.min(this.overPrice, Math.max(0, pressure - stiffness * room));

    const units = Math.floor(pressure / (stiffness + slope));
    return Math.max(slope * units, pressure - stiffness * Math.min(units + 1, room));
  }
}
